// Mods: folders and archives that are laid over a game. docs/mods.md has the rules.
#pragma once

#include "assets/vfs.h"

#define MODS_FOLDER "mods"
#define MOD_MANIFEST "mod.config"
// The folder of a mod whose scenes add to the game's, rather than replace them.
#define SCENE_ADDITIONS "scene_additions"

typedef struct {
    char *name;
    char *version, *title, *author, *description; // NULL if not given.
    char *location;                               // Of the folder or archive, as messages show it.
    const char *folder;                           // Where its files are; NULL for an archive.
    JsonFile game_config, rendering_config;       // With no root if it has none.
} Mod;

typedef struct {
    const char *const *named; // Folders and archives, of which the last wins.
    size_t named_count;
    bool skip_installed; // Leave the mods/ folders alone.
} ModRequest;

typedef enum {
    MOD_REMARK,  // Only for a check.
    MOD_WARNING, // A part of the mod is ignored.
    MOD_SKIPPED, // An installed mod cannot be used. The game can start without it.
    MOD_FATAL,   // A named one cannot.
} ModTrouble;

typedef struct {
    ModTrouble trouble;
    Error error;
} ModNote;

typedef ARRAY(ModNote) ModNotes;

struct Config;

// Finds the mods, puts them in order and lays them over the game. `config` is from config_peek.
// Call this once, before config_load. It prints nothing.
ModNotes mods_load(Vfs *vfs, const struct Config *config, const ModRequest *request);

// From the bottom up.
size_t mods_count(const Vfs *vfs);
const Mod *mods_get(const Vfs *vfs, size_t index);

// The mod that the file at `path` comes from, or NULL for the game itself.
const Mod *mod_of_file(const Vfs *vfs, const char *path);

// If the file at `path` is a mod's, sets `name` to what Lua is to call it: "@mods/NAME/path".
void mod_name_chunk(const Vfs *vfs, const char *path, char *name, size_t size);

// A path by which the Vfs reaches a file of one mod, whatever lies over it. No path that a script
// can spell is of this form.
char *mod_path(size_t index, const char *path);

// Whether this path of a mod is kept out of the game's tree: its configs, additions and tests.
bool mod_keeps_to_itself(const char *path);

// Replaces the path of a file that has changed, in the game's folder or a mod's, with that of the
// game's file that it bears on: an addition's scene, or a replaced file in its own letter case.
void mods_translate_change(const Vfs *vfs, char **path);

// Appends the path of each mod's addition to a scene, in order. `scene` is an AssetFile's name.
void mods_list_additions(const Vfs *vfs, const char *scene, StringList *paths);
