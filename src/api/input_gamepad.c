// Input: gamepads.
#include "input_parts.h"

enum { RAW_AXIS_RANGE = 32767 };
#define DEFAULT_RUMBLE_SECONDS 0.25F

static int arg_pad(lua_State *L, int index)
{
    int pad = lua_isnoneornil(L, index) ? 0 : arg_int(L, index);
    return pad >= 0 && pad < PAD_COUNT ? pad : NO_PAD;
}

Control arg_control(lua_State *L)
{
    bool pad_first = lua_isnumber(L, 1) || lua_isnil(L, 1);
    int pad = arg_pad(L, pad_first ? 1 : 2);
    return (Control){arg_string(L, pad_first ? 2 : 1), pad};
}

Button pad_control_button(lua_State *L, Control control)
{
    if (control.pad == NO_PAD) return (Button){0};
    return game_of(L)->input.pads[control.pad].buttons[pad_button_from_name(control.name)];
}

void push_pad_axis(lua_State *L, Control control)
{
    const Input *input = &game_of(L)->input;
    PadAxis axis = pad_axis_from_name(control.name);
    float value = control.pad == NO_PAD ? 0 : input->pads[control.pad].axes[axis];
    if (input->raw_axes)
        lua_pushinteger(L, lroundf(value * RAW_AXIS_RANGE));
    else
        lua_pushnumber(L, value);
}

static int get_controller_button(lua_State *L)
{
    return answer(L, button_is_down(pad_control_button(L, arg_control(L))));
}

static int get_controller_button_down(lua_State *L)
{
    return answer(L, pad_control_button(L, arg_control(L)).pressed);
}

static int get_controller_button_up(lua_State *L)
{
    return answer(L, pad_control_button(L, arg_control(L)).released);
}

static int get_controller_axis(lua_State *L)
{
    push_pad_axis(L, arg_control(L));
    return 1;
}

static int is_controller_connected(lua_State *L)
{
    int pad = arg_pad(L, 1);
    return answer(L, pad != NO_PAD && game_of(L)->input.pads[pad].connected);
}

// Input.SetVibration([pad,] low, high, seconds). fmaxf turns a NaN into 0.
static int set_vibration(lua_State *L)
{
    int first = lua_gettop(L) >= 4 ? 2 : 1, pad = first == 2 ? arg_pad(L, 1) : 0;
    Rumble rumble;
    rumble.low = fminf(fmaxf(arg_float(L, first), 0), 1);
    rumble.high = fminf(fmaxf(arg_float_or(L, first + 1, rumble.low), 0), 1);
    rumble.seconds = fmaxf(arg_float_or(L, first + 2, DEFAULT_RUMBLE_SECONDS), 0);
    if (pad == NO_PAD) return 0;
    game_of(L)->input.pads[pad].rumble = rumble;
    game_of(L)->input.pads[pad].rumble_requested = true;
    return 0;
}

static float arg_dead_zone(lua_State *L, int index)
{
    double zone = luaL_checknumber(L, index);
    luaL_argcheck(L, zone >= 0 && zone <= LARGEST_DEAD_ZONE, index,
                  "a dead zone must be from 0 to 0.9");
    return (float)zone;
}

static int set_dead_zone(lua_State *L)
{
    DeadZones zones = game_of(L)->input.dead_zones;
    zones.stick = arg_dead_zone(L, 1);
    if (!lua_isnoneornil(L, 2)) zones.trigger = arg_dead_zone(L, 2);
    game_of(L)->input.dead_zones = zones;
    return 0;
}

static int get_dead_zone(lua_State *L)
{
    lua_pushnumber(L, game_of(L)->input.dead_zones.stick);
    lua_pushnumber(L, game_of(L)->input.dead_zones.trigger);
    return 2;
}

static const luaL_Reg FUNCTIONS[] = {
    {"GetControllerButton", get_controller_button},
    {"GetControllerButtonDown", get_controller_button_down},
    {"GetControllerButtonUp", get_controller_button_up},
    {"GetControllerAxis", get_controller_axis},
    {"IsControllerConnected", is_controller_connected},
    {"ControllerConnected", is_controller_connected},
    {"SetVibration", set_vibration},
    {"SetDeadZone", set_dead_zone},
    {"GetDeadZone", get_dead_zone},
    {0},
};

void input_add_gamepad_functions(lua_State *L)
{
    luaL_setfuncs(L, FUNCTIONS, 0);
}
