// Keeps each per-frame callback's roster: the components that have it, in calling order.
//
// The callback itself is looked up at each call, so a component that is on a roster needlessly only
// costs time. What matters is that none is missing, and a script can supply a callback at any
// moment. So instances and types are watched for new fields, and before each pass the types are
// looked over for what they have come to inherit.
#pragma once

#include "script/values.h"
#include "world/world.h"

extern const char *const TICK_NAMES[TICK_COUNT];

// Puts a started component on the rosters that it belongs on.
void roster_enrol(World *world, Component *component);

// Enrols the instances of each type that has gained one of these callbacks.
void roster_review_types(lua_State *L, TickSet ticks);

// Merges those who are joining into the members. Returns the new place of the member that was at
// `place`.
size_t roster_admit(Roster *roster, size_t place);

// Drops from these rosters each component whose `enrolled` no longer names the roster.
void roster_sweep(World *world, TickSet ticks);

// A roster with everyone on it who belongs there now.
Roster *roster_ready(lua_State *L, Tick tick);

// The tick that a field of this name puts an instance on, as a set.
TickSet roster_ticks_of_field(const char *name);

// Pushes a new metatable whose __newindex notices callbacks.
void roster_push_watching_metatable(lua_State *L);

// Makes rawset and setmetatable, which go around __newindex, notice callbacks too.
void roster_watch_library(lua_State *L);
