// Starting and ending a run. frame.c has what happens in between.
#include "engine/engine.h"

#include "api/api.h"
#include "components/components.h"
#include "components/physics_world.h"
#include "components/sprites.h"
#include "input/actions.h"
#include "render/canvases.h"
#include "script/library.h"
#include "ui/ui.h"
#include "world/asset_store.h"
#include "world/beats.h"
#include "world/map_store.h"
#include "world/scene.h"
#include "world/swap.h"
#include "world/tween.h"
#include "world/types.h"

static void seed_random(lua_State *L, int64_t seed)
{
    lua_getglobal(L, "math");
    lua_getfield(L, -1, "randomseed");
    lua_pushinteger(L, seed);
    lua_call(L, 1, 0);
    lua_pop(L, 1);
}

static bool request_first_scene(lua_State *L, const EngineOptions *options, Error *error)
{
    if (options->scene) return scene_request(L, options->scene, error);
    const JsonFile *file = options->config->mod_with_scene;
    if (!file) file = &options->config->game;
    const cJSON *name = options->config->initial_scene;
    if (!name) return json_fail(file, file->root, error, "initial_scene unspecified");
    return scene_request(L, name->valuestring, error) || json_locate(file, name, error);
}

static _Noreturn void fail_to_start(lua_State *L, const Error *error)
{
    report(error);
    script_of(L)->failure.error = *error;
    script_of(L)->failed = true;
    script_stop(L, EXIT_FAILURE);
}

static void load_game(lua_State *L, void *context)
{
    Engine *engine = context;
    Game *game = &engine->game;
    Error error;
    if (!engine->options.inert &&
        !actions_load(&game->input, game->files, &game->key_names, &error))
        fail_to_start(L, &error);
    library_open(L, &engine->files);
    api_open(L);
    if (engine->options.inert) return;
    if (game->determinism) determinism_install(L);
    if (engine->options.has_seed || game->determinism) seed_random(L, engine->options.seed);
    if (engine->options.reloadable) swap_install(L);
    if (!canvases_create_declared(&game->renderer, &error)) fail_to_start(L, &error);
    types_load_all(L);
    if (!request_first_scene(L, &engine->options, &error)) fail_to_start(L, &error);
    scene_change(L);
}

Engine *engine_start(Host *host, const EngineOptions *options)
{
    Engine *engine = mem_alloc(sizeof *engine);
    engine->options = *options;
    engine->options.reloadable &= !options->deterministic;
    engine->files =
        (FileAccess){options->vfs, options->save_directory, options->trusted, &host->saved};

    Game *game = &engine->game;
    game->vfs = options->vfs;
    game->config = options->config;
    game->limits = vfs_limits(options->vfs);
    game->files = &engine->files;
    game->window = host->window;
    game->browser = host->window ? &host->browser : NULL;
    game->workers = host->workers;
    game->phase_name = engine_phase_name;
    game->repeatable = options->repeatable || options->deterministic;
    key_names_init(&game->key_names);
    renderer_init(&game->renderer, host->screen, game->vfs, game->config);
    game->renderer.workers = host->workers;
    game->audio = audio_create(&host->sound, game->vfs, game->config->updates_per_second);
    game->net =
        net_create(game->config->network ? options->network : NET_OFF, options->net_journal);
    physics_world_init(game, options->debug_physics);
    game->script = script_create(game, game->limits, options->strict);
    if (options->deterministic)
        game->determinism = determinism_create(game->script, options->clock, options->seed);
    world_init(&game->world, game->vfs, NATIVE_TYPES);

    script_enter(game->script, load_game, engine);
    return engine;
}

void engine_destroy(Engine *engine)
{
    if (!engine) return;
    Game *game = &engine->game;
    script_report_repeats(game->script);
    asset_store_destroy(game->asset_store);
    net_destroy(game->net);
    beats_destroy(game->beats);
    ui_destroy(game->ui);
    tweens_destroy(game->tweens);
    world_free(&game->world);
    sprites_destroy(game->sprites);
    map_store_destroy(game->maps);
    physics_world_free(game);
    script_destroy(game->script);
    swap_destroy(game->swap);
    determinism_destroy(game->determinism);
    audio_destroy(game->audio);
    renderer_free(&game->renderer);
    key_names_free(&game->key_names);
    input_free(&game->input);
    free(engine);
}

bool engine_stopped(const Engine *engine)
{
    return engine->game.script->stopped;
}

int engine_exit_code(const Engine *engine)
{
    return engine->game.script->exit_code;
}
