// A hash of each of a game's files, to tell whether two copies of the game are the same.
#pragma once

#include "assets/vfs.h"

typedef struct {
    char *path;
    uint64_t hash;
} FileHash;

// Zeroed, it is empty.
typedef ARRAY(FileHash) Fingerprint;

// Reads every file that a pack would hold, so a folder and its pack have one fingerprint. Mods are
// part of it, each with an entry "mods/NAME". Unless it is NULL, `ignored` is the path on this
// machine of one more file to leave out.
void fingerprint_take(Fingerprint *fingerprint, const Vfs *vfs, const char *ignored);
void fingerprint_free(Fingerprint *fingerprint);

// One number for all the files and their names.
uint64_t fingerprint_hash(const Fingerprint *fingerprint);

// Whether one copy of a game differs from another by having this file at all.
bool fingerprint_matters_when_new(const char *path);

// Returns how many files differ, and appends words on the first few, as in "a.lua has changed,
// b.png is missing". A new file beside game.config counts only if it is a script or a config, since
// screenshots and logs end up there.
size_t fingerprint_compare(const Fingerprint *before, const Fingerprint *now, Text *differences);
