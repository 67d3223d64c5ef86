#include "api/api.h"

#include "tables.h"

static const struct {
    const char *name;
    void (*push)(lua_State *L);
} TABLES[] = {
    {.name = "Actor", .push = api_push_actor},
    {.name = "Application", .push = api_push_application},
    {.name = "Assets", .push = api_push_assets},
    {.name = "Audio", .push = api_push_audio},
    {.name = "Camera", .push = api_push_camera},
    {.name = "Canvas", .push = api_push_canvas},
    {.name = "Debug", .push = api_push_debug},
    {.name = "Draw", .push = api_push_draw},
    {.name = "Event", .push = api_push_event},
    {.name = "Image", .push = api_push_image},
    {.name = "Input", .push = api_push_input},
    {.name = "Matrix", .push = api_push_matrix},
    {.name = "Mods", .push = api_push_mods},
    {.name = "Net", .push = api_push_net},
    {.name = "Paths", .push = api_push_paths},
    {.name = "Physics", .push = api_push_physics},
    {.name = "Rect", .push = api_push_rect},
    {.name = "Save", .push = api_push_save},
    {.name = "Scene", .push = api_push_scene},
    {.name = "Text", .push = api_push_text},
    {.name = "Time", .push = api_push_time},
    {.name = "Timer", .push = api_push_timer},
    {.name = "Tween", .push = api_push_tween},
    {.name = "UI", .push = api_push_ui},
    {.name = "Vector2", .push = api_push_vector2},
    {.name = "Wait", .push = api_push_wait},
    {.name = "table", .push = api_push_table},
};

void api_push_functions(lua_State *L, const luaL_Reg *functions)
{
    lua_newtable(L);
    luaL_setfuncs(L, functions, 0);
}

int api_push_outcome(lua_State *L, bool succeeded, const Error *error)
{
    if (succeeded)
        lua_pushboolean(L, true);
    else
        lua_pushnil(L);
    if (!error) return 1;
    lua_pushfstring(L, "%s%s%s", error->place, error->place[0] ? ": " : "", error->message);
    return 2;
}

const Image *api_image(lua_State *L, const char *name)
{
    Error error;
    const Image *image = images_get(game_of(L)->renderer.images, name, &error);
    if (!image) script_raise(L, &error);
    return image;
}

void api_define_class(lua_State *L, const char *name, const luaL_Reg *methods,
                      const luaL_Reg *metamethods)
{
    script_push_sealed_metatable(L, name);
    luaL_setfuncs(L, metamethods, 0);
    if (methods) {
        api_push_functions(L, methods);
        lua_setfield(L, -2, "__index");
    }
    lua_setfield(L, LUA_REGISTRYINDEX, name);
}

void api_open(lua_State *L)
{
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    luaL_getsubtable(L, -1, "troupe");
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        TABLES[i].push(L);
        lua_pushvalue(L, -1);
        lua_setglobal(L, TABLES[i].name);
        lua_setfield(L, -2, TABLES[i].name);
    }
    lua_pop(L, 2);
}
