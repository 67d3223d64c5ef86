// Which of a game's files go to its players: not tests, editors' files, litter or earlier packs.
// docs/shipping.md has the rules.
#pragma once

#include "assets/vfs.h"

// What makes a folder the output of `engine pack --standalone`.
#define STANDALONE_ENGINE "runtime/troupe"

// Appends the paths, in bytewise order. A folder that several links lead to is there under each of
// its names. A link to a folder that may not be read is listed as if it were a file.
void shipped_list(const Vfs *vfs, StringList *paths);

// From now on, only these files exist.
void shipped_hide_others(Vfs *vfs, const StringList *paths);
