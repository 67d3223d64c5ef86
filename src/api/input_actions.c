// Input: named actions and axes, and rebinding.
#include "input/actions.h"
#include "input_parts.h"

static Actions *actions_of(lua_State *L)
{
    return game_of(L)->input.actions;
}

static Action *find_action(lua_State *L, const char *name)
{
    Action *action = actions_find(actions_of(L), name);
    if (action) return action;
    Error error;
    actions_fail_on_name(actions_of(L), name, &error);
    script_raise(L, &error);
}

static Button action_button(lua_State *L, Control control)
{
    const Action *action = find_action(L, control.name);
    return control.pad == NO_PAD ? (Button){0} : action->states[control.pad];
}

static int get_action(lua_State *L)
{
    return answer(L, button_is_down(action_button(L, arg_control(L))));
}

static int get_action_down(lua_State *L)
{
    return answer(L, action_button(L, arg_control(L)).pressed);
}

static int get_action_up(lua_State *L)
{
    return answer(L, action_button(L, arg_control(L)).released);
}

static int get_action_strength(lua_State *L)
{
    Control control = arg_control(L);
    const Action *action = find_action(L, control.name);
    lua_pushnumber(
        L, control.pad == NO_PAD ? 0 : action_strength(&game_of(L)->input, action, control.pad));
    return 1;
}

// The short forms take the game's names before the gamepad's. A name that is neither is an error
// only in a game that has names of its own: classic games ask for buttons that do not exist.
static Button arg_any_button(lua_State *L)
{
    Control control = arg_control(L);
    const Actions *actions = actions_of(L);
    bool is_action = actions_find(actions, control.name) ||
                     (actions->list.count && !pad_button_from_name(control.name));
    return (is_action ? action_button : pad_control_button)(L, control);
}

static int get_button(lua_State *L)
{
    return answer(L, button_is_down(arg_any_button(L)));
}

static int get_button_down(lua_State *L)
{
    return answer(L, arg_any_button(L).pressed);
}

static int get_button_up(lua_State *L)
{
    return answer(L, arg_any_button(L).released);
}

static int get_axis(lua_State *L)
{
    Control control = arg_control(L);
    const Input *input = &game_of(L)->input;
    const ActionAxis *axis = actions_find_axis(input->actions, control.name);
    if (axis) {
        lua_pushnumber(L, control.pad == NO_PAD ? 0 : action_axis_value(input, axis, control.pad));
    } else if (!input->actions->list.count || pad_axis_from_name(control.name)) {
        push_pad_axis(L, control);
    } else {
        Error error;
        actions_fail_on_axis(input->actions, control.name, &error);
        script_raise(L, &error);
    }
    return 1;
}

static int get_actions(lua_State *L)
{
    const Actions *actions = actions_of(L);
    lua_newtable(L);
    for (size_t i = 0; i < actions->list.count; i++) {
        lua_pushstring(L, actions->list.items[i].name);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static void push_binding(lua_State *L, Binding binding)
{
    BindingName name = binding_name(&game_of(L)->key_names, binding);
    lua_pushstring(L, name.text);
}

static int get_bindings(lua_State *L)
{
    Bindings bindings = find_action(L, arg_string(L, 1))->bindings;
    lua_createtable(L, bindings.count, 0);
    for (int i = 0; i < bindings.count; i++) {
        push_binding(L, bindings.items[i]);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

// Pops the name.
static void add_binding(lua_State *L, Bindings *bindings)
{
    luaL_argcheck(L, lua_isstring(L, -1), 2, "expected a binding's name, or a list of names");
    Error error;
    if (!bindings_add(bindings, &game_of(L)->key_names, lua_tostring(L, -1), &error))
        script_raise(L, &error);
    lua_pop(L, 1);
}

// The new bindings hold for this run even if they cannot be saved.
static int keep_bindings(lua_State *L)
{
    Error error;
    if (actions_save(actions_of(L), &error)) return answer(L, true);
    report_warning(error.place[0] ? error.place : NULL, "the bindings were not kept: %s",
                   error.message);
    return answer(L, false);
}

static int set_bindings(lua_State *L)
{
    Action *action = find_action(L, arg_string(L, 1));
    Bindings bindings = {0};
    lua_settop(L, 2);
    if (lua_istable(L, 2))
        for (lua_Integer i = 1; lua_rawgeti(L, 2, i) != LUA_TNIL; i++)
            add_binding(L, &bindings);
    else
        add_binding(L, &bindings);
    action_rebind(&game_of(L)->input, action, &bindings);
    return keep_bindings(L);
}

static int reset_bindings(lua_State *L)
{
    Actions *actions = actions_of(L);
    const Action *only = lua_isnoneornil(L, 1) ? NULL : find_action(L, arg_string(L, 1));
    for (size_t i = 0; i < actions->list.count; i++) {
        Action *action = &actions->list.items[i];
        if (!only || action == only) action_rebind(&game_of(L)->input, action, &action->defaults);
    }
    return keep_bindings(L);
}

static int get_just_pressed(lua_State *L)
{
    Binding binding;
    int pad;
    if (!binding_just_pressed(&game_of(L)->input, &binding, &pad)) {
        lua_pushnil(L);
        return 1;
    }
    push_binding(L, binding);
    lua_pushinteger(L, pad);
    return 2;
}

static const luaL_Reg FUNCTIONS[] = {
    {"GetAction", get_action},
    {"GetActionDown", get_action_down},
    {"GetActionUp", get_action_up},
    {"GetActionStrength", get_action_strength},
    {"GetButton", get_button},
    {"GetButtonDown", get_button_down},
    {"GetButtonUp", get_button_up},
    {"GetAxis", get_axis},
    {"GetActions", get_actions},
    {"GetBindings", get_bindings},
    {"SetBindings", set_bindings},
    {"ResetBindings", reset_bindings},
    {"GetJustPressed", get_just_pressed},
    {0},
};

void input_add_action_functions(lua_State *L)
{
    luaL_setfuncs(L, FUNCTIONS, 0);
}
