// Small steps in building and reading Lua tables.
#pragma once

#include "script/values.h"

// These set a field of the table on top of the stack.

static inline void put_number(lua_State *L, const char *name, double value)
{
    lua_pushnumber(L, value);
    lua_setfield(L, -2, name);
}

static inline void put_integer(lua_State *L, const char *name, lua_Integer value)
{
    lua_pushinteger(L, value);
    lua_setfield(L, -2, name);
}

static inline void put_flag(lua_State *L, const char *name, bool value)
{
    lua_pushboolean(L, value);
    lua_setfield(L, -2, name);
}

static inline void put_vector(lua_State *L, const char *name, Vec2 value)
{
    push_vector2(L, value);
    lua_setfield(L, -2, name);
}

// NULL is nil.
static inline void put_string(lua_State *L, const char *name, const char *value)
{
    lua_pushstring(L, value);
    lua_setfield(L, -2, name);
}

// Pushes a new table, and returns its index.
static inline int push_new_table(lua_State *L)
{
    lua_newtable(L);
    return lua_gettop(L);
}

// The same for one that is weak, as `mode` says: "k" or "v".
static inline int push_weak_table(lua_State *L, const char *mode)
{
    lua_newtable(L);
    lua_createtable(L, 0, 1);
    put_string(L, "__mode", mode);
    lua_setmetatable(L, -2);
    return lua_gettop(L);
}

// The same for the weak table that the registry has under an address. It is made on first use.
static inline int push_weak_registry_table(lua_State *L, const void *key, const char *mode)
{
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, key) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_pushvalue(L, push_weak_table(L, mode));
        lua_rawsetp(L, LUA_REGISTRYINDEX, key);
    }
    return lua_gettop(L);
}

// Both are raw, take absolute indices, and pop nothing. The first returns the type that it pushed.

static inline int push_entry(lua_State *L, int table, int key)
{
    lua_pushvalue(L, key);
    return lua_rawget(L, table);
}

static inline void set_entry(lua_State *L, int table, int key, int value)
{
    lua_pushvalue(L, key);
    lua_pushvalue(L, value);
    lua_rawset(L, table);
}

static inline bool is_lua_function(lua_State *L, int index)
{
    return lua_isfunction(L, index) && !lua_iscfunction(L, index);
}
