// The files that scripts can reach through `io`, `dofile` and `require`.
//
// A script sees one tree: its save folder laid over the game's files, which also answer to
// "resources/...". Writes go to the save folder. The engine loads its own files straight from the
// Vfs, so a saved file never replaces one.
//
// A trusted script also sees the whole machine, with relative paths starting in the folder that
// holds the game, as in a classic engine.
#pragma once

#include "assets/vfs.h"
#include "platform/quota.h"

typedef struct {
    const Vfs *vfs;
    const char *save_directory; // NULL if there is nowhere to save.
    bool trusted;
    QuotaTally *tally; // Of the save folder; NULL for no bound.
} FileAccess;

// The path within the game, whether or not the script put "resources/" before it.
const char *path_without_resources(const char *path);

// The engine asks this before it writes a file of `bytes` into the save folder for a script.
bool file_access_reserve(const FileAccess *access, size_t bytes, Error *error);

// As fopen, remove and rename. On failure errno says why; EACCES is a path that leaves the tree,
// and EDQUOT a save folder that is full.
FILE *file_access_open(const FileAccess *access, const char *path, const char *mode);
// For `require`: reads the game's own file if it has one, whatever has been saved.
FILE *file_access_open_module(const FileAccess *access, const char *path);
// Sets `name` to what Lua is to call the script at `path` in its messages.
void file_access_name_chunk(const FileAccess *access, const char *path, char *name, size_t size);
bool file_access_remove(const FileAccess *access, const char *path);
bool file_access_rename(const FileAccess *access, const char *from, const char *to);
