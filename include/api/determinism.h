// What makes Lua itself do the same in every run: clocks that follow game time, a fixed order for
// `pairs`, `next` and `table.sort`, and no real addresses. docs/replays.md has the rules.
//
// A game has this only if it is recorded, replayed or tested, since it makes scripts slower.
#pragma once

#include "script/script.h"

typedef struct Determinism Determinism;

// The clocks of `os`. Zeroed, they start with 1970 in Greenwich.
typedef struct {
    int64_t start_time; // Seconds since 1970.
    int64_t utc_offset; // Seconds east of Greenwich.
    double elapsed;     // Seconds since `start_time`, which is what os.clock gives.
} GameClock;

// Comes right after script_create, since it has to see each Lua object being made.
Determinism *determinism_create(Script *script, GameClock clock, int64_t seed);
void determinism_destroy(Determinism *determinism); // Accepts NULL.

// Replaces parts of the library and the API, which are open. No script has run yet.
void determinism_install(lua_State *L);

// From now on Application.Sleep only moves the clock.
void determinism_skip_sleeps(Determinism *determinism);

// As it stands after so many frames, for a restart to go on from.
GameClock determinism_clock(const Determinism *determinism, int64_t frames, int updates_per_second);

// Changes with every use of math.random, and can be read without using it.
uint64_t determinism_random_hash(const Determinism *determinism);
