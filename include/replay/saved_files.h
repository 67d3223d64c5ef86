// Copies a save folder into a recording, and out of one.
#pragma once

#include "input/replay.h"

// Warns of each file that has to be left out. `ignored` may be NULL, or the path of a file to skip.
void saved_files_gather(SavedFiles *files, const char *folder, const char *ignored);
bool saved_files_write(const SavedFiles *files, const char *folder, Error *error);
