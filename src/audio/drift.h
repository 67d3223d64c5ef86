// Decides when a sound is so far from game time that it must jump.
//
// The device takes sound in bursts and the game catches up in bursts, so the gap swings even when
// all is well. It counts only if it is wide, or never closes for a while.
#pragma once

#include "base/base.h"

// Zeroed, it is in step.
typedef struct {
    double seconds_apart; // Of game time, since the gap last closed.
} Drift;

// Call once an update, which lasts `step`. `gap` is how far ahead the sound is. Both are seconds.
bool drift_needs_jump(Drift *drift, double gap, double step);
