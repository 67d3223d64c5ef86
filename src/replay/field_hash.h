// Hashes the plain data under Lua tables, whatever order Lua walks them in.
//
// It goes level by level, since the tables at each depth are the same set in any order, and adds up
// a hash for each field. Functions and weak tables are passed over. No script can run meanwhile.
#pragma once

#include "script/script.h"

typedef struct FieldHasher FieldHasher;

FieldHasher *field_hasher_create(void);
void field_hasher_destroy(FieldHasher *hasher); // Accepts NULL.

// Starts a frame, in which a table that several roots lead to is read once. Pushes a value, which
// must stay on the stack until the frame's last call.
void field_hasher_begin(FieldHasher *hasher, lua_State *L);

// Pops a table and returns its hash. Adds the number of values read to `work`.
uint64_t field_hasher_read_table(FieldHasher *hasher, lua_State *L, int64_t *work);
// The same for the globals that the game has set.
uint64_t field_hasher_read_globals(FieldHasher *hasher, lua_State *L, int64_t *work);
