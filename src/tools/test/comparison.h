// Comparing Lua values, and spelling them for a message.
#pragma once

#include "script/script.h"

// Compares tables by their contents and vectors by their coordinates. Numbers may be `tolerance`
// apart. If they differ, `difference` says where and how. The indices are absolute.
bool values_match(lua_State *L, int actual, int expected, double tolerance, Error *difference);

// Pushes a short spelling of the value at an index, and returns it.
const char *push_spelling(lua_State *L, int index);
