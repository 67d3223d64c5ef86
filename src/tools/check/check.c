#include "checker.h"
#include "scripts.h"

// The engine stands ready with its API, so that each part can ask it what is true.
static void check_with_engine(lua_State *L, void *context)
{
    Checker *checker = context;
    checker->L = L;
    files_list(checker);
    check_input_config(checker);
    check_declared_canvases(checker);
    check_scripts(checker);
    check_first_scene(checker);
    check_actors(checker);
    check_mods(checker);
    check_icon(checker);
    check_media(checker);
    check_maps(checker);
    check_config_keys(checker);
    files_trace(checker);
    check_unused_types(checker);
}

static bool run_engine(Checker *checker, Host *host, Error *error)
{
    HostOptions host_options = {.headless = true, .thread_count = 1};
    if (!host_open(host, &checker->config, host_options, error)) return false;
    EngineOptions options = {.vfs = checker->vfs,
                             .config = &checker->config,
                             .trusted = vfs_is_trusted(checker->vfs),
                             .inert = true};
    Engine *engine = engine_start(host, &options);
    checker->game = &engine->game;
    checker->sound = &host->sound;
    bool finished = script_enter(engine->game.script, check_with_engine, checker);
    if (!finished) error_set(error, "%s", engine->game.script->failure.error.message);
    engine_destroy(engine);
    return finished;
}

Findings check_game(Vfs *vfs)
{
    Checker checker = {.vfs = vfs, .config = config_default()};
    check_configs(&checker);
    Host host;
    Error error;
    if (!run_engine(&checker, &host, &error)) {
        GameFile *config = checker_file(&checker, "game.config");
        config->vital = true;
        note(&checker, (Site){.file = config, .harm = HARM_BREAKS},
             "the check could not be finished: %s", error.message);
    }
    host_close(&host);

    Findings findings = notes_settle(&checker);
    scripts_free(&checker);
    files_free(&checker);
    map_free(&checker.lookups, NULL);
    map_free(&checker.natives_in_use, NULL);
    arena_free(&checker.arena);
    return findings;
}
