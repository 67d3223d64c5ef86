#include "tables.h"
#include "world/actor.h"
#include "world/hierarchy.h"
#include "world/scheduler.h"

static GameTime *time_of(lua_State *L)
{
    return &world_of(L)->time;
}

static int delta(lua_State *L)
{
    lua_pushnumber(L, game_delta(game_of(L), calling_actor(world_of(L))));
    return 1;
}

static int now(lua_State *L)
{
    const Actor *caller = calling_actor(world_of(L));
    Clock clock = caller && caller->exempt ? CLOCK_STEADY : CLOCK_SCALED;
    lua_pushnumber(L, time_of(L)->clocks[clock] / game_of(L)->config->updates_per_second);
    return 1;
}

static int pause_game(lua_State *L)
{
    time_of(L)->next.paused = true;
    return 0;
}

static int resume_game(lua_State *L)
{
    time_of(L)->next.paused = false;
    return 0;
}

static int is_game_paused(lua_State *L)
{
    lua_pushboolean(L, time_of(L)->next.paused);
    return 1;
}

static int set_scale(lua_State *L)
{
    double scale = arg_not_negative(L, 1);
    if (scale > LARGEST_TIME_SCALE)
        luaL_argerror(L, 1, lua_pushfstring(L, "the scale must be at most %d", LARGEST_TIME_SCALE));
    time_of(L)->next.scale = scale;
    return 0;
}

static int get_scale(lua_State *L)
{
    lua_pushnumber(L, time_of(L)->next.scale);
    return 1;
}

static int set_exempt(lua_State *L)
{
    script_forbid_in_finalizer(L);
    arg_actor_ref(L, 1);
    Actor *root = arg_actor_or_null(L, 1);
    for (Actor *actor = root; actor; actor = hierarchy_next(root, actor, true)) {
        actor->exempt = lua_isnone(L, 2) || lua_toboolean(L, 2);
        scheduler_change_clocks(world_of(L), actor);
    }
    return 0;
}

static int is_exempt(lua_State *L)
{
    const Actor *actor = arg_actor_or_null(L, 1);
    lua_pushboolean(L, actor && actor->exempt);
    return 1;
}

static const luaL_Reg FUNCTIONS[] = {
    {"Delta", delta},
    {"Now", now},
    {"Pause", pause_game},
    {"Resume", resume_game},
    {"IsPaused", is_game_paused},
    {"SetScale", set_scale},
    {"GetScale", get_scale},
    {"SetExempt", set_exempt},
    {"IsExempt", is_exempt},
    {0},
};

void api_push_time(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
