// An actor's position and rotation in the world, wherever the game keeps them.
//
// Most classic games have a Transform.lua of their own. Its `x`, `y` and `rotation` then stand in
// for the native Transform, and are taken to be in world coordinates. None of this runs a script.
#pragma once

#include "world/types.h"

// False if no actor can have a Transform of either kind.
static inline bool world_uses_transforms(const World *world)
{
    return types_find(world, "Transform") != NULL;
}

// From the actor's Transform of either kind. False if it has none.
bool actor_transform_pose(lua_State *L, const Actor *actor, Pose *pose);
// To it, if it has one.
void actor_set_transform_pose(lua_State *L, const Actor *actor, Pose pose);

// From its Transform, or else from a native component that has a pose, such as a Rigidbody.
bool actor_pose(lua_State *L, const Actor *actor, Pose *pose);
