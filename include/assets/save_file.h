// What lies around the value in a save file: a first line with the format's version, and a last
// with a checksum. The value's own text is not interpreted here.
//
// The checksum leaves out the spaces and line breaks between tokens, so an editor that changes
// those does no harm. "checksum none" is for files that were edited on purpose.
#pragma once

#include "base/error.h"

enum { SAVE_FILE_VERSION = 1, SAVE_FILE_MOST_OVERHEAD = 64 }; // The second in bytes.

typedef enum {
    SAVE_FILE_SOUND,
    SAVE_FILE_UNCHECKED, // Whole, but with no checksum to vouch for it.
    SAVE_FILE_DAMAGED,
    SAVE_FILE_NEWER, // Of a later version of the format.
} SaveFileState;

// The caller frees the result.
Bytes save_file_wrap(const char *body, size_t size);

// `text` is UTF-8, and a NUL follows its `size` bytes. Sets `body` to a part of it, or else the
// error, whose message continues "the file ...".
SaveFileState save_file_unwrap(const char *text, size_t size, const char **body, size_t *body_size,
                               Error *error);
