// What moves the camera by itself: following an actor, staying in bounds, and shaking.
#pragma once

#include "world/world.h"

// Zeroed, it leaves the camera alone.
typedef struct {
    Handle target;
    Vec2 offset;
    double lag; // Seconds in which the gap to the target shrinks to 1/e; 0 for none.

    bool bounded;
    Rect bounds;

    double shake_strength; // In units, at its start.
    double shake_seconds, shake_left;
    uint32_t noise;
} CameraRig;

// A shake replaces the one under way, unless that is still the stronger.
void camera_rig_shake(CameraRig *rig, double strength, double seconds);

// Runs once a frame, when scripts have moved their actors.
void camera_rig_update(lua_State *L);
