// One frame, as a list of phases. docs/frame-order.md is this list in words.
#include "components/physics_world.h"
#include "components/sprites.h"
#include "engine/engine.h"
#include "render/canvases.h"
#include "ui/ui.h"
#include "world/asset_store.h"
#include "world/beats.h"
#include "world/callbacks.h"
#include "world/camera_area.h"
#include "world/events.h"
#include "world/input_callbacks.h"
#include "world/map_store.h"
#include "world/naps.h"
#include "world/net_events.h"
#include "world/removal.h"
#include "world/scene.h"
#include "world/scheduler.h"
#include "world/stopwatch.h"
#include "world/tasks.h"
#include "world/tween.h"

static bool stays_on_screen(Handle owner, const void *context)
{
    const World *world = context;
    const Actor *actor = pool_get(&world->actors, owner);
    return actor && !actor->destroyed && is_paused(world, actor);
}

static void start_frame(lua_State *L)
{
    Game *game = game_of(L);
    World *world = &game->world;
    Renderer *renderer = &game->renderer;
    game->slept = false;
    if (world->next_scene) world->time.next.paused = false;
    game_time_begin_frame(&world->time, game->frame == 0);
    callbacks_begin_frame(world);

    if (game->config->interpolate && game->frame > 0 && !world->next_scene)
        history_record(&renderer->history, &renderer->queue, &renderer->camera);
    else
        history_forget(&renderer->history);
    if (world->time.pace.paused)
        draw_queue_hold(&renderer->queue, stays_on_screen, world);
    else
        draw_queue_clear(&renderer->queue);
    map_store_collect(game);
    canvases_begin_update(renderer);
}

static void take_input(lua_State *L)
{
    Game *game = game_of(L);
    input_begin_update(&game->input);
    if (game->ui) ui_begin_update(game->ui);
}

static void update(lua_State *L)
{
    callbacks_tick(L, TICK_UPDATE);
}

static void run_timers(lua_State *L)
{
    tweens_run(L);
    scheduler_run(L);
}

static void survey_view(lua_State *L)
{
    sprites_queue(L);
    camera_area_update(L);
}

static void late_update(lua_State *L)
{
    callbacks_tick(L, TICK_LATE_UPDATE);
}

static const struct {
    const char *name;
    void (*run)(lua_State *L);
} PHASES[] = {
    {.name = "frame_start", .run = start_frame},
    {.name = "input", .run = take_input},
    {.name = "network", .run = net_events_publish},
    {.name = "assets", .run = asset_store_update},
    {.name = "scene_change", .run = scene_change},
    {.name = "start", .run = callbacks_start},
    {.name = "input_callbacks", .run = input_callbacks_run},
    {.name = "update", .run = update},
    {.name = "timers", .run = run_timers},
    {.name = "beats", .run = beats_run},
    {.name = "late_update", .run = late_update},
    {.name = "camera", .run = camera_rig_update},
    {.name = "camera_area", .run = survey_view},
    {.name = "removals", .run = removals_run},
    {.name = "subscriptions", .run = events_apply_changes},
    {.name = "physics", .run = physics_world_step},
    {.name = "frame_end", .run = naps_update},
};

_Static_assert(COUNT_OF(PHASES) <= ENGINE_MAX_PHASES, "phase_times must hold every phase");

const char *engine_phase_name(size_t phase)
{
    return phase < COUNT_OF(PHASES) ? PHASES[phase].name : NULL;
}

static void finish_ui(Game *game)
{
    ui_end_update(game->ui, game->window);
    const char *sound = ui_sound(game->ui);
    Error error; // UI.SetTheme has loaded it once, so a failure now is only silence.
    Clip *clip = *sound ? audio_clip(game->audio, sound, &error) : NULL;
    if (clip) audio_play_cue(game->audio, clip);
}

static void run_frame(lua_State *L, void *context)
{
    Engine *engine = context;
    Game *game = &engine->game;
    Nanoseconds start = engine->update_start = clock_now();
    for (size_t i = 0; i < COUNT_OF(PHASES); i++) {
        PHASES[i].run(L);
        tasks_run(L, i);
        if (game->world.stopwatch) stopwatch_next_phase(game->world.stopwatch);
        Nanoseconds end = clock_now();
        engine->phase_times[i] = end - start;
        start = end;
    }
    sprites_requeue(L);
    canvases_finish_update(&game->renderer);
    if (game->ui) finish_ui(game);
    audio_advance(game->audio);
    game->frame++;
    engine->update_end = clock_now();
}

bool engine_update(Engine *engine)
{
    return script_enter(engine->game.script, run_frame, engine);
}
