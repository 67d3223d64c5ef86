// The steps of packing.
#pragma once

#include "assets/config.h"
#include "tools/pack.h"

// new_id.c

// The caller frees it.
char *new_id_invent(const Vfs *vfs, const Config *config);
// Gives the text of game.config, which is at `path`, with the id in it.
bool new_id_insert(const Vfs *vfs, const Config *config, const char *path, const char *id,
                   Bytes *text, Error *error);
// Puts that text into the game's folder if it can, and says what it did.
void new_id_save(const Vfs *vfs, const Config *config, Bytes text, const char *id);

// standalone.c

#define STANDALONE_PACK "game.zip"

// Whether the output may take the place of what is at `path`.
bool standalone_may_replace(const char *path);
// Puts the engine, its libraries, their licences and a launcher into `folder`.
bool standalone_add_runtime(const char *folder, const char *game_id, Error *error);
