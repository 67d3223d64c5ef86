#pragma once

#include "script/script.h"

// Fills the traceback from `level` of the thread's stack outwards, and the error's place if it has
// none. It needs no Lua memory.
void failure_trace(lua_State *L, int level, Failure *failure);
