// Everything that a script can affect in one run. Bindings and native components reach it from any
// Lua thread; the engine owns it.
#pragma once

#include "assets/file_access.h"
#include "audio/audio.h"
#include "input/input.h"
#include "physics/layers.h"
#include "physics/physics.h"
#include "platform/browser.h"
#include "platform/workers.h"
#include "render/renderer.h"
#include "world/camera_rig.h"
#include "world/world.h"

typedef struct {
    Physics *world; // NULL until the first Rigidbody starts.
    CollisionLayers layers;
    Vec2 gravity;
    bool show_outlines;
    List bodies;                     // The Rigidbodies that have one.
    ARRAY(struct NestedBody) nested; // Scratch.
} GamePhysics;

typedef struct {
    const Vfs *vfs;
    const Config *config;
    const Limits *limits;
    const FileAccess *files;
    Workers *workers;
    Window *window;   // NULL when headless.
    Browser *browser; // The same.
    bool repeatable;  // Headless or replayed: the engine's own work must not show real time.

    const char *(*phase_name)(size_t phase); // Each phase of a frame in order, then NULL.

    int64_t frame;
    bool restarting; // Application.Restart was called.
    bool slept;      // Application.Sleep was called in this update.

    Input input;
    KeyNames key_names;
    Renderer renderer;
    CameraRig camera_rig;
    Audio *audio;
    struct Beats *beats;
    struct Tweens *tweens;
    struct Sprites *sprites;
    struct Ui *ui; // NULL until a script uses it.
    struct MapStore *maps;
    struct Net *net;
    struct AssetStore *asset_store;
    size_t particle_slots; // Held by all particle systems together.
    GamePhysics physics;
    Script *script;
    struct Swap *swap;               // NULL unless scripts can be reloaded.
    struct Determinism *determinism; // NULL unless the run is recorded, replayed or tested.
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
    const Component *component = game->world.caller.component;
    const Actor *actor = calling_actor(&game->world);
    if (!actor) return (DrawOwner){0};
    return (DrawOwner){actor->handle, actor->name->text,
                       component ? component->serial : ~(uint32_t)actor->id, false};
}

// How many frames of game time pass in this frame for an actor, or for the game if that is NULL.
static inline double game_step(const Game *game, const Actor *actor)
{
    return actor && actor->exempt ? 1 : game_time_step(&game->world.time);
}

// The same in seconds.
static inline double game_delta(const Game *game, const Actor *actor)
{
    return game_step(game, actor) / game->config->updates_per_second;
}
