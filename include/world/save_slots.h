// Lua values kept under names in the game's save folder. docs/saves.md has the rules.
//
// Errors are placed within the save folder, so that a script learns nothing of where that is. Each
// is also printed once as a warning, since games seldom look at what saving returns.
#pragma once

#include "platform/files.h"
#include "script/script.h"

// Raises an error unless the argument can name a slot.
const char *arg_slot(lua_State *L, int index);

// Raises an error for a value that cannot be saved. On failure the slot keeps what it had.
bool slot_write(lua_State *L, const char *slot, int value, Error *error);

typedef enum {
    SLOT_READ,
    SLOT_READ_BACKUP, // The error says what is wrong with the newest file.
    SLOT_EMPTY,
    SLOT_UNREADABLE, // The error says why.
} SlotResult;

// Pushes the value, or nil.
SlotResult slot_read(lua_State *L, const char *slot, Error *error);

// Succeeds for an empty slot too.
bool slot_delete(lua_State *L, const char *slot, Error *error);

// Pushes an array of the slots' names, in bytewise order.
void slots_push_names(lua_State *L);

// Places an error at the slot's file and prints it once as a warning. Returns false.
bool slot_fail(lua_State *L, const char *slot, Error *error);
