#include "script/library.h"

#include <lualib.h>
#include <string.h>

#include "library_parts.h"

void library_replace(lua_State *L, const char *table, const char *name, lua_CFunction function,
                     const void *context)
{
    lua_getglobal(L, table);
    lua_getfield(L, -1, name);
    lua_pushlightuserdata(L, (void *)context);
    lua_pushcclosure(L, function, 2);
    lua_setfield(L, -2, name);
    lua_pop(L, 1);
}

// os.exit([code]) ends the run as Application.Quit does, so that everything is saved and freed.
static int os_exit(lua_State *L)
{
    if (lua_isboolean(L, 1)) script_stop(L, lua_toboolean(L, 1) ? EXIT_SUCCESS : EXIT_FAILURE);
    script_stop(L, (int)luaL_optinteger(L, 1, EXIT_SUCCESS));
}

// The locale decides how numbers are read and written, for the engine too, so it stays "C".
static int os_setlocale(lua_State *L)
{
    bool granted = strcmp(luaL_optstring(L, 1, "C"), "C") == 0;
    lua_pushstring(L, granted ? "C" : NULL);
    return 1;
}

static int os_getenv(lua_State *L)
{
    lua_pushnil(L);
    return 1;
}

// Lua does not check bytecode, so a crafted chunk could write anywhere in memory.
static int load_text_only(lua_State *L)
{
    lua_settop(L, MAX(lua_gettop(L), 3));
    lua_pushstring(L, strchr(luaL_optstring(L, 3, "t"), 't') ? "t" : "");
    lua_replace(L, 3);
    return library_call_original(L);
}

// The functions on the stack include the engine's own, which trust their arguments.
static int getinfo_without_function(lua_State *L)
{
    int results = library_call_original(L);
    if (lua_istable(L, -1)) {
        lua_pushnil(L);
        lua_setfield(L, -2, "func");
    }
    return results;
}

static void remove_fields(lua_State *L, const char *table, const char *const *names)
{
    lua_getglobal(L, table);
    for (; *names; names++) {
        lua_pushnil(L);
        lua_setfield(L, -2, *names);
    }
    lua_pop(L, 1);
}

static void keep_only_safe_debug(lua_State *L)
{
    lua_getglobal(L, "debug");
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        const char *name = lua_tostring(L, -2);
        if (strcmp(name, "traceback") == 0 || strcmp(name, "getinfo") == 0) continue;
        lua_pushnil(L);
        lua_setfield(L, -4, name);
    }
    lua_pop(L, 1);
    library_replace(L, "debug", "getinfo", getinfo_without_function, NULL);
}

static void confine(lua_State *L)
{
    remove_fields(L, "os", (const char *const[]){"execute", "tmpname", NULL});
    remove_fields(L, "io", (const char *const[]){"popen", "tmpfile", NULL});
    remove_fields(L, "package", (const char *const[]){"loadlib", "searchpath", NULL});
    keep_only_safe_debug(L);
    library_replace(L, "os", "getenv", os_getenv, NULL);
    library_replace(L, "_G", "load", load_text_only, NULL);
}

void library_open(lua_State *L, const FileAccess *access)
{
    luaL_openlibs(L);
    library_redirect_files(L, access);
    library_watch_coroutines(L);
    library_watch_strings(L);
    library_watch_tables(L);
    library_replace(L, "os", "exit", os_exit, NULL);
    library_replace(L, "os", "setlocale", os_setlocale, NULL);
    if (!access->trusted) confine(L);
}
