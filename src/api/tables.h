// What the files of the API share.
#pragma once

#include "script/values.h"
#include "world/game.h"

// Each of these pushes one of the API's tables.
void api_push_actor(lua_State *L);
void api_push_application(lua_State *L);
void api_push_assets(lua_State *L);
void api_push_audio(lua_State *L);
void api_push_camera(lua_State *L);
void api_push_canvas(lua_State *L);
void api_push_debug(lua_State *L);
void api_push_draw(lua_State *L);
void api_push_event(lua_State *L);
void api_push_image(lua_State *L);
void api_push_input(lua_State *L);
void api_push_net(lua_State *L);
void api_push_paths(lua_State *L);
void api_push_physics(lua_State *L);
void api_push_matrix(lua_State *L);
void api_push_mods(lua_State *L);
void api_push_rect(lua_State *L);
void api_push_save(lua_State *L);
void api_push_scene(lua_State *L);
void api_push_table(lua_State *L);
void api_push_text(lua_State *L);
void api_push_time(lua_State *L);
void api_push_timer(lua_State *L);
void api_push_tween(lua_State *L);
void api_push_ui(lua_State *L);
void api_push_vector2(lua_State *L);
void api_push_wait(lua_State *L);

// The handle of a timer or coroutine.
void api_push_routine(lua_State *L, Handle routine);

// Pushes true or nil, then the error as a message unless it is NULL. Returns how many that makes.
int api_push_outcome(lua_State *L, bool succeeded, const Error *error);

// Loads the image if need be, or raises an error.
const Image *api_image(lua_State *L, const char *name);

// Registers a sealed metatable for luaL_setmetatable. `methods` may be NULL.
void api_define_class(lua_State *L, const char *name, const luaL_Reg *methods,
                      const luaL_Reg *metamethods);

// Pushes a table of functions. The list ends with {0}.
void api_push_functions(lua_State *L, const luaL_Reg *functions);
