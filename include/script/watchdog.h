// Stops a callback that runs for too long, and costs next to nothing until then.
//
// Each call from the engine into a script has a Watch. A ticker adds processor time to those that
// are open, and when the innermost is overdue, sets a hook on the running Lua thread. The hook
// raises an error at every step until that call has unwound, so no pcall can keep it alive. A
// callback that encloses it is not charged with the time, and goes on.
//
// The ticker also weighs the process, which bounds all that the engine and its libraries allocate
// for a game. That memory cannot be taken back, so too much of it ends the run.
//
// The ticker is a signal handler, which is why so much here is volatile.
#pragma once

#include <lua.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct Watch {
    struct Watch *volatile outer; // NULL for script_enter's, which is the engine's own work.
    volatile int ticks;
    volatile bool stopped;
} Watch;

typedef struct {
    Watch *volatile innermost; // NULL outside script_enter.
    lua_State *volatile running;
    volatile bool alarmed; // Some watch is overdue.

    Watch finalizer;       // Counts the ticks in a row that have come during a __gc.
    volatile int allowed;  // Ticks.
    volatile int unheeded; // Ticks since the running code was told to stop.
    int ticks_per_second;
    int pardons;   // Of enclosing callbacks, in this script_enter.
    int sightings; // Ticks that have found a script running outside any callback.
    size_t memory_at_start, most_lua_memory; // Bytes, neither of which counts as the engine's.
    volatile bool bloated;                   // Past engine_memory_mb. Every watch is then overdue.
    int bloated_ticks;
    bool knows_layout;
    struct Ticker *ticker;
} Watchdog;

// `L` is a new state. Both are for the thread that runs it.
void watchdog_start(Watchdog *watchdog, lua_State *L);
void watchdog_stop(Watchdog *watchdog);

// Hooks the running thread if its call is overdue.
void watchdog_arm(Watchdog *watchdog);
// Raises the error that stops the running call, if that is overdue.
void watchdog_heed(lua_State *L);

// Nothing may raise an error between these two, except inside lua_pcall or lua_resume. If
// `watch->stopped` is set afterwards, the script's `failure` says where the call had got to.
static inline void watchdog_begin(Watchdog *watchdog, Watch *watch)
{
    watch->outer = watchdog->innermost;
    watch->ticks = 0;
    watch->stopped = false;
    watchdog->innermost = watch;
}

static inline void watchdog_end(Watchdog *watchdog, const Watch *watch)
{
    watchdog->innermost = watch->outer;
    if (watchdog->alarmed) watchdog_arm(watchdog);
}

// Where one protected call runs many callbacks, this comes before each.
static inline void watch_restart(Watch *watch)
{
    watch->ticks = 0;
}

// Hooks belong to a thread, so this must surround whatever runs code on another.
static inline void watchdog_follow(Watchdog *watchdog, lua_State *thread)
{
    watchdog->running = thread;
    if (watchdog->alarmed) watchdog_arm(watchdog);
}

// Hooks do not fire inside C, so a loop whose length a script chooses calls this at each turn.
static inline void watchdog_poll(const Watchdog *watchdog, lua_State *L)
{
    if (watchdog->alarmed) watchdog_heed(L);
}
