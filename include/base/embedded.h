// Folders that the build compiles into the executable, with troupe_embed in cmake/embed.cmake.
#pragma once

#include "base/base.h"

// A folder is an array of these, in bytewise order, that ends with one that has no path.
typedef struct {
    const char *path; // Relative to the folder.
    const char *data; // Followed by a NUL that `size` does not count.
    size_t size;
} EmbeddedFile;

// NULL if the folder has no such file.
const EmbeddedFile *embedded_find(const EmbeddedFile *folder, const char *path);
