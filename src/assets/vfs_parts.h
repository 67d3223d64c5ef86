// The inside of a Vfs, for the code that mounts mods and chooses what ships.
#pragma once

#include "assets/mods.h"
#include "base/map.h"
#include "layer.h"

typedef struct {
    Mod mod;
    FileLayer layer;
    // A file whose name differs only in letter case from one below replaces it, under that name.
    Map own_spellings; // By the name below.
    Map respelled;     // A set of those own spellings.
} MountedMod;

struct Vfs {
    FileLayer game;
    ARRAY(MountedMod *) mods; // From the bottom up.
    char *parent;
    bool trusted;
    Limits limits;
    Map overrides;  // Bytes by path.
    Map unlisted;   // A set of the paths under mods/ that are mods, and so no part of the game.
    Map only_files; // Unless empty, the set of the files that exist.
};

FileKind vfs_kind(const Vfs *vfs, const char *path);
// With the litter, and in bytewise order.
StringList vfs_names(const Vfs *vfs, const char *folder);
// What is the same for every way that links lead to a folder.
char *vfs_identify(const Vfs *vfs, const char *folder);

// Lays a mod over all that is there, and takes it over.
void vfs_mount(Vfs *vfs, MountedMod *mounted);
void mounted_mod_destroy(MountedMod *mounted);
