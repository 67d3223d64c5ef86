// `engine test GAME`: runs a game's own tests.
#pragma once

#include "app/options.h"

// Returns the process's exit code.
int run_tests(const Options *options);
