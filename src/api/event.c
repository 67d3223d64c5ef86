#include "tables.h"
#include "world/events.h"

static int subscribe(lua_State *L)
{
    script_forbid_in_finalizer(L);
    luaL_argexpected(L, lua_isfunction(L, 3) || luaL_getmetafield(L, 3, "__call") != LUA_TNIL, 3,
                     "function");
    events_queue_change(L, arg_string(L, 1), 2, 3, true);
    return 0;
}

static int unsubscribe(lua_State *L)
{
    script_forbid_in_finalizer(L);
    lua_settop(L, 3);
    events_queue_change(L, arg_string(L, 1), 2, 3, false);
    return 0;
}

static int publish(lua_State *L)
{
    script_forbid_in_finalizer(L);
    lua_settop(L, 2);
    events_publish(L, arg_string(L, 1), 2);
    return 0;
}

static const luaL_Reg FUNCTIONS[] = {
    {"Subscribe", subscribe},
    {"Unsubscribe", unsubscribe},
    {"Publish", publish},
    {0},
};

void api_push_event(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
