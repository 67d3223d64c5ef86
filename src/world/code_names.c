#include "code_names.h"

#include <string.h>

#include "script/fields.h"

enum { MOST_STEPS = 5 };

static const char SEPARATORS[] = "./()";

// A table of methods, rather than one of data that happens to hold a callback.
static bool is_class(lua_State *L, int table, const char *name)
{
    bool has_function = false, has_data = false;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        has_function |= is_lua_function(L, -1);
        has_data |= !lua_isfunction(L, -1);
    }
    lua_pushliteral(L, "__index");
    bool inherits = lua_rawget(L, table) != LUA_TNIL;
    lua_pop(L, 1);
    bool is_root = !strpbrk(name, "./") || name[strlen(name) - 1] == ')';
    return inherits || (has_function && (is_root || !has_data));
}

static bool is_code(lua_State *L, int value, const char *name)
{
    return is_lua_function(L, value) || (lua_istable(L, value) && is_class(L, value, name));
}

// What a component holds belongs to the level, even if a global leads to it.
static bool is_component(lua_State *L, int table)
{
    lua_pushliteral(L, "actor");
    lua_rawget(L, table);
    bool has_actor = script_object(L, -1, TAG_ACTOR) != NULL;
    lua_pop(L, 1);
    return has_actor;
}

typedef struct {
    lua_State *L;
    int names, found; // Names by value: those that are settled, and those one step further.
} Search;

// Offers a name for the value on top of the stack. The shortest wins, whatever the order of offers.
static void offer(const Search *search, const char *format, const char *first, const char *second)
{
    lua_State *L = search->L;
    int value = lua_gettop(L);
    if (!is_lua_function(L, value) && (!lua_istable(L, value) || is_component(L, value))) return;
    lua_pushvalue(L, value);
    if (lua_rawget(L, search->names) == LUA_TNIL) {
        lua_pushvalue(L, value);
        const char *name = lua_pushfstring(L, format, first, second);
        lua_pushvalue(L, value);
        lua_rawget(L, search->found);
        const char *rival = lua_tostring(L, -1);
        int order = rival ? COMPARE(strlen(name), strlen(rival)) : -1;
        bool wins = order < 0 || (order == 0 && strcmp(name, rival) < 0);
        lua_pop(L, 1);
        if (wins) lua_rawset(L, search->found);
    }
    lua_settop(L, value);
}

// `format` takes `prefix`, then a key that has none of the `banned` characters.
static void offer_members(const Search *search, int table, const char *format, const char *prefix,
                          const char *banned)
{
    lua_State *L = search->L;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING) continue;
        const char *key = lua_tostring(L, -2);
        if (*key && strcspn(key, banned) == lua_rawlen(L, -2)) offer(search, format, prefix, key);
    }
}

static void offer_locals(const Search *search, int function, const char *prefix)
{
    const char *local;
    for (int i = 1; (local = lua_getupvalue(search->L, function, i)); i++) {
        if (strcmp(local, "_ENV") != 0) offer(search, "%s/%s", prefix, local);
        lua_pop(search->L, 1);
    }
}

static void offer_roots(const Search *search)
{
    lua_State *L = search->L;
    lua_pushglobaltable(L);
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    int globals = lua_gettop(L) - 1, modules = globals + 1;
    for (int table = globals; table <= modules; table++) { // Neither is searched a second time.
        lua_pushvalue(L, table);
        lua_pushboolean(L, true);
        lua_rawset(L, search->names);
    }
    offer_members(search, globals, "%s%s", "", SEPARATORS);
    offer_members(search, modules, "%s(%s)", "", "()");
    lua_pop(L, 2);
}

void code_names_push(lua_State *L)
{
    luaL_checkstack(L, LUA_MINSTACK, "naming functions");
    lua_newtable(L);
    lua_newtable(L);
    const Search search = {L, .names = lua_gettop(L) - 1, .found = lua_gettop(L)};
    offer_roots(&search);
    for (int step = 1; step <= MOST_STEPS; step++) {
        int layer = search.found + 1, value = layer + 1;
        lua_pushvalue(L, search.found);
        lua_newtable(L);
        lua_replace(L, search.found);
        for (lua_pushnil(L); lua_next(L, layer); lua_rawset(L, search.names)) {
            lua_pushvalue(L, value);
            lua_insert(L, -2);
        }
        for (lua_pushnil(L); step < MOST_STEPS && lua_next(L, layer); lua_pop(L, 1)) {
            if (lua_istable(L, value))
                offer_members(&search, value, "%s.%s", lua_tostring(L, -1), SEPARATORS);
            else
                offer_locals(&search, value, lua_tostring(L, -1));
        }
        lua_settop(L, search.found);
    }
    lua_pop(L, 1);
}

const char *code_name_of(lua_State *L, int names, int value)
{
    value = lua_absindex(L, value);
    lua_pushvalue(L, value);
    const char *name = lua_rawget(L, names) == LUA_TSTRING ? lua_tostring(L, -1) : NULL;
    lua_pop(L, 1);
    return name && is_code(L, value, name) ? name : NULL;
}

// Replaces the value on top of the stack with its member or local variable, or with nil.
static void take_step(lua_State *L, char separator, const char *step, size_t length)
{
    int holder = lua_gettop(L);
    const char *key = lua_pushlstring(L, step, length), *local = NULL;
    if (separator == '/' && is_lua_function(L, holder)) {
        for (int i = 1; (local = lua_getupvalue(L, holder, i)) && strcmp(local, key) != 0; i++)
            lua_pop(L, 1);
    }
    if (separator == '.' && lua_istable(L, holder))
        lua_rawget(L, holder);
    else if (!local)
        lua_pushnil(L);
    lua_replace(L, holder);
    lua_settop(L, holder);
}

bool code_push_named(lua_State *L, const char *name)
{
    bool in_module = *name == '(';
    if (in_module)
        luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    else
        lua_pushglobaltable(L);
    const char *at = name + in_module;
    size_t length = strcspn(at, in_module ? ")" : SEPARATORS);
    take_step(L, '.', at, length);
    for (at += length + (at[length] == ')'); *at; at += 1 + length) {
        length = strcspn(at + 1, SEPARATORS);
        take_step(L, *at, at + 1, length);
    }
    if (is_code(L, lua_gettop(L), name)) return true;
    lua_pop(L, 1);
    return false;
}
