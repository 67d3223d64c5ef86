#include "world/scene.h"

#include <string.h>

#include "script/options.h"
#include "tables.h"
#include "world/actor.h"

// An OnStart that is run again for a restored level has loaded, saved and restored what it wanted
// to the first time.
static bool is_restoring(lua_State *L)
{
    return world_of(L)->scene_stage == SCENE_RESTORING;
}

static int load(lua_State *L)
{
    script_forbid_in_finalizer(L);
    if (is_restoring(L)) return 0;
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

// Pushes `data`, the only option, or nil.
static void push_data_option(lua_State *L, int options)
{
    if (lua_isnoneornil(L, options)) {
        lua_pushnil(L);
        return;
    }
    arg_options(L, options, option_is_listed, (const char *const[]){"data", NULL});
    push_field_raw(L, options, "data");
}

static int save(lua_State *L)
{
    script_forbid_in_finalizer(L);
    const char *slot = arg_slot(L, 1);
    push_data_option(L, 2);
    Error error;
    bool saved = is_restoring(L) || scene_save(L, slot, lua_gettop(L), &error);
    return api_push_outcome(L, saved, saved ? NULL : &error);
}

static int restore(lua_State *L)
{
    script_forbid_in_finalizer(L);
    const char *slot = arg_slot(L, 1);
    Error error;
    SlotResult result = is_restoring(L) ? SLOT_READ : scene_request_saved(L, slot, &error);
    return api_push_outcome(L, result == SLOT_READ || result == SLOT_READ_BACKUP,
                            result == SLOT_READ ? NULL : &error);
}

static int get_restoring(lua_State *L)
{
    lua_pushboolean(L, is_restoring(L));
    return 1;
}

static const luaL_Reg FUNCTIONS[] = {
    {"Load", load},
    {"GetCurrent", get_current},
    {"DontDestroy", dont_destroy},
    {"Save", save},
    {"Restore", restore},
    {"IsRestoring", get_restoring},
    {0},
};

void api_push_scene(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
