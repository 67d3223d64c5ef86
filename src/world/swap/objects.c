// Tables, functions and variables, read and written in one way.
#include "parts.h"

// Their addresses are keys in the registry, a key in contents, and a value in journals.
static const char CELLS_BY_VARIABLE = 0, CELL_NAMES = 0, METATABLE = 0, NOTHING = 0;

// A cell is an empty function that shares the variable, which is the only way to hold on to one.
static void push_cell(lua_State *L, int function, int upvalue)
{
    int cells = push_weak_registry_table(L, &CELLS_BY_VARIABLE, "v"), cell = cells + 1;
    void *variable = lua_upvalueid(L, function, upvalue);
    if (lua_rawgetp(L, cells, variable) == LUA_TNIL) {
        lua_pop(L, 1);
        luaL_loadstring(L, "");
        lua_upvaluejoin(L, cell, 1, function, upvalue);
        lua_pushvalue(L, cell);
        lua_rawsetp(L, cells, variable);

        int names = push_weak_registry_table(L, &CELL_NAMES, "k");
        lua_pushstring(L, lua_getupvalue(L, function, upvalue));
        set_entry(L, names, cell, lua_gettop(L));
        lua_settop(L, cell);
    }
    lua_remove(L, cells);
}

const char *swap_cell_name(lua_State *L, int index)
{
    if (!lua_isfunction(L, index)) return NULL;
    const char *name =
        lua_tostring(L, push_at(L, push_weak_registry_table(L, &CELL_NAMES, "k"), index));
    lua_pop(L, 2);
    return name;
}

void swap_forget_cell(lua_State *L, int cell)
{
    int cells = push_weak_registry_table(L, &CELLS_BY_VARIABLE, "v");
    lua_pushnil(L);
    lua_rawsetp(L, cells, lua_upvalueid(L, cell, 1));
    lua_pop(L, 1);
}

int swap_push_contents(lua_State *L, int object)
{
    int contents = push_new_table(L);
    if (lua_istable(L, object)) {
        EACH_FIELD (L, object, key)
            set_entry(L, contents, key, key + 1);
        if (lua_getmetatable(L, object)) lua_rawsetp(L, contents, &METATABLE);
    } else if (swap_cell_name(L, object)) {
        lua_getupvalue(L, object, 1);
        lua_rawseti(L, contents, 1);
    } else {
        for (int i = 1; lua_upvalueid(L, object, i); i++) {
            push_cell(L, object, i);
            lua_setfield(L, contents, swap_cell_name(L, lua_gettop(L)));
        }
    }
    return contents;
}

int swap_push_slot(lua_State *L, int object, int key)
{
    if (!lua_istable(L, object))
        lua_getupvalue(L, object, 1);
    else if (lua_touserdata(L, key) != &METATABLE)
        push_at(L, object, key);
    else if (!lua_getmetatable(L, object))
        lua_pushnil(L);
    return lua_gettop(L);
}

void swap_set_slot(lua_State *L, int object, int key, int value)
{
    if (lua_istable(L, object) && lua_touserdata(L, key) != &METATABLE) {
        set_entry(L, object, key, value);
        return;
    }
    lua_pushvalue(L, value);
    if (lua_istable(L, object))
        lua_setmetatable(L, object);
    else
        lua_setupvalue(L, object, 1);
}

bool swap_identical(lua_State *L, int a, int b)
{
    if (lua_type(L, a) != LUA_TNUMBER || lua_type(L, b) != LUA_TNUMBER)
        return lua_rawequal(L, a, b);
    return lua_isinteger(L, a) == lua_isinteger(L, b) &&
           (lua_rawequal(L, a, b) || (isnan(lua_tonumber(L, a)) && isnan(lua_tonumber(L, b))));
}

void journal_put(lua_State *L, int journal, int object, int key, int value)
{
    int slots = push_at(L, journal, object);
    if (lua_isnil(L, slots)) {
        lua_pop(L, 1);
        set_entry(L, journal, object, push_new_table(L));
    }
    lua_pushlightuserdata(L, (void *)&NOTHING);
    set_entry(L, slots, key, lua_isnil(L, value) ? slots + 1 : value);
    lua_pop(L, 2);
}

void journal_unwrap(lua_State *L, int index)
{
    if (lua_touserdata(L, index) != &NOTHING) return;
    lua_pushnil(L);
    lua_replace(L, index);
}

bool journal_push(lua_State *L, int journal, int object, int key)
{
    int slots = push_at(L, journal, object);
    if (lua_isnil(L, slots)) return false;
    push_at(L, slots, key);
    lua_replace(L, slots);
    bool has = !lua_isnil(L, slots);
    journal_unwrap(L, slots);
    return has;
}

void journal_apply(lua_State *L, int journal)
{
    EACH_FIELD (L, journal, object) {
        EACH_FIELD (L, object + 1, key) {
            journal_unwrap(L, key + 1);
            swap_set_slot(L, object, key, key + 1);
        }
    }
}
