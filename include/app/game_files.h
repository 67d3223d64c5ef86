// Opening the game that the command line names.
#pragma once

#include "app/options.h"
#include "assets/mods.h"

// With the options' limits and trust, but no mods. An archive has been verified.
Vfs *game_files_open_alone(const Options *options, const char *location, Error *error);
// With its mods. A mod that cannot be used is only noted; the caller frees `notes`.
Vfs *game_files_open_noting(const Options *options, ModNotes *notes, Error *error);

// The same, but prints the notes, and fails if a mod that was named cannot be used.
Vfs *game_files_open(const Options *options, Error *error);
