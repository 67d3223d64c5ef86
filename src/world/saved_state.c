#include "world/saved_state.h"

#include <string.h>

void state_put_flag(lua_State *L, const char *name, bool value)
{
    if (!value) return;
    lua_pushboolean(L, true);
    lua_setfield(L, -2, name);
}

static int push_field(lua_State *L, int table, const char *name)
{
    table = lua_absindex(L, table);
    lua_pushstring(L, name);
    return lua_rawget(L, table);
}

// Pushes the field, and returns whether it is there.
static bool push_typed(lua_State *L, int table, const char *name, int type, const char *kind)
{
    int found = push_field(L, table, name);
    if (found != type && found != LUA_TNIL) luaL_error(L, "'%s' must be %s", name, kind);
    return found == type;
}

bool state_has(lua_State *L, int table, const char *name)
{
    bool has = push_field(L, table, name) != LUA_TNIL;
    lua_pop(L, 1);
    return has;
}

double state_number(lua_State *L, int table, const char *name, double low, double high)
{
    bool present = push_typed(L, table, name, LUA_TNUMBER, "a number");
    double value = lua_tonumber(L, -1);
    if (present && !(value >= low && value <= high))
        luaL_error(L, "'%s' must be from %f to %f", name, low, high);
    lua_pop(L, 1);
    return value;
}

lua_Integer state_integer(lua_State *L, int table, const char *name, lua_Integer low,
                          lua_Integer high)
{
    bool present = push_typed(L, table, name, LUA_TNUMBER, "a number");
    lua_Integer value = lua_tointeger(L, -1);
    if (present && !(lua_isinteger(L, -1) && value >= low && value <= high))
        luaL_error(L, "'%s' must be a whole number from %I to %I", name, low, high);
    lua_pop(L, 1);
    return value;
}

bool state_flag(lua_State *L, int table, const char *name)
{
    push_typed(L, table, name, LUA_TBOOLEAN, "true or false");
    bool value = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return value;
}

Vec2 state_vector(lua_State *L, int table, const char *name, double largest)
{
    bool present = push_field(L, table, name) != LUA_TNIL;
    const Vector2 *vector = script_object(L, -1, TAG_VECTOR2);
    Vec2 value = vector ? vector->value : (Vec2){0};
    if (present && !(vector && fabsf(value.x) <= largest && fabsf(value.y) <= largest))
        luaL_error(L, "'%s' must be a Vector2 with x and y within %f of 0", name, largest);
    lua_pop(L, 1);
    return value;
}

int state_choice(lua_State *L, int table, const char *name, const char *const *choices)
{
    if (!state_has(L, table, name)) return 0;
    const char *spelling = state_string(L, table, name);
    for (int i = 0; choices[i]; i++)
        if (strcmp(spelling, choices[i]) == 0) return i;
    return luaL_error(L, "'%s' cannot be \"%s\"", name, spelling);
}

const char *state_string(lua_State *L, int table, const char *name)
{
    if (!push_typed(L, table, name, LUA_TSTRING, "a string"))
        luaL_error(L, "'%s' is missing", name);
    const char *text = lua_tostring(L, -1);
    lua_pop(L, 1);
    return text;
}

int state_push_table(lua_State *L, int table, const char *name)
{
    if (!push_typed(L, table, name, LUA_TTABLE, "a table")) {
        lua_pop(L, 1);
        lua_newtable(L);
    }
    return lua_gettop(L);
}
