// `engine test`: runs the tests in a game's tests/ folder. docs/testing.md describes them.
#pragma once

#include "assets/config.h"

// Strings are NULL if not given.
typedef struct {
    const char *file;   // Only this one, by its path in the game.
    const char *filter; // Only tests whose "FILE: NAME" contains this, in any letter case.
    const char *junit_path;
    bool update;    // Store the screenshots that are missing or differ.
    bool verbose;   // Pass on all that the game prints.
    double timeout; // Seconds of real time for each test.
    int64_t seed;   // For those that name none.
    int thread_count;
} TestSettings;

// Reports each test and then the totals, on standard error. Returns whether there were tests, and
// all of them passed. Each runs in a child process, so this one must have only one thread.
bool test_game(const Vfs *vfs, const Config *config, const TestSettings *settings);
