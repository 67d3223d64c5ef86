// Named actions and axes.
#pragma once

#include "assets/file_access.h"
#include "input/input.h"

// Reads input.config, and the bindings that the player has kept. Both pointers outlive `input`.
bool actions_load(Input *input, const FileAccess *files, const KeyNames *keys, Error *error);
