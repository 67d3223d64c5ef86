// game.config and rendering.config.
#pragma once

#include "assets/asset.h"
#include "assets/mods.h"
#include "platform/letterbox.h"

// Strings and nodes point into the two files, or into a mod's.
typedef struct Config {
    JsonFile game, rendering;

    const char *title;
    const char *id;                 // NULL if the game has none.
    const cJSON *initial_scene;     // A string, or NULL.
    const JsonFile *mod_with_scene; // The mod's file that sets initial_scene, or NULL.
    const char *icon;               // An image's name, or NULL.
    bool mods_folder;               // Whether the mods in mods/ are loaded.
    int updates_per_second;
    Vec2 gravity;
    bool network;

    Size resolution;
    int window_scale; // The window opens at this many times the resolution.
    Color clear_color;
    float zoom, pixels_per_unit;
    bool smooth_images;
    bool debug_physics;
    bool subpixel, smooth_text, integer_scale, interpolate, fullscreen;
} Config;

// Call config_free whether or not this succeeds. The game's limits go to `vfs`, and its mods'
// settings are laid over its own.
bool config_load(Config *config, Vfs *vfs, Error *error);
void config_free(Config *config);

// Reads as much of the game's own game.config as it can, limits included, and prints nothing.
void config_peek(Config *config, Vfs *vfs);

// Lays a mod's settings over `config`. Of game.config's keys it may set only a few.
bool config_read_mod(Config *config, const Mod *mod, Error *error);
bool config_mod_may_set(const char *key);

// The steps of config_load, for a caller that puts the parsed files into `config` itself.
Config config_default(void);
bool config_read_game(Config *config, Vfs *vfs, Error *error);
bool config_read_rendering(Config *config, Error *error);

// This user's folder for this game's saved files; it may not exist yet. NULL if the user has no
// home. The caller frees it.
char *config_save_directory(const Config *config, const Vfs *vfs);
