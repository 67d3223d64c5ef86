// The parts of Lua's library that library_open replaces, each in a file of its own.
#pragma once

#include "script/library.h"

// These do what Lua's own functions do, but in ways that the watchdog can interrupt.
void library_watch_coroutines(lua_State *L);
void library_watch_strings(lua_State *L);
void library_watch_tables(lua_State *L);
