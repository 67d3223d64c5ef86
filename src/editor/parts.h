// What the editor's window and the bindings for its scripts share.
//
// The scripts get those as the module "native", which lua/native.lua describes.
#pragma once

#include "base/json.h"
#include "input/devices.h"
#include "platform/folder_watch.h"
#include "render/inspection.h"
#include "router.h"
#include "script/fields.h"

struct Editor {
    Workshop workshop;
    Vfs *vfs; // The game's, for its files and for thumbnails, but with the editor's own limits.
    Config config;
    Engine *engine;
    FolderWatch *watch;
    Devices devices;
    Router router;
    ARRAY(Session *) sessions;
    Map pictures; // Images by name, which sessions draw to.

    float pixels_per_point;
    bool close_requested; // Until a script asks.
    bool busy;            // A script wants the next update to come on time.

    // Bindings keep here what they would otherwise own while Lua can raise an error.
    Text text, other_text;
    Bytes bytes;
    JsonFile json;
    StringList names;
    Map owners;
    ARRAY(Footprint) footprints;
};

// Upvalue 1 of every binding.
static inline Editor *editor_of(lua_State *L)
{
    return lua_touserdata(L, lua_upvalueindex(1));
}

extern const luaL_Reg WINDOW_FUNCTIONS[], FILE_FUNCTIONS[], JSON_FUNCTIONS[], SESSION_FUNCTIONS[];
extern const luaL_Reg SESSION_METHODS[], VIEW_METHODS[];
extern const char SESSION_CLASS[];

// Argument 1, which must not have been closed.
Session *arg_session(lua_State *L);
// The live actor with the id at a stack index, or NULL.
Actor *arg_session_actor(lua_State *L, const Session *session, int index);

// Pushes the value of a JSON text as lua/json.lua describes it, or nil and a message.
int push_parsed(lua_State *L, const char *path, const char *text, size_t size);
// Pushes nil and the error as one line.
int push_failure(lua_State *L, const Error *error);

void picture_destroy(void *image);

// Pops a value onto the end of the array under it.
static inline void append_item(lua_State *L)
{
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}
