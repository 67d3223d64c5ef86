// Taking in a saved file that is not a script, between two frames.
#pragma once

#include "world/world.h"

// In order of precedence, for a file that is several things at once.
typedef enum {
    RELOAD_UNUSED, // The game holds nothing of it.
    RELOAD_ADDED,  // A script that has now run for the first time.
    RELOAD_DONE,
    RELOAD_RESTARTS_SCENE,
    RELOAD_FAILED, // The game is as it was.
} Reload;

// Each leaves alone a path that is not of its kind.
Reload reload_asset(lua_State *L, const char *path, Error *error);
Reload reload_tempo(lua_State *L, const char *path, Error *error);
Reload reload_scene(lua_State *L, const char *path, Error *error);
Reload reload_template(lua_State *L, const char *path, Error *error);
Reload reload_maps(lua_State *L, const char *path, Error *error);

// Lets names that were missing or broken be tried again.
void reload_forget_failures(lua_State *L);
