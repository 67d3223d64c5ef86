// `engine edit`.
#pragma once

#include "app/options.h"

// Returns the exit code.
int run_edit(const Options *options);
