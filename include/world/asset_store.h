// A run's assets as scripts manage them: their states, and kinds that a game defines.
//
// Images, sounds and fonts live in their modules' caches. Any other asset is a Lua value, made from
// a file. Except where there is an `error`, a failure is a Lua error.
#pragma once

#include "world/world.h"

typedef struct AssetStore AssetStore; // Made on first use.

// One kind of asset. It lives for the whole run.
typedef struct {
    const char *name;
    bool built_in;
    AssetCache *cache; // NULL for a kind of Lua values, which has the rest.
    char *folder, *extension;
    bool is_json;
    int loader; // Registry reference, or LUA_NOREF to keep the file's bytes as a string.
    Map values; // By path.
} Shelf;

typedef enum { ASSET_UNKNOWN, ASSET_DECLARED, ASSET_LOADED } AssetState;

// Runs near the start of each frame. Frees what was unloaded and is not in the draw queue, and
// takes in what has been preloaded.
void asset_store_update(lua_State *L);
void asset_store_destroy(AssetStore *store); // Accepts NULL. Does not use Lua.

// The error suggests the nearest kind.
Shelf *asset_store_shelf(lua_State *L, const char *kind, Error *error);

// Adds a kind, or redefines one that is not built in. `loader` is the stack index of a function or
// nil, and `extension` may lack its point.
void asset_store_register(lua_State *L, const char *kind, const char *folder, const char *extension,
                          int loader);

AssetState asset_store_state(lua_State *L, const Shelf *shelf, const char *name);

// Each pushes the asset's value, or nil if it is not a Lua value. After a failed reload the asset
// is as it was.
void asset_store_load(lua_State *L, Shelf *shelf, const char *name);
void asset_store_reload(lua_State *L, Shelf *shelf, const char *name);

// Also takes the asset off the preload queue.
void asset_store_unload(lua_State *L, Shelf *shelf, const char *name);
