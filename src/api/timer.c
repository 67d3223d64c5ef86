// The Timer table, and the handle that timers and coroutines share.
#include <string.h>

#include "tables.h"
#include "world/scheduler.h"

typedef struct {
    ObjectTag tag;
    Handle handle;
} RoutineRef;

void api_push_routine(lua_State *L, Handle routine)
{
    RoutineRef *ref = lua_newuserdatauv(L, sizeof *ref, 0);
    *ref = (RoutineRef){TAG_ROUTINE, routine};
    luaL_setmetatable(L, "Routine");
}

// Each method holds its handle as an upvalue, so `handle.Stop()` works as well as `handle:Stop()`.
static Handle bound_routine(lua_State *L)
{
    return ((const RoutineRef *)lua_touserdata(L, lua_upvalueindex(1)))->handle;
}

static int stop(lua_State *L)
{
    script_forbid_in_finalizer(L);
    scheduler_stop(L, bound_routine(L));
    return 0;
}

static int is_running(lua_State *L)
{
    lua_pushboolean(L, scheduler_is_running(&world_of(L)->scheduler, bound_routine(L)));
    return 1;
}

static int detach(lua_State *L)
{
    script_forbid_in_finalizer(L);
    scheduler_detach(world_of(L), bound_routine(L));
    lua_pushvalue(L, lua_upvalueindex(1));
    return 1;
}

static const luaL_Reg METHODS[] = {
    {"Stop", stop}, {"IsRunning", is_running}, {"Detach", detach}, {0}};

static int bind_method(lua_State *L)
{
    const char *name = arg_string(L, 2);
    lua_pushvalue(L, 1);
    for (const luaL_Reg *method = METHODS; method->name; method++) {
        if (strcmp(method->name, name) != 0) continue;
        lua_pushcclosure(L, method->func, 1);
        return 1;
    }
    return 0;
}

static int start(lua_State *L, bool repeats)
{
    script_forbid_in_finalizer(L);
    double seconds = arg_duration(L, 1);
    luaL_checktype(L, 2, LUA_TFUNCTION);
    Actor *owner = calling_actor(world_of(L));
    api_push_routine(L, scheduler_start_timer(L, owner, seconds, repeats, lua_gettop(L) - 2));
    return 1;
}

static int after(lua_State *L)
{
    return start(L, false);
}

static int every(lua_State *L)
{
    return start(L, true);
}

static const luaL_Reg FUNCTIONS[] = {{"After", after}, {"Every", every}, {0}};

void api_push_timer(lua_State *L)
{
    api_define_class(L, "Routine", NULL, (const luaL_Reg[]){{"__index", bind_method}, {0}});
    api_push_functions(L, FUNCTIONS);
}
