#include "tables.h"

static Camera *camera_of(lua_State *L)
{
    return &game_of(L)->renderer.camera;
}

static int set_position(lua_State *L)
{
    camera_of(L)->position = arg_xy(L, 1);
    return 0;
}

static int get_position_x(lua_State *L)
{
    lua_pushnumber(L, camera_of(L)->position.x);
    return 1;
}

static int get_position_y(lua_State *L)
{
    lua_pushnumber(L, camera_of(L)->position.y);
    return 1;
}

static int set_zoom(lua_State *L)
{
    camera_of(L)->zoom = arg_float(L, 1);
    return 0;
}

static int get_zoom(lua_State *L)
{
    lua_pushnumber(L, camera_of(L)->zoom);
    return 1;
}

static const luaL_Reg FUNCTIONS[] = {
    {"SetPosition", set_position},
    {"GetPositionX", get_position_x},
    {"GetPositionY", get_position_y},
    {"SetZoom", set_zoom},
    {"GetZoom", get_zoom},
    {0},
};

void api_push_camera(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
