// `engine check GAME`: prints what is wrong with a game.
#pragma once

#include "app/options.h"

// Returns the process's exit code.
int run_check(const Options *options);
