// What the asset store and its preloader share: the store's state, and the files of one kind.
#pragma once

#include "world/asset_store.h"

typedef struct Preloader Preloader;

struct AssetStore {
    Map shelves;          // By name.
    Preloader *preloader; // Made on first use.

    // A file on its way into Lua, which may raise an error at any step.
    Bytes bytes;
    JsonFile json;
};

AssetStore *asset_store_of(lua_State *L);

// True for the built-in font, which has no file and is always loaded.
bool shelf_has_built_in(lua_State *L, const Shelf *shelf, const char *name);
bool shelf_find(lua_State *L, const Shelf *shelf, const char *name, AssetFile *file,
                Error *error); // `error` may be NULL.
bool shelf_has(const Shelf *shelf, const char *path);

// Loads afresh, or raises an error. `decoded` is as for asset_cache_load.
void shelf_load(lua_State *L, Shelf *shelf, const AssetFile *file, void *decoded);
// Pushes a loaded asset's value, or nil if it is not a Lua value.
void shelf_push(lua_State *L, const Shelf *shelf, const char *path);
void shelf_unload(lua_State *L, Shelf *shelf, const char *path);
void shelf_free(void *shelf);

// Each accepts NULL.
void preloader_update(lua_State *L, Preloader *preloader);
void preloader_cancel(Preloader *preloader, const Shelf *shelf, const char *path);
void preloader_destroy(Preloader *preloader);
