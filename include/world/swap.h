// Swapping the code of a running game for that of a file that was saved, and keeping its state.
//
// What each file defines is noted as it first runs. To swap it, it is run again, and the two sets
// of definitions are compared. What differs is the author's edit, and is applied to the live game.
// What does not is left as the game has it by now. docs/hot-reload.md has the rules.
#pragma once

#include "world/reload.h"

typedef struct Swap Swap;

// Call this when the API is in place and before any script runs. Without it nothing is noted.
void swap_install(lua_State *L);
void swap_destroy(Swap *swap); // Accepts NULL. Does not use Lua.

// Replaces the compiled file of a type, on top of the stack, with a function that runs it and takes
// notes. `global` is the name of the table that the file is to define.
void swap_track_type(lua_State *L, const char *path, const char *global);

// Between frames: swaps in a Lua file, and then those that read it as they ran. After a failure
// the file that failed is as it was. A file that the game has not used is only compiled.
Reload swap_file(lua_State *L, const char *path, Error *error);
