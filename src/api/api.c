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
    {.name = "Debug", .push = api_push_debug},
    {.name = "Event", .push = api_push_event},
    {.name = "Image", .push = api_push_image},
    {.name = "Input", .push = api_push_input},
    {.name = "Physics", .push = api_push_physics},
    {.name = "Scene", .push = api_push_scene},
    {.name = "Text", .push = api_push_text},
    {.name = "Vector2", .push = api_push_vector2},
};

void api_push_functions(lua_State *L, const luaL_Reg *functions)
{
    lua_newtable(L);
    luaL_setfuncs(L, functions, 0);
}

void api_open(lua_State *L)
{
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        TABLES[i].push(L);
        lua_setglobal(L, TABLES[i].name);
    }
}
