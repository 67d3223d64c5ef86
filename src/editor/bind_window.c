// The window, the clock and the keyboard, for the editor's scripts.
#include <SDL.h>

#include "parts.h"

static int get_window(lua_State *L)
{
    const Editor *editor = editor_of(L);
    lua_pushinteger(L, editor->config.resolution.width);
    lua_pushinteger(L, editor->config.resolution.height);
    lua_pushnumber(L, editor->pixels_per_point);
    return 3;
}

static int set_title(lua_State *L)
{
    window_set_title(editor_of(L)->workshop.host.window, luaL_checkstring(L, 1));
    return 0;
}

static int now(lua_State *L)
{
    lua_pushnumber(L, (double)clock_now() / NANOSECONDS_PER_SECOND);
    return 1;
}

static int stay_awake(lua_State *L)
{
    editor_of(L)->busy = true;
    return 0;
}

static int take_close_request(lua_State *L)
{
    Editor *editor = editor_of(L);
    // The keys and clicks that came before it may still make an edit.
    bool closing = editor->close_requested && editor->router.devices.waiting.count == 0;
    lua_pushstring(L, system_interrupted() ? "interrupt" : closing ? "close" : NULL);
    if (closing) editor->close_requested = false;
    return 1;
}

static int get_clipboard(lua_State *L)
{
    Text *text = &editor_of(L)->text;
    text->count = 0;
    char *held = SDL_GetClipboardText();
    text_format(text, "%s", held ? held : "");
    SDL_free(held);
    lua_pushstring(L, text_string(text));
    return 1;
}

static int set_clipboard(lua_State *L)
{
    SDL_SetClipboardText(luaL_checkstring(L, 1));
    return 0;
}

static int pressed_key(lua_State *L)
{
    int key = editor_of(L)->router.pressed_key;
    lua_pushstring(L, key ? key_name(&game_of(L)->key_names, key) : NULL);
    return 1;
}

const luaL_Reg WINDOW_FUNCTIONS[] = {
    {"window", get_window},
    {"set_title", set_title},
    {"now", now},
    {"stay_awake", stay_awake},
    {"take_close_request", take_close_request},
    {"get_clipboard", get_clipboard},
    {"set_clipboard", set_clipboard},
    {"pressed_key", pressed_key},
    {0},
};
