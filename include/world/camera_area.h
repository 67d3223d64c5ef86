// Tells actors when their drawing comes into view and when it leaves.
#pragma once

#include "world/world.h"

// Looks through this frame's draw requests, then calls OnEnteredCameraArea or OnExitedCameraArea
// on each actor whose visibility changed. Actors that draw nothing cost nothing.
void camera_area_update(lua_State *L);
