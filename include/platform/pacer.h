// Decides when updates are due, so that game speed does not depend on the display.
#pragma once

#include "platform/system.h"

// The most updates between two drawn frames. A machine that needs more runs the game slower.
enum { PACER_MAX_CATCH_UP = 5 };

typedef struct {
    Nanoseconds step;
    Nanoseconds next; // When the next update is due.
} Pacer;

// The first update is due at once.
Pacer pacer_start(int updates_per_second, Nanoseconds now);

// How many updates to run before drawing again; they count as run. With 0, wait until `next`.
int pacer_take_due(Pacer *pacer, Nanoseconds now);

// How much of the time from the last update to the next has passed, from 0 to 1.
float pacer_fraction(const Pacer *pacer, Nanoseconds now);
