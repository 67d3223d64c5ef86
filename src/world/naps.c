#include "world/naps.h"

#include "roster.h"
#include "world/actor.h"
#include "world/game.h"

typedef struct Nap {
    PriorityNode alarm;  // The last frame that it sleeps through, unless a pause puts that off.
    double unpaused_end; // The same by the clock that a pause stops.
    Component *component;
} Nap;

static double interval_of(lua_State *L, const Component *component)
{
    push_component(L, component);
    push_field_raw(L, -1, TICK_NAMES[TICK_PACED]);
    double interval = floor(lua_tonumber(L, -1));
    lua_pop(L, 2);
    return interval;
}

static void fall_asleep(lua_State *L, World *world, double frame)
{
    const ComponentList *paced = &roster_ready(L, TICK_PACED)->members;
    int emptied = 0;
    for (size_t i = 0; i < paced->count; i++) {
        Component *component = paced->items[i];
        double interval = interval_of(L, component);
        if (!(interval > 1) || is_paused(world, component->actor)) continue;
        component->nap = mem_alloc(sizeof *component->nap);
        component->nap->component = component;
        component->nap->unpaused_end = world->time.clocks[CLOCK_UNPAUSED] + interval - 1;
        priority_queue_add(&world->naps, &component->nap->alarm, frame + interval - 1);
        emptied |= component->enrolled & NAPPING_TICKS;
        component->enrolled &= (TickSet)~NAPPING_TICKS;
    }
    roster_sweep(world, (TickSet)emptied);
}

void naps_cancel(World *world, Component *component)
{
    Nap *nap = component->nap;
    if (nap && nap->alarm.place) priority_queue_remove(&world->naps, &nap->alarm);
    free(nap);
    component->nap = NULL;
}

void naps_update(lua_State *L)
{
    World *world = world_of(L);
    double frame = world->time.clocks[CLOCK_STEADY];
    fall_asleep(L, world, frame);
    for (PriorityNode *alarm; (alarm = priority_queue_take(&world->naps, frame));) {
        const Nap *nap = LIST_ITEM(alarm, Nap, alarm);
        Component *component = nap->component;
        double frames_left = nap->unpaused_end - world->time.clocks[CLOCK_UNPAUSED];
        if (frames_left > 0 && !component->actor->exempt) {
            priority_queue_add(&world->naps, alarm, frame + frames_left);
            continue;
        }
        naps_cancel(world, component);
        roster_enrol(world, component);
    }
}

void naps_free(World *world)
{
    for (size_t i = 0; i < world->naps.count; i++)
        free(LIST_ITEM(world->naps.items[i], Nap, alarm));
    ARRAY_FREE(world->naps);
}
