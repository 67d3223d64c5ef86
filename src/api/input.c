// Input: the keyboard and the mouse.
#include "input_parts.h"

static Button arg_key(lua_State *L)
{
    const Game *game = game_of(L);
    return game->input.keys[key_from_name(&game->key_names, arg_string(L, 1))];
}

static Button arg_mouse_button(lua_State *L)
{
    int button = arg_int(L, 1);
    return game_of(L)->input.mouse_buttons[button > 0 && button < MOUSE_BUTTON_COUNT ? button : 0];
}

static int get_key(lua_State *L)
{
    return answer(L, button_is_down(arg_key(L)));
}

static int get_key_down(lua_State *L)
{
    return answer(L, arg_key(L).pressed);
}

static int get_key_up(lua_State *L)
{
    return answer(L, arg_key(L).released);
}

static int get_mouse_button(lua_State *L)
{
    return answer(L, button_is_down(arg_mouse_button(L)));
}

static int get_mouse_button_down(lua_State *L)
{
    return answer(L, arg_mouse_button(L).pressed);
}

static int get_mouse_button_up(lua_State *L)
{
    return answer(L, arg_mouse_button(L).released);
}

static int get_mouse_position(lua_State *L)
{
    push_vector2(L, game_of(L)->input.mouse_position);
    return 1;
}

static int get_mouse_scroll_delta(lua_State *L)
{
    lua_pushnumber(L, game_of(L)->input.scroll);
    return 1;
}

static int hide_cursor(lua_State *L)
{
    window_show_cursor(game_of(L)->window, false);
    return 0;
}

static int show_cursor(lua_State *L)
{
    window_show_cursor(game_of(L)->window, true);
    return 0;
}

static int get_last_device(lua_State *L)
{
    static const char *const NAMES[] = {
        [DEVICE_KEYBOARD] = "keyboard", [DEVICE_MOUSE] = "mouse", [DEVICE_GAMEPAD] = "gamepad"};
    const Input *input = &game_of(L)->input;
    lua_pushstring(L, NAMES[input->last_device]);
    if (input->last_device != DEVICE_GAMEPAD) return 1;
    lua_pushinteger(L, input->last_pad);
    return 2;
}

static const luaL_Reg FUNCTIONS[] = {
    {"GetKey", get_key},
    {"GetKeyDown", get_key_down},
    {"GetKeyUp", get_key_up},
    {"GetMouseButton", get_mouse_button},
    {"GetMouseButtonDown", get_mouse_button_down},
    {"GetMouseButtonUp", get_mouse_button_up},
    {"GetMousePosition", get_mouse_position},
    {"GetMouseScrollDelta", get_mouse_scroll_delta},
    {"HideCursor", hide_cursor},
    {"ShowCursor", show_cursor},
    {"GetLastDevice", get_last_device},
    {0},
};

void api_push_input(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
    input_add_gamepad_functions(L);
    input_add_action_functions(L);
}
