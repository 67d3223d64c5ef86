#include <string.h>

#include "platform/system.h"
#include "tables.h"
#include "world/tasks.h"

static int quit(lua_State *L)
{
    script_stop(L, EXIT_SUCCESS);
}

static int restart(lua_State *L)
{
    game_of(L)->restarting = true;
    return 0;
}

static size_t arg_phase(lua_State *L, int index)
{
    const char *name = luaL_checkstring(L, index), *known;
    Suggestion suggestion = suggestion_for(name);
    for (size_t phase = 0; (known = game_of(L)->phase_name(phase)); phase++) {
        if (strcmp(known, name) == 0) return phase;
        suggestion_offer(&suggestion, known);
    }
    Error error;
    error_set(&error, "unknown phase '%.60s'", name);
    error_suggest(&error, &suggestion);
    for (size_t phase = 0; !suggestion.best[0] && (known = game_of(L)->phase_name(phase)); phase++)
        error_append(&error, "%s%s", phase ? ", " : "; the phases are ", known);
    script_raise(L, &error);
}

static int add_task(lua_State *L)
{
    script_forbid_in_finalizer(L);
    size_t phase = arg_phase(L, 1);
    luaL_checktype(L, 2, LUA_TFUNCTION);
    tasks_add(L, phase, 2);
    lua_settop(L, 2);
    return 1;
}

// RemoveTask(phase, fn), or RemoveTask(fn) for every phase.
static int remove_task(lua_State *L)
{
    script_forbid_in_finalizer(L);
    if (lua_isfunction(L, 1)) {
        for (size_t phase = 0; game_of(L)->phase_name(phase); phase++)
            tasks_remove(L, phase, 1);
        return 0;
    }
    size_t phase = arg_phase(L, 1);
    luaL_checktype(L, 2, LUA_TFUNCTION);
    tasks_remove(L, phase, 2);
    return 0;
}

static int sleep_for(lua_State *L)
{
    Nanoseconds duration = arg_int(L, 1) * NANOSECONDS_PER_MILLISECOND;
    game_of(L)->slept |= duration > 0;
    clock_sleep(duration);
    return 0;
}

static int get_frame(lua_State *L)
{
    lua_pushinteger(L, game_of(L)->frame);
    return 1;
}

// No fault is a Lua error: a classic game goes on whatever becomes of the address.
static int open_url(lua_State *L)
{
    browser_open(game_of(L)->browser, arg_string(L, 1));
    return 0;
}

static int set_fullscreen(lua_State *L)
{
    Game *game = game_of(L);
    game->input.fullscreen = lua_toboolean(L, 1);
    window_set_fullscreen(game->window, game->input.fullscreen);
    return 0;
}

// These two never ask the window, so that a replay gets the answers that its recording did.
static int is_fullscreen(lua_State *L)
{
    lua_pushboolean(L, game_of(L)->input.fullscreen);
    return 1;
}

static int has_focus(lua_State *L)
{
    lua_pushboolean(L, !game_of(L)->input.unfocused);
    return 1;
}

static const luaL_Reg FUNCTIONS[] = {
    {"Quit", quit},
    {"Restart", restart},
    {"AddTask", add_task},
    {"RemoveTask", remove_task},
    {"Sleep", sleep_for},
    {"GetFrame", get_frame},
    {"OpenURL", open_url},
    {"SetFullscreen", set_fullscreen},
    {"IsFullscreen", is_fullscreen},
    {"HasFocus", has_focus},
    {0},
};

void api_push_application(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
