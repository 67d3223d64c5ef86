// `engine GAME`: plays a game in a window or headless.
#pragma once

#include "app/options.h"

// Returns the process's exit code. Errors have been reported.
int run_game(const Options *options);
