// Destroying actors and removing components: marked at once, finished between passes.
#pragma once

#include "world/world.h"

// Each disables and hides now, and does nothing the second time. An actor takes its children along.
void actor_destroy(lua_State *L, Actor *actor);
void component_remove(lua_State *L, Component *component);

// Persistent actors under it leave it first.
void actor_destroy_but_persistent(lua_State *L, Actor *actor);

// Disables a component for good. For one that is added to an actor already destroyed.
void component_doom(lua_State *L, Component *component);

// Calls OnDestroy on everything marked, including what those calls mark, then frees it.
void removals_run(lua_State *L);

// Destroys every actor that is neither persistent nor under one that is.
void removals_clear_scene(lua_State *L);
