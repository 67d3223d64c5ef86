// Making a file or a whole folder out of sight, and putting it in place in one step.
#pragma once

#include "base/error.h"

typedef struct {
    char *path;   // Where to make it. Nothing is there yet.
    char *folder; // A hidden one beside the target, which holds `path`.
    char *target;
} Staging;

// Creates the folders that lead to `target`, and follows it if it is a link. Call staging_end
// whether or not this succeeds.
bool staging_begin(Staging *staging, const char *target, Error *error);
// Flushes what was made to the disk, and puts it in place of whatever is at the target.
bool staging_commit(Staging *staging, Error *error);
// Removes all that is left, which includes what was replaced.
void staging_end(Staging *staging);

// Writes a new file, with the folders that lead to it.
bool staging_put(const char *path, const char *data, size_t size, bool executable, Error *error);
