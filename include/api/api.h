// The tables that scripts call. Each has a file in src/api, or a few, in which a function checks
// its arguments, calls a module and pushes results.
#pragma once

#include "script/script.h"

// Defines them all as globals, and in the module "troupe". The engine never reads those back, so a
// game may replace them.
void api_open(lua_State *L);
