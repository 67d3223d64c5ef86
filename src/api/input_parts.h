// What the files of the Input table share.
#pragma once

#include "tables.h"

// Each adds its functions to the table on top of the stack.
void input_add_gamepad_functions(lua_State *L);
void input_add_action_functions(lua_State *L);

enum { NO_PAD = -1 };

// A button, axis or action of one pad.
typedef struct {
    const char *name;
    int pad; // NO_PAD for a number that no pad can have.
} Control;

// The first two arguments, in either order. An omitted pad is 0.
Control arg_control(lua_State *L);

// An unknown name or pad is at rest.
Button pad_control_button(lua_State *L, Control control);
void push_pad_axis(lua_State *L, Control control);

static inline int answer(lua_State *L, bool value)
{
    lua_pushboolean(L, value);
    return 1;
}
