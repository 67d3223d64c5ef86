#include "script/values.h"

#include <float.h>
#include <string.h>

#include "script/fields.h"

enum { LONGEST_INHERITANCE = 32 }; // Tables can inherit in a circle.

double arg_finite_number(lua_State *L, int index)
{
    double value = luaL_checknumber(L, index);
    luaL_argcheck(L, fabs(value) <= FLT_MAX, index, "the number must be finite");
    return value;
}

double arg_not_negative(lua_State *L, int index)
{
    double value = arg_finite_number(L, index);
    luaL_argcheck(L, value >= 0, index, "the number must not be negative");
    return value;
}

double arg_duration(lua_State *L, int index)
{
    double value = luaL_checknumber(L, index);
    luaL_argcheck(L, !isnan(value), index, "the time is NaN");
    return value;
}

bool to_choice(lua_State *L, int index, const char *const *choices, int *choice, Error *error)
{
    const char *name = lua_type(L, index) == LUA_TSTRING ? lua_tostring(L, index) : NULL;
    for (int i = 0; name && choices[i]; i++) {
        if (strcmp(name, choices[i]) != 0) continue;
        *choice = i;
        return true;
    }
    error_set(error, "must be");
    for (int i = 0; choices[i]; i++)
        error_append(error, "%s \"%s\"", i == 0 ? "" : choices[i + 1] ? "," : " or", choices[i]);
    return name ? error_append(error, ", not \"%.40s\"", name)
                : error_append(error, ", not a %s", luaL_typename(L, index));
}

int arg_choice(lua_State *L, int index, const char *const *choices)
{
    int choice = 0;
    Error error;
    if (!to_choice(L, index, choices, &choice, &error)) luaL_argerror(L, index, error.message);
    return choice;
}

void push_vector2(lua_State *L, Vec2 value)
{
    Vector2 *vector = lua_newuserdatauv(L, sizeof *vector, 0);
    *vector = (Vector2){TAG_VECTOR2, value};
    lua_rawgeti(L, LUA_REGISTRYINDEX, script_of(L)->vector2_metatable);
    lua_setmetatable(L, -2);
}

static bool read_coordinate(lua_State *L, int table, const char *name, int place, float *value)
{
    int is_number;
    if (lua_getfield(L, table, name) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_rawgeti(L, table, place);
    }
    *value = (float)lua_tonumberx(L, -1, &is_number);
    lua_pop(L, 1);
    return is_number;
}

bool to_vector2(lua_State *L, int index, Vec2 *value)
{
    const Vector2 *vector = script_object(L, index, TAG_VECTOR2);
    if (vector) {
        *value = vector->value;
        return true;
    }
    return lua_istable(L, index) && read_coordinate(L, index, "x", 1, &value->x) &&
           read_coordinate(L, index, "y", 2, &value->y);
}

Vec2 arg_vector2(lua_State *L, int index)
{
    Vec2 value = {0};
    if (!to_vector2(L, index, &value)) luaL_typeerror(L, index, "Vector2");
    return value;
}

void push_matrix(lua_State *L, Affine value)
{
    Matrix *matrix = lua_newuserdatauv(L, sizeof *matrix, 0);
    *matrix = (Matrix){TAG_MATRIX, value};
    luaL_setmetatable(L, "Matrix");
}

void push_box(lua_State *L, Point low, Point high)
{
    lua_createtable(L, 0, 4);
    put_number(L, "x", low.x);
    put_number(L, "y", low.y);
    put_number(L, "w", high.x - low.x);
    put_number(L, "h", high.y - low.y);
}

Point arg_point(lua_State *L, int index)
{
    if (is_vector_form(L, index)) {
        Vec2 vector = arg_vector2(L, index);
        return (Point){vector.x, vector.y};
    }
    double x = luaL_checknumber(L, index);
    return (Point){x, luaL_checknumber(L, index + 1)};
}

int push_point_like(lua_State *L, int index, Point point)
{
    if (is_vector_form(L, index)) {
        push_vector2(L, point_to_vec2(point));
        return 1;
    }
    lua_pushnumber(L, point.x);
    lua_pushnumber(L, point.y);
    return 2;
}

// Pushes the field or nil. Returns false if only a script could finish the search.
static bool search_field(lua_State *L, int table, const char *name)
{
    int holder = lua_gettop(L) + 1, kind = LUA_TTABLE;
    lua_pushvalue(L, table);
    for (int depth = 0; kind == LUA_TTABLE && depth < LONGEST_INHERITANCE; depth++) {
        lua_pushstring(L, name);
        if (lua_rawget(L, holder) != LUA_TNIL) {
            lua_replace(L, holder);
            return true;
        }
        kind = luaL_getmetafield(L, holder, "__index");
        lua_copy(L, -1, holder);
        lua_settop(L, holder);
    }
    lua_pushnil(L);
    lua_replace(L, holder);
    return kind == LUA_TNIL;
}

int push_field_raw(lua_State *L, int table, const char *name)
{
    search_field(L, table, name);
    return lua_type(L, -1);
}

bool may_have_field(lua_State *L, int table, const char *name)
{
    bool may = !search_field(L, table, name) || !lua_isnil(L, -1);
    lua_pop(L, 1);
    return may;
}

static void push_container(lua_State *L, const JsonFile *file, const cJSON *container)
{
    luaL_checkstack(L, 3, "JSON value");
    bool array = cJSON_IsArray(container);
    int count = cJSON_GetArraySize(container);
    lua_createtable(L, array ? count : 0, array ? 0 : count);
    lua_Integer index = 0;
    JSON_EACH (item, container) {
        if (array)
            lua_pushinteger(L, ++index);
        else
            lua_pushstring(L, item->string);
        push_json(L, file, item);
        lua_rawset(L, -3);
    }
}

void push_json(lua_State *L, const JsonFile *file, const cJSON *node)
{
    int64_t integer;
    if (json_integer(file, node, &integer))
        lua_pushinteger(L, integer);
    else if (cJSON_IsNumber(node))
        lua_pushnumber(L, node->valuedouble);
    else if (cJSON_IsString(node))
        lua_pushstring(L, node->valuestring);
    else if (cJSON_IsBool(node))
        lua_pushboolean(L, cJSON_IsTrue(node));
    else if (cJSON_IsNull(node))
        lua_pushnil(L);
    else
        push_container(L, file, node);
}
