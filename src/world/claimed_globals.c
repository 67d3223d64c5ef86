#include "claimed_globals.h"

#include <ctype.h>
#include <string.h>

#include "assets/modules.h"
#include "world/game.h"

// Every global of the API that the classic dialect lacks.
static const char *const NEWER_GLOBALS[] = {"Assets", "Canvas", "Draw", "Matrix", "Mods",
                                            "Net",    "Paths",  "Rect", "Save",   "Time",
                                            "Timer",  "Tween",  "UI",   "Wait"};

// A game may count on these being there even if one of its modules assigns them.
static const char *const KEPT_FROM_MODULES[] = {"Assets", "Matrix", "Rect",
                                                "Time",   "Timer",  "Wait"};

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

static bool is_kept_from_modules(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(KEPT_FROM_MODULES); i++)
        if (strcmp(name, KEPT_FROM_MODULES[i]) == 0) return true;
    return false;
}

static void yield_to_file(lua_State *L, const char *path, bool is_module)
{
    Bytes source;
    Error error;
    if (!vfs_read(game_of(L)->vfs, path, &source, &error)) return;
    bytes_to_utf8(&source);
    bool is_for_editors = is_module && string_starts_with(source.data, "---@meta");
    for (size_t i = 0; !is_for_editors && i < COUNT_OF(NEWER_GLOBALS); i++) {
        const char *name = NEWER_GLOBALS[i];
        if (is_module && is_kept_from_modules(name)) continue;
        if (!assigns(L, source, name)) continue;
        lua_pushnil(L);
        lua_setglobal(L, name);
    }
    free(source.data);
}

void yield_globals_to_type(lua_State *L, const char *path)
{
    yield_to_file(L, path, false);
}

void yield_globals_to_modules(lua_State *L)
{
    StringList paths = {0};
    modules_list(game_of(L)->vfs, &paths);
    for (size_t i = 0; i < paths.count; i++)
        yield_to_file(L, paths.items[i], true);
    string_list_free(&paths);
}
