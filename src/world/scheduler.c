#include "world/scheduler.h"

#include "base/limits.h"
#include "script/peek.h"
#include "world/callbacks.h"
#include "world/overdue.h"
#include "world/stopwatch.h"

// In frames. It absorbs rounding, so that 0.1 seconds at 60 a second is 6 frames and not 7.
#define TOLERANCE 1e-6

// A coroutine's errors do not reach its starter, so one that starts itself twice would go on for
// ever, though Lua limits the depth. Hence a limit on the starts that lie deep under one coroutine.
enum { SHALLOW_DEPTH = 16, MOST_DEEP_STARTS = 100000 };

typedef struct {
    const char *name;
    List routines;
} Waiters;

// A coroutine or a timer. A timer that fires reads only the fields before `in_owner`.
typedef struct Routine {
    Alarm alarm; // First, with what is read when it rings.
    Handle handle;
    uint64_t serial; // Orders those that are due in one frame.
    Actor *owner;
    Handle component; // The one that started it, if that is the owner's.

    const void *value; // What `ref` holds, for prefetching only.
    lua_State *thread; // NULL for a timer.
    double period;     // In frames. Negative for a timer that does not repeat.
    int ref;           // To its thread, its function, or a table of its function and arguments.
    int value_count;   // A timer's function and arguments.
    uint8_t clock;     // The Clock that it waits by, unless its owner is exempt.
    uint8_t set_by;    // The Clock of its last alarm.
    bool active;       // Its code is on the C stack, so it cannot be freed yet.
    bool stopped;
    Waiters *waiters;

    Link in_owner;
    Link in_waiters;
    uint64_t wait_serial;

    // While it is active: the coroutines that it runs inside.
    struct Routine *outermost;
    int depth, deep_starts;
} Routine;

void scheduler_init(Scheduler *scheduler)
{
    pool_init(&scheduler->routines, sizeof(Routine));
}

void scheduler_free(Scheduler *scheduler)
{
    for (int clock = 0; clock < CLOCK_COUNT; clock++)
        calendar_free(&scheduler->calendars[clock]);
    ARRAY_FREE(scheduler->due);
    ARRAY_FREE(scheduler->due_order);
    ARRAY_FREE(scheduler->sort_scratch);
    map_free(&scheduler->waiters, free);
    pool_free(&scheduler->routines);
}

static Clock clock_of(const Routine *routine)
{
    return routine->owner && routine->owner->exempt ? CLOCK_STEADY : (Clock)routine->clock;
}

static void stop_waiting(Scheduler *scheduler, Routine *routine)
{
    if (routine->alarm.day)
        calendar_cancel(&scheduler->calendars[routine->set_by], &routine->alarm);
    Waiters *waiters = routine->waiters;
    if (!waiters) return;
    routine->waiters = NULL;
    list_remove(&waiters->routines, &routine->in_waiters);
    if (waiters->routines.first) return;
    map_remove(&scheduler->waiters, waiters->name);
    free(waiters);
}

// How long ago, or how far ahead, its last alarm is on the clock that it was set by.
static double frames_until_alarm(const World *world, const Routine *routine)
{
    return routine->alarm.time + TOLERANCE - world->time.clocks[routine->set_by];
}

static void set_alarm(World *world, Routine *routine, double frames)
{
    stop_waiting(&world->scheduler, routine);
    Clock clock = clock_of(routine);
    routine->set_by = (uint8_t)clock;
    calendar_set(&world->scheduler.calendars[clock], &routine->alarm,
                 world->time.clocks[clock] + fmax(frames - TOLERANCE, TOLERANCE));
}

static void disown(Routine *routine)
{
    if (routine->owner) list_remove(&routine->owner->routines, &routine->in_owner);
    routine->owner = NULL;
}

