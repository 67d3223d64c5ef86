// Reading, checking and writing one property of a native component.
#pragma once

#include "world/native.h"

void property_reset(Native *native, const Property *property);
void property_push(lua_State *L, const Native *native, const Property *property);

// Takes the value at an absolute stack index. On failure the property keeps its old value, and the
// error names it.
bool property_set(lua_State *L, Native *native, const Property *property, int value, Error *error);
