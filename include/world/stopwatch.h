// Shares out the time of a frame among component types, for the profiler.
//
// The clock is read only when another type's code begins to run, so a callback that causes another
// is not charged for it. While a world has no stopwatch, none of this is called.
#pragma once

#include "platform/system.h"
#include "world/world.h"

// All the calls of one type in one phase.
typedef struct {
    const ComponentType *type;
    size_t phase;
    Nanoseconds time;
    int64_t calls;
} Lap;

// Starts zeroed.
typedef struct Stopwatch {
    ARRAY(Lap) laps; // By phase.
    size_t phase, first_of_phase;
    const ComponentType *type; // That is running, or NULL.
    size_t lap;                // Its place in `laps`.
    Nanoseconds since;
} Stopwatch;

void stopwatch_reset(Stopwatch *stopwatch);
void stopwatch_next_phase(Stopwatch *stopwatch);
void stopwatch_switch(Stopwatch *stopwatch, const ComponentType *type);

// A callback of this component begins. With NULL, it is no component's.
static inline void stopwatch_count(Stopwatch *stopwatch, const Component *component)
{
    const ComponentType *type = component ? component->type : NULL;
    if (type != stopwatch->type) stopwatch_switch(stopwatch, type);
    if (type) stopwatch->laps.items[stopwatch->lap].calls++;
}

// As script_call with no results, and as script_resume, but charged to the world's caller.
bool stopwatch_call(lua_State *L, int argument_count);
int stopwatch_resume(lua_State *L, lua_State *thread, int argument_count, int *result_count);

static inline bool call_for_caller(lua_State *L, const World *world, int argument_count)
{
    return world->stopwatch ? stopwatch_call(L, argument_count) : script_call(L, argument_count, 0);
}
