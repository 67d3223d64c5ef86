#include "tables.h"
#include "world/preload.h"

static Shelf *arg_kind(lua_State *L, int index)
{
    Error error;
    Shelf *shelf = asset_store_shelf(L, luaL_checkstring(L, index), &error);
    if (!shelf) script_raise(L, &error);
    return shelf;
}

static int get_state(lua_State *L)
{
    static const char *const NAMES[] = {
        [ASSET_UNKNOWN] = "unknown", [ASSET_DECLARED] = "declared", [ASSET_LOADED] = "loaded"};
    const Shelf *shelf = arg_kind(L, 1);
    lua_pushstring(L, NAMES[asset_store_state(L, shelf, luaL_checkstring(L, 2))]);
    return 1;
}

static void change(lua_State *L, void (*apply)(lua_State *L, Shelf *shelf, const char *name))
{
    script_forbid_in_finalizer(L);
    Shelf *shelf = arg_kind(L, 1);
    apply(L, shelf, luaL_checkstring(L, 2));
}

static int load(lua_State *L)
{
    change(L, asset_store_load);
    return 1;
}

static int reload(lua_State *L)
{
    change(L, asset_store_reload);
    return 1;
}

static int unload(lua_State *L)
{
    change(L, asset_store_unload);
    return 0;
}

static int preload(lua_State *L)
{
    script_forbid_in_finalizer(L);
    Error error;
    if (!preload_scene(L, luaL_checkstring(L, 1), &error)) script_raise(L, &error);
    return 0;
}

static int get_progress(lua_State *L)
{
    PreloadProgress progress = preload_progress(L);
    lua_pushnumber(L, progress.total ? (double)progress.done / (double)progress.total : 1);
    lua_pushinteger(L, progress.done);
    lua_pushinteger(L, progress.total);
    return 3;
}

// Pushes a field of argument 2, and returns its stack index.
static int push_field(lua_State *L, const char *name, int type, bool optional)
{
    int found = lua_getfield(L, 2, name);
    if (found != type && !(optional && found == LUA_TNIL))
        luaL_argerror(L, 2,
                      lua_pushfstring(L, "'%s' must be a %s, not %s", name, lua_typename(L, type),
                                      lua_typename(L, found)));
    return lua_gettop(L);
}

static int register_type(lua_State *L)
{
    script_forbid_in_finalizer(L);
    const char *kind = luaL_checkstring(L, 1);
    luaL_checktype(L, 2, LUA_TTABLE);
    const char *folder = luaL_optstring(L, push_field(L, "folder", LUA_TSTRING, true), "data");
    const char *extension = lua_tostring(L, push_field(L, "extension", LUA_TSTRING, false));
    asset_store_register(L, kind, folder, extension, push_field(L, "load", LUA_TFUNCTION, true));
    return 0;
}

static const luaL_Reg FUNCTIONS[] = {
    {"GetState", get_state},
    {"Load", load},
    {"Reload", reload},
    {"Unload", unload},
    {"Preload", preload},
    {"GetProgress", get_progress},
    {"RegisterType", register_type},
    {0},
};

void api_push_assets(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
