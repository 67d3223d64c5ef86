// `engine GAME`: what the parts of a run share.
#pragma once

#include "input/devices.h"
#include "outputs.h"
#include "party.h"
#include "profiler.h"
#include "replay/playthrough.h"
#include "watching.h"

typedef struct {
    const Options *options;
    Vfs *vfs;
    Config config;
    char *save_directory;
    Replay replay;
    Outputs outputs;
    Host host;
    Devices devices;
    Playthrough play; // Under --watch it has no engine while the configs cannot be read.
    Party party;
    bool lacks_input; // Another player's, so the last update did not run.
    Watching watching;
    Profiler profiler;
    bool failed, abandoned; // Under --watch: a file could not be written; it cannot go on.
} Run;

// run.c
// On failure the game keeps the configs and the limits that it had.
bool run_read_config(Run *run, Config *config, Error *error);
bool run_open_host(Run *run, Error *error);
void run_close_host(Run *run);
void run_show_window(Run *run);
bool run_start_playing(Run *run, Error *error);

// run_loop.c. Both return when the run is over.
void run_in_window(Run *run);
void run_headless(Run *run);

// run_watched.c. Without --watch, both only return false.
// Whether an error has stopped the game, so that the run waits for a file to change.
bool run_is_waiting(const Run *run);
// Takes in the files that were saved. Returns whether the game was started again.
bool run_follow_changes(Run *run, bool restart_requested);
