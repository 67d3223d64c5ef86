#include "script/options.h"

#include <string.h>

bool options_read(lua_State *L, int table, OptionReader read, const void *context, Error *error)
{
    table = lua_absindex(L, table);
    const char *faulty = NULL; // The table keeps it alive.
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        const bool is_named = lua_type(L, -2) == LUA_TSTRING;
        const char *name = is_named ? lua_tostring(L, -2) : "";
        Error fault;
        const bool ok = is_named ? read(L, name, context, &fault)
                                 : error_set(&fault, "options must be named, as in {name = value}");
        if (ok || (faulty && strcmp(faulty, name) < 0)) continue;
        faulty = name;
        *error = fault;
    }
    return !faulty;
}

void arg_options(lua_State *L, int index, OptionReader read, const void *context)
{
    if (lua_isnoneornil(L, index)) return;
    index = lua_absindex(L, index);
    luaL_checktype(L, index, LUA_TTABLE);
    Error error;
    if (!options_read(L, index, read, context, &error)) luaL_argerror(L, index, error.message);
}

bool option_is_listed(lua_State *L, const char *name, const void *names, Error *error)
{
    (void)L;
    for (const char *const *known = names; *known; known++)
        if (strcmp(*known, name) == 0) return true;
    Suggestion suggestion = suggestion_for(name);
    for (const char *const *known = names; *known; known++)
        suggestion_offer(&suggestion, *known);
    return option_is_unknown(&suggestion, error);
}

bool option_is_unknown(const Suggestion *among_known, Error *error)
{
    error_set(error, "unknown option '%.100s'", among_known->wanted);
    return error_suggest(error, among_known);
}

bool option_is_wrong(const char *name, const Error *cause, Error *error)
{
    return error_set(error, "the option '%s' %s", name, cause->message);
}

bool push_option(lua_State *L, int options, const char *name, int type)
{
    lua_pushstring(L, name);
    const int actual = lua_rawget(L, options);
    if (actual != LUA_TNIL && actual != type)
        luaL_argerror(L, options,
                      lua_pushfstring(L, "the option '%s' must be a %s, not a %s", name,
                                      lua_typename(L, type), lua_typename(L, actual)));
    return actual == type;
}
