#include "platform/system.h"
#include "tables.h"

static int quit(lua_State *L)
{
    script_stop(L, EXIT_SUCCESS);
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

static int open_url(lua_State *L)
{
    const char *url = arg_string(L, 1);
    luaL_argcheck(L, string_starts_with(url, "http://") || string_starts_with(url, "https://"), 1,
                  "the address must start with http:// or https://");
    Error error;
    if (game_of(L)->window && !system_open_url(url, &error))
        report_warning(NULL, "%s", error.message);
    return 0;
}

static int set_fullscreen(lua_State *L)
{
    window_set_fullscreen(game_of(L)->window, lua_toboolean(L, 1));
    return 0;
}

static const luaL_Reg FUNCTIONS[] = {
    {"Quit", quit},
    {"Sleep", sleep_for},
    {"GetFrame", get_frame},
    {"OpenURL", open_url},
    {"SetFullscreen", set_fullscreen},
    {0},
};

void api_push_application(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
