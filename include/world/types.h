// The registry of component types, Lua and native alike.
#pragma once

#include "world/world.h"

// Runs each file in component_types/ once, in name order. Call it when the API is in place. A file
// that fails is reported only when its type is first used.
void types_load_all(lua_State *L);
void types_free(World *world);

// A type that is ready to use. One in a subfolder runs its file now. A game's own type wins over a
// native one of the same name.
ComponentType *types_require(lua_State *L, const char *name, Error *error);

// For world/swap.h: runs a type's file that was saved, and returns whether it ran to its end. It
// does nothing for another file, or for one in a subfolder that has not been used.
bool types_run_again(lua_State *L, const char *path, Error *error);

// NULL unless the type is known under that spelling, in which case no component has it either.
static inline const ComponentType *types_find(const World *world, const char *name)
{
    return map_get(&world->types_by_name, name);
}
