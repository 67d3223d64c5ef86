// Coroutines and timers. What sleeps lies in a priority queue by wake-up time, and costs nothing
// until then.
#pragma once

#include "world/world.h"

void scheduler_init(Scheduler *scheduler);
void scheduler_free(Scheduler *scheduler);

// Both take a function and the arguments above it, `argument_count` of them, off the stack. What
// they start ends with `owner`, which may be NULL, and runs by its clock.

// Runs the function at once, up to its first wait.
Handle scheduler_start_coroutine(lua_State *L, Actor *owner, int argument_count);
Handle scheduler_start_timer(lua_State *L, Actor *owner, double seconds, bool repeats,
                             int argument_count);

// These accept a handle to something that has ended.
bool scheduler_is_running(const Scheduler *scheduler, Handle routine);
void scheduler_stop(lua_State *L, Handle routine);
void scheduler_detach(World *world, Handle routine); // From its owner.

// Each says what the running coroutine will wait for once it yields: at least until the next
// frame, or for an event. They raise an error unless `L` is that coroutine and can yield.
void scheduler_wait_frames(lua_State *L, double frames);
void scheduler_wait_seconds(lua_State *L, double seconds);
void scheduler_wait_event(lua_State *L, const char *name);
void scheduler_check_can_wait(lua_State *L); // Only raises that error.

// Runs everything that is due, in the order in which it was started.
void scheduler_run(lua_State *L);

// Resumes the coroutines that were waiting for an event when `scheduler->next_serial` was
// `before`. `value` is a stack index.
void scheduler_wake_waiters(lua_State *L, const char *name, int value, uint64_t before);

// Call these when an actor has gone, and when it has become exempt or stopped being so.
void scheduler_drop_actor(lua_State *L, Actor *actor);
void scheduler_change_clocks(World *world, Actor *actor);
