// Everything that a script can affect in one run. Bindings and native components reach it from any
// Lua thread; the engine owns it.
#pragma once

#include "assets/file_access.h"
#include "audio/audio.h"
#include "input/input.h"
#include "physics/layers.h"
#include "physics/physics.h"
#include "render/renderer.h"
#include "world/world.h"

typedef struct {
    Physics *world; // NULL until the first Rigidbody starts.
    CollisionLayers layers;
    Vec2 gravity;
    bool show_outlines;
} GamePhysics;

typedef struct {
    const Vfs *vfs;
    const Config *config;
    const FileAccess *files;
    Window *window;  // NULL when headless.
    bool repeatable; // Headless or replayed: nothing that scripts see may depend on real time.

    int64_t frame;
    bool slept; // Application.Sleep was called in this update.

    Input input;
    KeyNames key_names;
    Renderer renderer;
    Audio *audio;
    struct Beats *beats;
    struct AssetStore *asset_store;
    size_t particle_slots; // Held by all particle systems together.
    GamePhysics physics;
    Script *script;
    World world;
} Game;

static inline Game *game_of(lua_State *L)
{
    return script_of(L)->game;
}

static inline World *world_of(lua_State *L)
{
    return &game_of(L)->world;
}

// The owner of a draw request made now.
static inline DrawOwner game_draw_owner(const Game *game)
{
    const Component *caller = game->world.caller.component;
    return caller ? (DrawOwner){caller->actor->handle, caller->actor->name->text} : (DrawOwner){0};
}
