// Functions that scripts have called on the beats of a channel.
#pragma once

#include "world/world.h"

typedef struct Beats Beats; // Made on first use.

void beats_run(lua_State *L);
void beats_destroy(Beats *beats); // Accepts NULL. Does not use Lua.
