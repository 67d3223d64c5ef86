// Opening the game that the command line names.
#pragma once

#include "app/options.h"
#include "assets/mods.h"

// With its limits and its mods. A mod that cannot be used is only noted; the caller frees `notes`.
Vfs *game_files_open_noting(const Options *options, ModNotes *notes, Error *error);

// The same, but prints the notes, and fails if a mod that was named cannot be used.
Vfs *game_files_open(const Options *options, Error *error);
