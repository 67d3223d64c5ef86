#include "tables.h"
#include "world/save_slots.h"

static int write_slot(lua_State *L)
{
    script_forbid_in_finalizer(L);
    const char *slot = arg_slot(L, 1);
    luaL_argcheck(L, !lua_isnoneornil(L, 2), 2, "the value is nil; Save.Delete empties a slot");
    Error error;
    bool written = slot_write(L, slot, 2, &error);
    return api_push_outcome(L, written, written ? NULL : &error);
}

static int read_slot(lua_State *L)
{
    Error error;
    SlotResult result = slot_read(L, arg_slot(L, 1), &error);
    if (result == SLOT_READ || result == SLOT_EMPTY) return 1;
    api_push_outcome(L, false, &error);
    lua_remove(L, -2);
    return 2;
}

static int list_slots(lua_State *L)
{
    slots_push_names(L);
    return 1;
}

static int delete_slot(lua_State *L)
{
    script_forbid_in_finalizer(L);
    Error error;
    bool deleted = slot_delete(L, arg_slot(L, 1), &error);
    return api_push_outcome(L, deleted, deleted ? NULL : &error);
}

static const luaL_Reg FUNCTIONS[] = {
    {"Write", write_slot}, {"Read", read_slot}, {"List", list_slots}, {"Delete", delete_slot}, {0},
};

void api_push_save(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
