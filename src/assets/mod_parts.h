// A mod on its way to being mounted.
#pragma once

#include "assets/config.h"
#include "vfs_parts.h"

typedef struct {
    char *name;
    char *least_version; // NULL for any.
    Error where;         // Its place in mod.config.
} Dependency;

typedef enum { STAGE_WAITING, STAGE_VISITING, STAGE_MOUNTED, STAGE_DROPPED } ModStage;

typedef struct {
    MountedMod *mounted; // The Vfs takes it over at STAGE_MOUNTED.
    bool named;          // By the user, rather than found in mods/.
    bool declares_name;
    char *game_id; // Of the game that it is for; NULL for any.
    ARRAY(Dependency) dependencies;
    ModStage stage;
} Candidate;

typedef struct {
    Vfs *vfs;
    const Config *config; // The game's own.
    ARRAY(Candidate) candidates;
    ModNotes notes;
} ModLoader;

void loader_note(ModLoader *loader, ModTrouble trouble, const Error *error);
// Notes why a mod cannot be used. An error with no place gets the mod's.
void loader_drop(ModLoader *loader, Candidate *candidate, Error *error);
// For an entry of mods/, which a game may also use for loose files of its own.
bool looks_like_a_mod(const char *location);

// mod_config.c

// Reads one of a mod's configs, and leaves `json` alone if there is none.
bool mod_read_json(const ModLoader *loader, const FileLayer *layer, const char *name,
                   JsonFile *json, Error *error);
bool mod_read_manifest(ModLoader *loader, Candidate *candidate, const JsonFile *json, Error *error);
// Reads and tries the mod's game.config and rendering.config.
bool mod_read_settings(ModLoader *loader, MountedMod *mounted, Error *error);
// Compares the numbers between the points one by one, so that 1.10 is after 1.9.
int version_compare(const char *a, const char *b);

// mod_order.c

// Mounts the waiting candidates in their order, but each after those that it depends on.
void mods_mount_in_order(ModLoader *loader);
