// The id that a game is known by, which names its save folder. See also config_save_directory.
#pragma once

#include "base/error.h"

// Fails unless the id is a harmless file name on every system.
bool game_id_check(const char *id, Error *error);

// How a new id starts: the letters and digits of the title, in lower case, and then one '-'. The
// caller frees it.
char *game_id_stem(const char *title);
