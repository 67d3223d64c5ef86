// OnKeyDown and the other input callbacks.
//
// Classic games have methods of these names that they call themselves, from a poll of their own.
// The engine leaves such a name alone, since a second call would change the game.
#pragma once

#include "world/world.h"

// Announces this update's input events, in order. Also keeps the window's text input on for just as
// long as some enabled component has OnTextInput.
void input_callbacks_run(lua_State *L);
