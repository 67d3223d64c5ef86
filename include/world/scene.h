// Changing scenes.
#pragma once

#include "world/world.h"

// Reads and checks the scene now, to replace the current one at the next scene_change. On failure
// an earlier request stands.
bool scene_request(lua_State *L, const char *name, Error *error);

// Carries out the request, if there is one. The new actors start in this frame.
void scene_change(lua_State *L);
