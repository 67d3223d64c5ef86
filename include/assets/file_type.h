// Tells what a file is from its first bytes, whatever its name says.
#pragma once

#include "base/base.h"

typedef struct {
    const char *description; // "a web page"
    int playable_as;         // An AssetKind, or -1.
} FileType;

// NULL for anything unknown, plain text included.
const FileType *file_type_of(Bytes bytes);
// The description, for bytes that should have been text. NULL if they may be, or are nothing known.
const char *file_type_describe(Bytes bytes);
