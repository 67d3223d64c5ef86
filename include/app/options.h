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
    bool help, version;
    const char *game;
    const char *scene, *replay, *record, *draw_log, *stats, *save_directory;
    bool headless, uncapped, fullscreen, strict, trusted;
    bool debug_physics;
    bool watch;
    const char *profile;
    int thread_count; // 0 if not given.
    bool has_seed;
    int64_t seed;
    int64_t frames; // INT64_MAX for no limit.
    Limits limits;
    ARRAY(Screenshot) screenshots;
    bool no_network, has_lockstep;
    LockstepPlan lockstep;
    const char *local_input;
    const char *needs_host, *needs_lockstep; // The name of an option that was given, and does.
    ARRAY(const char *) mods;
    bool no_mods;
    const char *output; // These two are for packing.
    bool standalone;
    const char *filter, *junit; // These five are for tests.
    bool update, verbose;
    double timeout; // 0 if not given.
} Options;

// Call options_free whether or not this succeeds.
bool options_parse(Options *options, int argc, char *const *argv, Error *error);
void options_free(Options *options);

void options_print_help(void);
