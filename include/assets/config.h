// game.config and rendering.config.
#pragma once

#include "assets/asset.h"
#include "platform/letterbox.h"

// Strings and nodes point into the two files.
typedef struct {
    JsonFile game, rendering;

    const char *title;
    const char *id;             // NULL if the game has none.
    const cJSON *initial_scene; // A string, or NULL.
    int updates_per_second;
    Vec2 gravity;

    Size resolution;
    Color clear_color;
    float zoom, pixels_per_unit;
    bool smooth_images;
    bool debug_physics;
    bool subpixel, smooth_text, integer_scale, interpolate, fullscreen;
} Config;

// Call config_free whether or not this succeeds. The game's limits go to `vfs`.
bool config_load(Config *config, Vfs *vfs, Error *error);
void config_free(Config *config);

// The steps of config_load, for a caller that puts the parsed files into `config` itself.
Config config_default(void);
bool config_read_game(Config *config, Vfs *vfs, Error *error);
bool config_read_rendering(Config *config, Error *error);

// This user's folder for this game's saved files; it may not exist yet. NULL if the user has no
// home. The caller frees it.
char *config_save_directory(const Config *config, const Vfs *vfs);
