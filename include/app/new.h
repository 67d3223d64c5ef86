// `engine new DIR` and `engine definitions GAME`: write a game, or the files that editors read.
#pragma once

#include "app/options.h"

// Both return the process's exit code.
int run_new(const Options *options);
int run_definitions(const Options *options);
