// Parents and children. Nothing here recurses, so a chain of any length is safe.
#pragma once

#include "world/world.h"

// Whether `actor` is `ancestor` or lies under it.
bool hierarchy_contains(const Actor *ancestor, const Actor *actor);

// `parent` is NULL for none, and must not lie under `actor`. With `keep_world_pose` the actor's
// Transform, or the nearest ones under it if it has none, is rewritten so that everything stays
// where it is; otherwise the values stay.
void hierarchy_set_parent(World *world, Actor *actor, Actor *parent, bool keep_world_pose);

// Cuts an actor that is going from its parent and its children.
void hierarchy_isolate(Actor *actor);

// Walks `root` and everything under it, parents first: start at `root` and step until NULL. With
// `descend` false, the step passes over what lies under `actor`.
Actor *hierarchy_next(const Actor *root, const Actor *actor, bool descend);
