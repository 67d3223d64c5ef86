#include "world/stopwatch.h"

#include "world/game.h"

void stopwatch_reset(Stopwatch *stopwatch)
{
    stopwatch->laps.count = stopwatch->phase = stopwatch->first_of_phase = 0;
    stopwatch->type = NULL;
}

void stopwatch_next_phase(Stopwatch *stopwatch)
{
    stopwatch->phase++;
    stopwatch->first_of_phase = stopwatch->laps.count;
}

// Types mostly come round in the same order, so the search starts from the last one.
static size_t lap_for(Stopwatch *stopwatch, const ComponentType *type)
{
    size_t first = stopwatch->first_of_phase, end = stopwatch->laps.count;
    for (size_t i = first, place = stopwatch->lap; i < end; i++) {
        if (++place >= end || place < first) place = first;
        if (stopwatch->laps.items[place].type == type) return place;
    }
    ARRAY_PUSH(stopwatch->laps, (Lap){.type = type, .phase = stopwatch->phase});
    return end;
}

void stopwatch_switch(Stopwatch *stopwatch, const ComponentType *type)
{
    if (type == stopwatch->type) return;
    Nanoseconds now = clock_now();
    if (stopwatch->type) stopwatch->laps.items[stopwatch->lap].time += now - stopwatch->since;
    stopwatch->since = now;
    stopwatch->type = type;
    if (type) stopwatch->lap = lap_for(stopwatch, type);
}

bool stopwatch_call(lua_State *L, int argument_count)
{
    const World *world = world_of(L);
    const ComponentType *outer = world->stopwatch->type;
    stopwatch_count(world->stopwatch, world->caller.component);
    bool ok = script_call(L, argument_count, 0);
    stopwatch_switch(world->stopwatch, outer);
    return ok;
}

int stopwatch_resume(lua_State *L, lua_State *thread, int argument_count, int *result_count)
{
    const World *world = world_of(L);
    const ComponentType *outer = world->stopwatch->type;
    stopwatch_count(world->stopwatch, world->caller.component);
    int status = script_resume(L, thread, argument_count, result_count);
    stopwatch_switch(world->stopwatch, outer);
    return status;
}
