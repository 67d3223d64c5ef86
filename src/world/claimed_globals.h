// Keeps the API's newer names out of the way of games that use them for something else.
//
// Assigning the global would replace the API's table anyway. But `Time = Time or 0` and
// `if not Timer then ... end` count on finding nil, so such a name is not defined at all.
#pragma once

#include "world/world.h"

// Both set to nil the newer globals that the files assign anywhere, and run nothing of them. Call
// them before any script has run, when nothing can interrupt them.
void yield_globals_to_type(lua_State *L, const char *path);
// For every Lua file that is not directly in component_types/.
void yield_globals_to_modules(lua_State *L);
