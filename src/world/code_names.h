// Names by which another run can find a game's functions and classes again.
//
// A name starts at a global, as in "Enemy.Idle", or at a module, as in "(lib.queue).Push". After a
// function, "/" leads to a local variable that it uses, as in "Enemy.OnStart/Queue". Only what is
// written in Lua has a name, so a save file cannot hand a script anything of the engine's.
#pragma once

#include "script/script.h"

// Pushes a table for code_name_of, from a search of what is loaded now.
void code_names_push(lua_State *L);

// NULL for a value that is data, or that the search did not reach. The text lives in `names`.
const char *code_name_of(lua_State *L, int names, int value);

// Pushes the function or class of that name. If there is none, it pushes nothing.
bool code_push_named(lua_State *L, const char *name);
