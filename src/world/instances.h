// Finds the component that a Lua value is the instance of. See to_component.
//
// An instance's `actor` field nearly always leads to it. For when it does not there is a map by
// address, which is brought up to date only then, because keeping it so would cost a cache miss for
// every component that comes and goes.
#pragma once

#include "world/world.h"

void instances_add(World *world, Component *component);
void instances_remove(World *world, Component *component);
