// Zip archives, through libzip. A pack is one whose comment says so, and names its format.
//
// An open archive never changes, and any thread may read it. Paths are tidy, as in vfs.h.
#pragma once

#include "platform/files.h"

enum { PACK_FORMAT = 1 };

typedef struct Archive Archive;

// Reads the list of files. Refuses an archive with a path that leaves it, a link, a password or two
// files of one name, and a pack of a later format.
Archive *archive_open(const char *location, Error *error);
void archive_close(Archive *archive); // Accepts NULL. Close its streams first.

// Holds the sizes to the limits, and then reads every file to see that none is damaged.
bool archive_verify(Archive *archive, const Limits *limits, Error *error);

bool archive_is_pack(const Archive *archive);
FileKind archive_kind(const Archive *archive, const char *path);
// Appends the names in a folder, in bytewise order.
void archive_list(const Archive *archive, const char *folder, StringList *names);

// The error has no place.
bool archive_read(Archive *archive, const char *path, const Limits *limits, Bytes *bytes,
                  Error *error);
// On failure errno says why.
FILE *archive_open_stream(Archive *archive, const char *path, const Limits *limits);

// Whether an open file starts as a zip file does, and whether it also ends as a pack does. Neither
// needs libzip.
bool stream_holds_zip(FILE *stream);
bool stream_holds_pack(FILE *stream);

typedef struct {
    const StringList *paths; // In the order in which they are stored.
    // Called once for each, in that order. Returning false gives up.
    bool (*read)(void *context, size_t index, Bytes *bytes, Error *error);
    void *context;
} PackContents;

// The bytes depend on the paths and their contents alone. Only one file is in memory at a time. An
// error that is not from `read` has no place.
bool archive_write_pack(const char *location, const PackContents *contents, Error *error);
