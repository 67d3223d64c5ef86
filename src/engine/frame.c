// One frame, as a list of phases. docs/frame-order.md is this list in words.
#include "components/physics_world.h"
#include "engine/engine.h"
#include "world/asset_store.h"
#include "world/beats.h"
#include "world/callbacks.h"
#include "world/camera_area.h"
#include "world/events.h"
#include "world/input_callbacks.h"
#include "world/removal.h"
#include "world/scene.h"

static void take_input(lua_State *L)
{
    input_begin_update(&game_of(L)->input);
}

static void update(lua_State *L)
{
    callbacks_tick(L, TICK_UPDATE);
}

static void late_update(lua_State *L)
{
    callbacks_tick(L, TICK_LATE_UPDATE);
}

static const struct {
    const char *name;
    void (*run)(lua_State *L);
} PHASES[] = {
    {.name = "input", .run = take_input},
    {.name = "assets", .run = asset_store_update},
    {.name = "scene_change", .run = scene_change},
    {.name = "start", .run = callbacks_start},
    {.name = "input_callbacks", .run = input_callbacks_run},
    {.name = "update", .run = update},
    {.name = "beats", .run = beats_run},
    {.name = "late_update", .run = late_update},
    {.name = "camera_area", .run = camera_area_update},
    {.name = "removals", .run = removals_run},
    {.name = "subscriptions", .run = events_apply_changes},
    {.name = "physics", .run = physics_world_step},
};

_Static_assert(COUNT_OF(PHASES) <= ENGINE_MAX_PHASES, "phase_times must hold every phase");

const char *engine_phase_name(size_t phase)
{
    return phase < COUNT_OF(PHASES) ? PHASES[phase].name : NULL;
}

static void run_frame(lua_State *L, void *context)
{
    Engine *engine = context;
    Game *game = &engine->game;
    game->slept = false;
    draw_queue_clear(&game->renderer.queue);
    callbacks_begin_frame(&game->world);

    Nanoseconds start = clock_now();
    for (size_t i = 0; i < COUNT_OF(PHASES); i++) {
        PHASES[i].run(L);
        Nanoseconds end = clock_now();
        engine->phase_times[i] = end - start;
        start = end;
    }
    audio_advance(game->audio);
    game->frame++;
}

bool engine_update(Engine *engine)
{
    return script_enter(engine->game.script, run_frame, engine);
}
