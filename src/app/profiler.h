// Where the time of each frame goes: for the panel in the window, and for --profile.
#pragma once

#include "engine/engine.h"
#include "panel.h"
#include "trace.h"
#include "world/stopwatch.h"

enum { GRAPH_FRAMES = 150 };

// A phase, or a component type.
typedef struct {
    char name[64];
    double ms, calls;
} Cost;

typedef ARRAY(Cost) Costs;

// Over some frames: sums while they are being played, and then means.
typedef struct {
    int frames, pictures;
    double seconds, ms, worst_ms;
    Costs phases, types;
} Period;

// As the last frame left them.
typedef struct {
    size_t actors, components, routines, draws, lua_bytes;
    int draw_calls;
} Counts;

typedef struct {
    float update_ms, draw_ms;
} FrameTime;

// Starts zeroed, which is off.
typedef struct {
    bool shown;
    Trace trace;
    Stopwatch stopwatch;
    Nanoseconds period_start;

    Period summing, last; // The last has its costs sorted, the greatest first.
    Counts counts;
    FrameTime graph[GRAPH_FRAMES]; // A ring.
    size_t frame_count;
    double budget_ms; // The time that the game's rate allows a frame.

    Panel panel;
    Nanoseconds next_repaint;
} Profiler;

// Returns whether the trace was written; an error has been reported.
bool profiler_close(Profiler *profiler);

void profiler_toggle(Profiler *profiler);

static inline bool profiler_is_on(const Profiler *profiler)
{
    return profiler->shown || trace_is_recording(&profiler->trace);
}

// The second comes only after an update that was finished, and `frame` is that one's number.
void profiler_before_update(Profiler *profiler, Engine *engine);
void profiler_after_update(Profiler *profiler, const Engine *engine, int64_t frame);
void profiler_after_draw(Profiler *profiler, Nanoseconds start, Nanoseconds end, int draw_calls);

// profiler_panel.c

// The first comes before the game's picture is drawn, and the second after it.
void profiler_repaint(Profiler *profiler, Screen *screen, const Vfs *vfs);
void profiler_show(Profiler *profiler);
