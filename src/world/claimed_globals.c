#include "claimed_globals.h"

#include <ctype.h>
#include <string.h>

// Every global of the API that the classic dialect lacks.
static const char *const NEWER_GLOBALS[] = {"Assets", "Canvas", "Draw", "Matrix", "Mods",
                                            "Paths",  "Rect",   "Save", "Time",   "Timer",
                                            "Tween",  "UI",     "Wait"};

// Rewrites _G.Time, _G["Time"] and _G['Time'] as Time, in place. `code` starts with something else.
static void unqualify(char *code, const char *name)
{
    static const char *const AROUND[][2] = {{"_G.", ""}, {"_G[\"", "\"]"}, {"_G['", "']"}};
    size_t length = strlen(name);
    for (char *at = code; (at = strstr(at + 1, "_G"));) {
        if (isalnum((unsigned char)at[-1]) || at[-1] == '_' || at[-1] == '.') continue;
        for (size_t i = 0; i < COUNT_OF(AROUND); i++) {
            size_t before = strlen(AROUND[i][0]);
            if (!string_starts_with(at, AROUND[i][0]) || !string_starts_with(at + before, name) ||
                !string_starts_with(at + before + length, AROUND[i][1]))
                continue;
            memset(at, ' ', before);
            memset(at + before + length, ' ', strlen(AROUND[i][1]));
        }
    }
}

// Lua's own compiler finds out: with the name declared as a constant, it refuses the assignment.
static bool assigns(lua_State *L, Bytes source, const char *name)
{
    if (!strstr(source.data, name)) return false;
    const char *shebang_comment = source.data[0] == '#' ? "--" : "";
    char *trial = string_format("local %s <const> = nil; %s%s", name, shebang_comment, source.data);
    char *refusal = string_format("assign to const variable '%s'", name);
    unqualify(trial, name);
    bool refused = luaL_loadbufferx(L, trial, strlen(trial), "=", "t") == LUA_ERRSYNTAX &&
                   strstr(lua_tostring(L, -1), refusal);
    free(refusal);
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
