// Makes a game ready for its players. docs/shipping.md describes the results.
#pragma once

#include "assets/vfs.h"

typedef struct {
    const char *output;
    bool standalone; // A folder with the engine in it, rather than one archive.
    bool strict;     // Warnings stop it too.
} PackOptions;

// `vfs` has passed vfs_verify.
// Checks the game, prints the findings, and writes the output whole or not at all. A game with no
// game_id gets one in its game.config. Afterwards `vfs` has only the files that were packed.
bool pack_game(Vfs *vfs, const PackOptions *options, Error *error);
