// The parts of Lua's library that library_open replaces, each in a file of its own.
#pragma once

#include "assets/file_access.h"
#include "script/library.h"

// Makes io, os.remove, os.rename, dofile, loadfile and require go through `access`.
void library_redirect_files(lua_State *L, const FileAccess *access);

// These do what Lua's own functions do, but in ways that the watchdog can interrupt.
void library_watch_coroutines(lua_State *L);
void library_watch_strings(lua_State *L);
void library_watch_tables(lua_State *L);
