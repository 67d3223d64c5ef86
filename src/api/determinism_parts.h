// What the files behind api/determinism.h share.
#pragma once

#include "api/determinism.h"
#include "world/game.h"

struct Determinism {
    GameClock clock;      // At frame 0.
    int64_t microseconds; // That reading the clock, and sleeping, have added.
    bool skips_sleeps;

    uint64_t seed, reseedings;
    const void *generator; // math.random's state, which the registry keeps alive.
    size_t generator_size;

    lua_Alloc allocate; // The allocator that this one stands in front of.
    void *heap;
    Map births; // By address, the number of the object last made there.
    uintptr_t birth_count;
    uint64_t shown_count; // Of objects that have been given an address to show.
};

static inline Determinism *determinism_of(lua_State *L)
{
    return game_of(L)->determinism;
}

// Each replaces its functions.
void install_game_clock(lua_State *L);
void install_sorted_walks(lua_State *L);
void install_repeatable_sort(lua_State *L);
void install_made_up_addresses(lua_State *L);
