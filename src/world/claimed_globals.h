// Keeps the API's newer names out of the way of games that use them for something else.
//
// Assigning the global would replace the API's table anyway. But `Time = Time or 0` and
// `if not Timer then ... end` count on finding nil, so such a name is not defined at all.
#pragma once

#include "world/world.h"

// Sets to nil each of the newer globals that this script assigns anywhere. Runs nothing of it.
void yield_claimed_globals(lua_State *L, Bytes source);
