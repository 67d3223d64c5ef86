#include "claimed_globals.h"

#include <string.h>

// Every global of the API that the classic dialect lacks.
static const char *const NEWER_GLOBALS[] = {"Assets", "Matrix", "Rect", "Time", "Timer", "Wait"};

// Lua's own compiler finds out: with the name declared as a constant, it refuses the assignment.
static bool assigns(lua_State *L, Bytes source, const char *name)
{
    if (!strstr(source.data, name)) return false;
    char *trial = string_format("local %s <const> = nil; %s", name, source.data);
    bool refused = luaL_loadbufferx(L, trial, strlen(trial), "=", "t") == LUA_ERRSYNTAX &&
                   strstr(lua_tostring(L, -1), "assign to const variable");
    free(trial);
    lua_pop(L, 1);
    return refused;
}

void yield_claimed_globals(lua_State *L, Bytes source)
{
    for (size_t i = 0; i < COUNT_OF(NEWER_GLOBALS); i++) {
        if (!assigns(L, source, NEWER_GLOBALS[i])) continue;
        lua_pushnil(L);
        lua_setglobal(L, NEWER_GLOBALS[i]);
    }
}
