// Tables of named options, which every part of the API refuses in the same words. Nothing here runs
// a script.
#pragma once

#include "script/script.h"

// The value is on top of the stack, which is to be left as it is.
typedef bool (*OptionReader)(lua_State *L, const char *name, const void *context, Error *error);

// Hands each entry of a table to `read`. Of several faults, that of the first name in the alphabet
// is given, as the order of a table's keys differs from run to run.
bool options_read(lua_State *L, int table, OptionReader read, const void *context, Error *error);
// The same for an argument, which may be left out. It raises the fault.
void arg_options(lua_State *L, int index, OptionReader read, const void *context);

// A reader that only checks the name. Its context is the known names, ending with NULL.
bool option_is_listed(lua_State *L, const char *name, const void *names, Error *error);

// A reader's two faults. Both return false.
bool option_is_unknown(const Suggestion *among_known, Error *error);
bool option_is_wrong(const char *name, const Error *cause, Error *error);

// Pushes one option of the table at an absolute index, or nil, and returns whether it is given.
// Raises an error unless it is of the Lua type.
bool push_option(lua_State *L, int options, const char *name, int type);