static void finish(lua_State *L, Routine *routine)
{
    Scheduler *scheduler = &world_of(L)->scheduler;
    routine->stopped = true;
    stop_waiting(scheduler, routine);
    if (routine->active) return;
    disown(routine);
    luaL_unref(L, LUA_REGISTRYINDEX, routine->ref);
    pool_release(&scheduler->routines, routine->handle);
}

// Pops the value that the routine is to hold.
static Routine *add_routine(lua_State *L, Actor *owner)
{
    World *world = world_of(L);
    if (world->scheduler.routines.live_count >= LIMIT_ROUTINES)
        luaL_error(L, "too many coroutines and timers (the limit is %d)", LIMIT_ROUTINES);
    const void *value = lua_topointer(L, -1);
    int ref = luaL_ref(L, LUA_REGISTRYINDEX);
    Handle handle;
    Routine *routine = pool_add(&world->scheduler.routines, &handle);
    *routine = (Routine){.handle = handle,
                         .serial = world->scheduler.next_serial++,
                         .owner = owner,
                         .ref = ref,
                         .value = value};
    if (owner) list_append(&owner->routines, &routine->in_owner);
    const Component *starter = world->caller.component;
    if (starter && starter->actor == owner) routine->component = starter->handle;
    return routine;
}

static Caller caller_of(const World *world, const Routine *routine)
{
    Component *component = routine->owner ? pool_get(&world->components, routine->component) : NULL;
    return (Caller){component, routine->thread ? "<coroutine>" : "<timer>", routine->owner};
}

// Its arguments, or the results of its wait, are on top of the coroutine's own stack.
static void resume(lua_State *L, Routine *routine, int argument_count)
{
    World *world = world_of(L);
    Scheduler *scheduler = &world->scheduler;
    Caller outer_caller = world->caller;
    Routine *outer_routine = scheduler->running;
    world->caller = caller_of(world, routine);
    scheduler->running = routine;
    routine->active = true;
    routine->outermost = outer_routine ? outer_routine->outermost : routine;
    routine->depth = outer_routine ? outer_routine->depth + 1 : 0;
    routine->deep_starts = 0;

    int result_count = 0;
    int status = (world->stopwatch ? stopwatch_resume : script_resume)(
        L, routine->thread, argument_count, &result_count);
    if (status == LUA_YIELD) {
        lua_pop(routine->thread, result_count);
    } else if (status != LUA_OK) {
        callbacks_report_failure(L);
    }

    routine->active = false;
    scheduler->running = outer_routine;
    world->caller = outer_caller;
    if (status != LUA_YIELD || routine->stopped) {
        finish(L, routine);
    } else if (!routine->alarm.day && !routine->waiters) {
        routine->clock = CLOCK_UNPAUSED; // A plain coroutine.yield().
        set_alarm(world, routine, 1);
    }
}

static void refuse_runaway(lua_State *L)
{
    const Routine *starter = world_of(L)->scheduler.running;
    if (!starter) return;
    if (starter->outermost->deep_starts == MOST_DEEP_STARTS)
        luaL_error(L, "coroutines are nested too deeply; does one start itself before it waits?");
    starter->outermost->deep_starts += starter->depth > SHALLOW_DEPTH;
}

Handle scheduler_start_coroutine(lua_State *L, Actor *owner, int argument_count)
{
    refuse_runaway(L);
    lua_State *thread = lua_newthread(L);
    if (!lua_checkstack(thread, argument_count + 1)) luaL_error(L, "too many arguments");
    Routine *routine = add_routine(L, owner);
    Handle handle = routine->handle;
    routine->thread = thread;
    lua_xmove(L, thread, argument_count + 1);
    resume(L, routine, argument_count);
    return handle;
}

static double to_frames(lua_State *L, double seconds)
{
    return seconds * game_of(L)->config->updates_per_second;
}

