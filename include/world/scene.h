// Changing scenes, and saving and restoring the live level.
#pragma once

#include "world/save_slots.h"
#include "world/world.h"

// Reads and checks the scene now, to replace the current one at the next scene_change. On failure
// an earlier request stands.
bool scene_request(lua_State *L, const char *name, Error *error);

// Likewise for the level in a slot. There is a request if the result is SLOT_READ or
// SLOT_READ_BACKUP, and the error is set unless it is SLOT_READ.
SlotResult scene_request_saved(lua_State *L, const char *slot, Error *error);

// Carries out the request, if there is one. The new actors start in this frame.
void scene_change(lua_State *L);

// Stores the live level, with the value at the stack index `data`, which may be nil.
bool scene_save(lua_State *L, const char *slot, int data, Error *error);
