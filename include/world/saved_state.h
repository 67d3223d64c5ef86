// Fields of a table that is saved with a level, for the `save` and `restore` hooks of native types.
//
// What is read comes from a file that anyone may have edited. The readers run no script, and raise
// an error that names a field of the wrong type or out of range.
#pragma once

#include "script/values.h"

// As put_flag in script/fields.h, but a flag that is false is left out.
void state_put_flag(lua_State *L, const char *name, bool value);

bool state_has(lua_State *L, int table, const char *name);

// A missing field reads as 0 or false.
double state_number(lua_State *L, int table, const char *name, double low, double high);
lua_Integer state_integer(lua_State *L, int table, const char *name, lua_Integer low,
                          lua_Integer high);
bool state_flag(lua_State *L, int table, const char *name);
Vec2 state_vector(lua_State *L, int table, const char *name, double largest);
// The index of one of `choices`, which ends with NULL.
int state_choice(lua_State *L, int table, const char *name, const char *const *choices);

// This one must be there. The text lives as long as the field.
const char *state_string(lua_State *L, int table, const char *name);
// Pushes a table, which is a new one if the field is missing, and returns its index.
int state_push_table(lua_State *L, int table, const char *name);