Handle scheduler_start_timer(lua_State *L, Actor *owner, double seconds, bool repeats,
                             int argument_count)
{
    int count = argument_count + 1;
    if (count > 1) {
        lua_createtable(L, count, 0);
        lua_insert(L, -count - 1);
        for (int i = count; i > 0; i--)
            lua_rawseti(L, -i - 1, i);
    }
    Routine *routine = add_routine(L, owner);
    routine->value_count = count;
    routine->period = repeats ? fmax(to_frames(L, seconds), 0) : -1;
    routine->clock = CLOCK_SCALED;
    set_alarm(world_of(L), routine, to_frames(L, seconds));
    return routine->handle;
}

static bool has_ended(const Routine *routine)
{
    if (!routine || routine->stopped || (routine->owner && routine->owner->destroyed)) return true;
    // A script that kept coroutine.running() may have resumed or closed the thread itself.
    return routine->thread && !routine->active && lua_status(routine->thread) != LUA_YIELD;
}

bool scheduler_is_running(const Scheduler *scheduler, Handle routine)
{
    return !has_ended(pool_get(&scheduler->routines, routine));
}

void scheduler_stop(lua_State *L, Handle routine)
{
    Routine *found = pool_get(&world_of(L)->scheduler.routines, routine);
    if (found) finish(L, found);
}

// Unlike set_alarm, this lets an alarm that is due in this frame stay due.
static void change_clock(World *world, Routine *routine)
{
    Clock clock = clock_of(routine);
    Calendar *calendars = world->scheduler.calendars;
    if (!routine->alarm.day || routine->set_by == clock) return;
    double time = world->time.clocks[clock] + frames_until_alarm(world, routine) - TOLERANCE;
    calendar_cancel(&calendars[routine->set_by], &routine->alarm);
    routine->set_by = (uint8_t)clock;
    calendar_set(&calendars[clock], &routine->alarm, time);
}

void scheduler_detach(World *world, Handle routine)
{
    Routine *found = pool_get(&world->scheduler.routines, routine);
    if (!found) return;
    disown(found);
    change_clock(world, found);
}

void scheduler_change_clocks(World *world, Actor *actor)
{
    for (Link *link = actor->routines.first; link; link = link->next)
        change_clock(world, LIST_ITEM(link, Routine, in_owner));
}

void scheduler_drop_actor(lua_State *L, Actor *actor)
{
    for (Link *link = actor->routines.first, *next; link; link = next) {
        next = link->next;
        finish(L, LIST_ITEM(link, Routine, in_owner));
    }
}

static Routine *waiting_routine(lua_State *L)
{
    Routine *routine = world_of(L)->scheduler.running;
    if (routine && routine->thread == L && lua_isyieldable(L)) return routine;
    luaL_error(L, "Wait works only directly inside a coroutine that StartCoroutine started");
    abort();
}

void scheduler_check_can_wait(lua_State *L)
{
    waiting_routine(L);
}

static void wait_by(lua_State *L, Clock clock, double frames)
{
    Routine *routine = waiting_routine(L);
    routine->clock = (uint8_t)clock;
    set_alarm(world_of(L), routine, frames);
}

void scheduler_wait_frames(lua_State *L, double frames)
{
    wait_by(L, CLOCK_UNPAUSED, frames);
}

void scheduler_wait_seconds(lua_State *L, double seconds)
{
    wait_by(L, CLOCK_SCALED, to_frames(L, seconds));
}

void scheduler_wait_event(lua_State *L, const char *name)
{
    Scheduler *scheduler = &world_of(L)->scheduler;
    Routine *routine = waiting_routine(L);
    Waiters *waiters = map_get(&scheduler->waiters, name);
    if (!waiters) {
        waiters = mem_alloc(sizeof *waiters);
        waiters->name = map_put(&scheduler->waiters, name, waiters);
    }
    routine->waiters = waiters;
    routine->wait_serial = scheduler->next_serial++;
    list_append(&waiters->routines, &routine->in_waiters);
}

