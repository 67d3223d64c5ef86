// What --stats reports. A frame's time is its update and the drawing that followed, with no
// waiting.
#pragma once

#include "engine/engine.h"

// Set `enabled`; the rest starts zeroed. Frame 0, which loads things, is left out of all times.
typedef struct {
    bool enabled;
    ARRAY(float) frame_ms;
    Nanoseconds phase_totals[ENGINE_MAX_PHASES], render_total;
    int64_t batch_total, draw_count;
} Stats;

void stats_free(Stats *stats);
void stats_add_update(Stats *stats, const Engine *engine);
void stats_add_draw(Stats *stats, Nanoseconds time, int batches);

// Appends one JSON object on one line. Reorders the frame times.
void stats_to_json(Stats *stats, Text *out);
