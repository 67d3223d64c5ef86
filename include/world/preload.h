// Loads the assets that a scene lists, in the background and in the order listed.
//
// A worker thread decodes, and the assets arrive at the start of a frame. In a repeatable run
// exactly one arrives in each frame, however long that takes.
#pragma once

#include "world/asset_store.h"

// Checks the "preload" member of a scene, if it has one. Neither this nor the next runs a script.
bool preload_check(lua_State *L, const JsonFile *scene, Error *error);
// Queues what a checked scene lists, but for what is loaded or queued already.
void preload_start(lua_State *L, const JsonFile *scene);

// Both steps for a scene that is not being loaded.
bool preload_scene(lua_State *L, const char *name, Error *error);

// Counted from when the queue was last empty. An asset that fails to load is done too.
typedef struct {
    int64_t done, total;
} PreloadProgress;

PreloadProgress preload_progress(lua_State *L);
