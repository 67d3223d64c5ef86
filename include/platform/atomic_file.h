// Replacing a file so that a crash or a power cut leaves the old contents or the new, never a mix.
#pragma once

#include "base/error.h"

// Creates the directories that lead to `path`. On failure the file keeps its previous contents.
bool file_write_atomically(const char *path, const char *data, size_t size, Error *error);

// The same for a file that is the user's own: a link to it stays a link, it keeps its permissions,
// and one that is read-only is refused. A new one gets the usual permissions.
bool file_rewrite(const char *path, const char *data, size_t size, Error *error);

// Three names in one directory.
typedef struct {
    const char *path;
    const char *unfinished; // Written first. What a crash leaves here goes at the next write.
    const char *kept;       // Where the file that was at `path` ends up.
} Replacement;

// Likewise, but keeps the old file. A crash or a failure can leave it at `kept` with nothing at
// `path`. Processes that write into one directory take turns.
bool file_replace_keeping_old(const Replacement *paths, const char *data, size_t size,
                              Error *error);

// So that a power cut does not bring it back. It is no failure if there is no such file.
bool file_remove_for_good(const char *path, Error *error);
