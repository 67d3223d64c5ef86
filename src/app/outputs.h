// The files that a run was asked to write: screenshots, the draw log and statistics.
#pragma once

#include "app/options.h"
#include "stats.h"

typedef struct {
    const Options *options;
    FILE *draw_log, *stats_file;
    Text lines;
    Stats stats;
    int64_t frames; // Completed.
    bool failed;
} Outputs;

// Opens the files now, so that a bad path is found before the run and not after it.
bool outputs_open(Outputs *outputs, const Options *options, Error *error);

void outputs_after_update(Outputs *outputs, Engine *engine);

// Returns whether everything was written; errors have been reported. Accepts zeroed outputs.
bool outputs_close(Outputs *outputs);
