// Files that the engine writes for an author: a new game, and what editors need for any game.
// They come from support/, which is compiled in.
#pragma once

#include "platform/files.h"

// Neither replaces a file of the author's. Those that they would have written had there been none,
// and that differ from ours, are appended to `kept`, relative to the folder.

// Writes nothing if the folder has a game, or one of the game's own files, already.
bool scaffold_new_game(const char *folder, StringList *kept, Error *error);

// The folder holds a game. Its .troupe/ is the engine's, and is brought up to date.
bool scaffold_editor_files(const char *folder, StringList *kept, Error *error);
