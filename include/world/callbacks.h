// Calling components. An error abandons only that call, and is reported under the component's name.
#pragma once

#include "world/world.h"

// Opens a frame: what was created up to now will start in it.
void callbacks_begin_frame(World *world);

// Each is a whole pass, by actor id and then by key.
void callbacks_start(lua_State *L);
// From a native `start` hook: the waiting components from `first` on start in this pass too.
void callbacks_start_with_others(World *world, size_t first);
void callbacks_tick(lua_State *L, Tick tick);
// Without `scripts_too`, only native components are told.
void callbacks_destroy(lua_State *L, const ComponentList *components, bool scripts_too);

// A pass of one of the input callbacks. Its arguments are the top `argument_count` values, at most
// eight, and are popped.
void callbacks_announce(lua_State *L, Tick tick, int argument_count);

// For a callback that has no pass: shows `notice` each component that has come to have it since the
// last call. `notice` must not use Lua.
void callbacks_notice_new(lua_State *L, Tick tick, void (*notice)(const Component *component));

// Calls `callback(self, ...)` on each started and enabled Lua component of an actor, by key. The
// arguments are the top `argument_count` values, and are popped.
void callbacks_broadcast(lua_State *L, Actor *actor, const char *callback, int argument_count);

// Whether callbacks_broadcast might find that callback on the actor. Runs no script.
bool callbacks_might_answer(lua_State *L, const Actor *actor, const char *callback);

// Reports the script's last failure as that of whoever is running.
void callbacks_report_failure(lua_State *L);

// Calls the function below the top `argument_count` values on behalf of `caller`, who then owns
// its draws and its error. Returns false after an error.
bool callbacks_call_as(lua_State *L, Caller caller, int argument_count);
