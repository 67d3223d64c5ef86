// Replacing a file so that a crash or a power cut leaves the old contents or the new, never a mix.
#pragma once

#include "base/error.h"

// Creates the directories that lead to `path`. On failure the file keeps its previous contents.
bool file_write_atomically(const char *path, const char *data, size_t size, Error *error);
