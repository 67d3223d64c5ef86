// Each of these pushes one of the API's tables.
#pragma once

#include "script/values.h"
#include "world/game.h"

void api_push_actor(lua_State *L);
void api_push_application(lua_State *L);
void api_push_assets(lua_State *L);
void api_push_audio(lua_State *L);
void api_push_camera(lua_State *L);
void api_push_debug(lua_State *L);
void api_push_event(lua_State *L);
void api_push_image(lua_State *L);
void api_push_input(lua_State *L);
void api_push_physics(lua_State *L);
void api_push_scene(lua_State *L);
void api_push_text(lua_State *L);
void api_push_vector2(lua_State *L);

// Pushes a table of functions. The list ends with {0}.
void api_push_functions(lua_State *L, const luaL_Reg *functions);
