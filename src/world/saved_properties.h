// A native component's properties as one table, by name, for saving a level.
//
// The table holds what a new instance must be given to come out the same: neither the values that
// it starts with, nor those that it refuses, which are read-only.
#pragma once

#include "world/native.h"

void properties_push_saved(lua_State *L, const Native *native);

// Writes them to an instance that is not attached, in the order of its type's table.
bool properties_take_saved(lua_State *L, Native *native, int saved, Error *error);

// Writes to an attached instance, as a script would, each property that differs from the saved.
void properties_match_saved(lua_State *L, Native *native, int saved);
