// OnKeyDown and the other input callbacks.
#pragma once

#include "world/world.h"

// Announces this update's input events, in order.
void input_callbacks_run(lua_State *L);
