// Lua's standard library, as a game gets it.
#pragma once

#include "assets/file_access.h"
#include "script/script.h"

// Opens the library, with every file going through `access`, which must outlive the state. Unless
// that is trusted, it lacks whatever could reach the rest of the machine or corrupt the engine.
void library_open(lua_State *L, const FileAccess *access);

// Replaces `table.name`, or a global if `table` is "_G". The old function becomes upvalue 1 of the
// new one, and `context` upvalue 2.
void library_replace(lua_State *L, const char *table, const char *name, lua_CFunction function,
                     const void *context);

// Inside such a replacement: runs the old function on the current arguments, and returns its
// count of results. The old function must not have upvalues.
static inline int library_call_original(lua_State *L)
{
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}
