// The command line.
#pragma once

#include "base/limits.h"
#include "net/net.h"

enum { EXIT_USAGE = 2 };

typedef struct {
    int64_t frame;
    const char *path;
} Screenshot;

typedef struct Command Command;

// Strings point into argv, and are NULL if not given.
typedef struct {
    const Command *command;
    const char *game;
    Limits limits;
    ARRAY(const char *) mods;

    // For a run.
    const char *scene, *replay, *record, *draw_log, *stats, *profile, *save_directory;
    int64_t seed;
    int64_t frames; // INT64_MAX for no limit.
    ARRAY(Screenshot) screenshots;

    // For lockstep.
    LockstepPlan lockstep;
    const char *local_input;
    const char *needs_host, *needs_lockstep; // The name of an option that was given, and does.

    // For the tools.
    const char *output, *filter, *junit;
    double timeout; // 0 if not given.

    int thread_count; // 0 if not given.
    bool help, version, strict, trusted, no_mods;
    bool headless, uncapped, fullscreen, debug_physics, watch, no_network;
    bool has_seed, has_lockstep;
    bool standalone, update, verbose;
} Options;

// Call options_free whether or not this succeeds.
bool options_parse(Options *options, int argc, char *const *argv, Error *error);
void options_free(Options *options);

void options_print_help(void);