void scheduler_wake_waiters(lua_State *L, const char *name, int value, uint64_t before)
{
    World *world = world_of(L);
    for (const Waiters *waiters;
         !world->events.runaway && (waiters = map_get(&world->scheduler.waiters, name));) {
        Routine *routine = LIST_ITEM(waiters->routines.first, Routine, in_waiters);
        if (routine->wait_serial >= before) return;
        if (has_ended(routine) || !lua_checkstack(routine->thread, 1)) {
            finish(L, routine);
            continue;
        }
        stop_waiting(&world->scheduler, routine);
        lua_pushvalue(L, value);
        lua_xmove(L, routine->thread, 1);
        resume(L, routine, 1);
    }
}

static void fire_timer(lua_State *L, Routine *routine)
{
    World *world = world_of(L);
    int count = routine->value_count;
    luaL_checkstack(L, count + 2, "timer arguments");
    lua_rawgeti(L, LUA_REGISTRYINDEX, routine->ref);
    if (count > 1) {
        for (int i = 1; i <= count; i++)
            lua_rawgeti(L, -i, i);
        lua_remove(L, -count - 1);
    }
    Caller caller = caller_of(world, routine);
    Handle handle = routine->handle;
    // Counting from when it was due keeps a period that is no whole number of frames from drifting.
    if (routine->period >= 0)
        set_alarm(world, routine, frames_until_alarm(world, routine) + routine->period);
    else
        finish(L, routine);
    if (!callbacks_call_as(L, caller, count - 1) && overdue_stopped_call(L))
        scheduler_stop(L, handle);
}

// A key of `due_order` is a routine's serial above its index in `due`.
enum { INDEX_BITS = 22, INDEX_MASK = (1 << INDEX_BITS) - 1, LOOK_AHEAD = 16 };
enum { CLOSURE_BYTES = 39 }; // To the end of a Lua function's first upvalue.
_Static_assert((int)LIMIT_ROUTINES <= (int)INDEX_MASK, "every routine can be due at once");

static void note_due(Alarm *alarm, void *context)
{
    Scheduler *scheduler = context;
    const Routine *routine = LIST_ITEM(alarm, Routine, alarm);
    ARRAY_PUSH(scheduler->due_order, routine->serial << INDEX_BITS | scheduler->due.count);
    ARRAY_PUSH(scheduler->due, routine->handle);
}

static Handle due_at(const Scheduler *scheduler, size_t place)
{
    return scheduler->due.items[scheduler->due_order.items[place] & INDEX_MASK];
}

void scheduler_run(lua_State *L)
{
    World *world = world_of(L);
    Scheduler *scheduler = &world->scheduler;
    scheduler->due.count = scheduler->due_order.count = 0;
    for (int clock = 0; clock < CLOCK_COUNT; clock++)
        calendar_ring(&scheduler->calendars[clock], world->time.clocks[clock], note_due, scheduler);
    radix_sort(&scheduler->due_order, INDEX_BITS, &scheduler->sort_scratch);

    const PeekedTable *registry = lua_topointer(L, LUA_REGISTRYINDEX);
    for (size_t i = 0, count = scheduler->due.count; i < count; i++) {
        const char *soon = (const char *)pool_slot(
            &scheduler->routines, due_at(scheduler, MIN(i + LOOK_AHEAD, count - 1)).index);
        PREFETCH(soon);
        PREFETCH(soon + CACHE_LINE);
        PREFETCH(soon + sizeof(PoolSlot) + offsetof(Routine, in_owner) - 1);
        const Routine *next =
            pool_get(&scheduler->routines, due_at(scheduler, MIN(i + LOOK_AHEAD / 2, count - 1)));
        if (next) {
            PREFETCH(next->value);
            PREFETCH((const char *)next->value + CLOSURE_BYTES);
            peek_prefetch_element(registry, next->ref);
        }
        Routine *routine = pool_get(&scheduler->routines, due_at(scheduler, i));
        if (!routine) continue;
        if (has_ended(routine))
            finish(L, routine);
        else if (routine->thread)
            resume(L, routine, 0);
        else
            fire_timer(L, routine);
    }
}
