// Functions of no actor that run after a phase of every frame.
#pragma once

#include "world/world.h"

// `function` is a stack index. Adding one twice to a phase, or removing one that is not there, does
// nothing. One that is added while its phase's tasks are running starts in the next frame.
void tasks_add(lua_State *L, size_t phase, int function);
void tasks_remove(lua_State *L, size_t phase, int function);

// Calls a phase's tasks in the order in which they were added.
void tasks_run(lua_State *L, size_t phase);

// Call this when the tasks' functions may have been replaced by new versions.
void tasks_notice_swap(lua_State *L);
