#include "world/scene.h"
#include "tables.h"
#include "world/actor.h"

static int load(lua_State *L)
{
    script_forbid_in_finalizer(L);
    Error error;
    if (!scene_request(L, arg_string(L, 1), &error)) script_raise(L, &error);
    return 0;
}

static int get_current(lua_State *L)
{
    const char *name = world_of(L)->scene_name;
    lua_pushstring(L, name ? name : "");
    return 1;
}

static int dont_destroy(lua_State *L)
{
    Actor *actor = arg_actor_or_null(L, 1);
    if (actor) actor->persistent = true;
    return 0;
}

static const luaL_Reg FUNCTIONS[] = {
    {"Load", load},
    {"GetCurrent", get_current},
    {"DontDestroy", dont_destroy},
    {0},
};

void api_push_scene(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
