// Where the sprites, text and lights of an actor go.
#pragma once

#include "world/pose.h"

// Where the actor, or else its nearest ancestor with a place, is.
typedef struct {
    Affine matrix;
    Pose pose;
    bool reports_moves; // The actor is disturbed whenever it changes.
} Anchor;

Anchor anchor_of(lua_State *L, const Actor *actor);
