// What opening an archive leaves for reading it.
#pragma once

#include <SDL_mutex.h>

#include "assets/archive.h"
#include "base/map.h"
#include "libzip.h"

// A file or a folder.
typedef struct {
    const char *path;
    bool is_folder;
    StringList names;     // In a folder.
    uint64_t index, size; // Of a file. The size is only what the archive claims.
    // All the streams on a file share one unpacked copy.
    Bytes unpacked;
    int stream_count;
} ArchiveEntry;

struct Archive {
    char *location;
    bool is_pack;
    Map by_path;
    ARRAY(ArchiveEntry *) files; // In the archive's order.

    SDL_mutex *lock; // Guards all that follows, and each entry's copy.
    Libzip zip;
    zip_t *handle;
    // Read with pread, since a forked test would share a stream's position with its parent.
    int descriptor;
    uint64_t size, position;
    int failure; // A value of errno.
};
