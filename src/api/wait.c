#include "tables.h"
#include "world/scheduler.h"

static int frames(lua_State *L)
{
    scheduler_wait_frames(L, trunc(arg_duration(L, 1)));
    return lua_yield(L, 0);
}

static int seconds(lua_State *L)
{
    scheduler_wait_seconds(L, arg_duration(L, 1));
    return lua_yield(L, 0);
}

static int event(lua_State *L)
{
    scheduler_wait_event(L, arg_string(L, 1));
    return lua_yield(L, 0);
}

// The predicate is at index 1. Returns its first true result.
static int test_predicate(lua_State *L, int status, lua_KContext context)
{
    (void)status;
    lua_settop(L, 1);
    lua_pushvalue(L, 1);
    lua_call(L, 0, 1);
    if (lua_toboolean(L, -1)) return 1;
    scheduler_wait_frames(L, 1);
    return lua_yieldk(L, 0, context, test_predicate);
}

static int until(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TFUNCTION);
    scheduler_check_can_wait(L);
    return test_predicate(L, LUA_OK, 0);
}

static const luaL_Reg FUNCTIONS[] = {
    {"Frames", frames}, {"Seconds", seconds}, {"Until", until}, {"Event", event}, {0},
};

void api_push_wait(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
