// A run's assets as scripts manage them: their states, preloading, and kinds that a game defines.
#pragma once

#include "world/world.h"

typedef struct AssetStore AssetStore; // Made on first use.

// Runs at the start of each frame, when the draw queue is empty.
void asset_store_update(lua_State *L);
void asset_store_destroy(AssetStore *store); // Accepts NULL. Does not use Lua.
