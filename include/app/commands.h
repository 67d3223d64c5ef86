// What the executable can be asked to do: play a game, or use a tool on one.
#pragma once

#include "app/options.h"

struct Command {
    const char *name;    // "" for playing.
    const char *operand; // As the help shows it: in brackets if it may be left out.
    const char *help;
    const char *options; // Those that it takes, with a space after each. NULL for a run's.
    int (*run)(const Options *options); // Returns the exit code.
};

// Playing comes first. The list ends with one that has no name.
extern const Command COMMANDS[];

// Each has reported its errors, and returns the process's exit code.
int run_game(const Options *options); // In a window or headless.
int run_edit(const Options *options);
int run_check(const Options *options);
int run_tests(const Options *options);
int run_new(const Options *options);
int run_definitions(const Options *options);
int run_pack(const Options *options);
