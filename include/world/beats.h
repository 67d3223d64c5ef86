// Functions that scripts have called on the beats of a channel.
#pragma once

#include "world/world.h"

typedef struct Beats Beats; // Made on first use.

// In both, `function` is a stack index, and the component is the one whose code is running.
void beats_register(lua_State *L, int channel, int function);
// Removes that component's registration of the function, or else the oldest one.
void beats_unregister(lua_State *L, int channel, int function);

// Announces the beats of this frame, by channel and then in order of registration.
void beats_run(lua_State *L);
// Call this when registered functions may have been replaced by new versions.
void beats_notice_swap(lua_State *L);

void beats_destroy(Beats *beats); // Accepts NULL. Does not use Lua.
