// The file in the save folder that holds the player's own bindings. actions_save writes it.
#pragma once

#include "input/actions.h"

// A file that cannot be used gets a warning, and the game's bindings stay.
void kept_bindings_load(Actions *actions, const char *save_directory);
