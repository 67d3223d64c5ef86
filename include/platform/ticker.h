// Interrupts a thread each time that it has used so much processor time. A thread that is asleep,
// stopped or waiting for a core uses none, and so is left alone.
#pragma once

#include "platform/system.h"

typedef struct Ticker Ticker;

// Runs as a signal handler on that thread. `count` is the periods that have passed, usually 1.
typedef void TickFunction(void *context, int count);

// For the calling thread, which must also be the one to stop it. NULL if the system refuses.
Ticker *ticker_start(Nanoseconds period, TickFunction *tick, void *context);
void ticker_stop(Ticker *ticker); // Accepts NULL.
