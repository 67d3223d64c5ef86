// Game time: pausing, the time scale, and the actors that are exempt from both.
#pragma once

#include "base/base.h"

// Each counts frames.
typedef enum {
    CLOCK_STEADY,   // Every frame. Exempt actors live by this one alone.
    CLOCK_UNPAUSED, // Frames in which the game is not paused.
    CLOCK_SCALED,   // Those, each weighted by the time scale.
    CLOCK_COUNT,
} Clock;

enum { LARGEST_TIME_SCALE = 100 };

typedef struct {
    double scale;
    bool paused;
} Pace;

typedef struct {
    double clocks[CLOCK_COUNT];
    Pace pace; // The same for a whole frame.
    Pace next; // What scripts have asked for; it applies from the next frame.
} GameTime;

#define GAME_TIME_START ((GameTime){.pace.scale = 1, .next.scale = 1})

// How far the scaled clock moves in this frame.
static inline double game_time_step(const GameTime *time)
{
    return time->pace.paused ? 0 : time->pace.scale;
}

// Takes up the pace that was asked for, and moves the clocks on unless this is the first frame.
static inline void game_time_begin_frame(GameTime *time, bool first)
{
    time->pace = time->next;
    if (first) return;
    time->clocks[CLOCK_STEADY]++;
    time->clocks[CLOCK_UNPAUSED] += !time->pace.paused;
    time->clocks[CLOCK_SCALED] += game_time_step(time);
}
