// `update_every = N`: a component that sets it leaves the update rosters between its turns, so that
// it costs nothing in those frames.
#pragma once

#include "world/world.h"

// Ends a frame: those that have had their turn fall asleep, and those due next frame wake.
void naps_update(lua_State *L);

void naps_cancel(World *world, Component *component);
void naps_free(World *world);
