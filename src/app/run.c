// Setting a run up, and taking it down.
#include "run.h"

#include "app/commands.h"
#include "app/game_files.h"
#include "render/window_icon.h"

enum { LARGEST_TRACE_MB = 256 };

static void greet(void *devices, Input *input)
{
    devices_greet(devices, input);
    devices_tell_of_window(devices, input);
}

bool run_open_host(Run *run, Error *error)
{
    const Options *options = run->options;
    HostOptions host_options = {.headless = options->headless,
                                .vsync = !options->uncapped,
                                .thread_count = options->thread_count};
    if (!host_open(&run->host, &run->config, host_options, error)) return false;
    if (options->headless && !options->screenshots.count) screen_mark_unseen(run->host.screen);
    const char *icon = options->headless ? NULL : run->config.icon;
    if (icon && !window_icon_set(run->host.window, run->vfs, icon, error))
        report_warning(error->place, "the window has no icon: %s", error->message);
    if (options->fullscreen || run->config.fullscreen)
        window_set_fullscreen(run->host.window, true);
    return true;
}

void run_close_host(Run *run)
{
    panel_free(&run->profiler.panel);
    panel_free(&run->watching.banner.panel);
    if (run->devices.window) devices_close(&run->devices);
    host_close(&run->host);
}

bool run_start_playing(Run *run, Error *error)
{
    const Options *options = run->options;
    free(run->save_directory);
    run->save_directory = options->save_directory ? mem_copy_string(options->save_directory)
                                                  : config_save_directory(&run->config, run->vfs);
    EngineOptions engine_options = {
        .vfs = run->vfs,
        .config = &run->config,
        .scene = options->scene,
        .save_directory = run->save_directory,
        .has_seed = options->has_seed,
        .seed = options->seed,
        .strict = options->strict,
        .trusted = options->trusted,
        .debug_physics = options->debug_physics,
        .repeatable = options->headless,
        .network = options->no_network ? NET_OFF : NET_LIVE,
        .reloadable = options->watch,
    };
    PlaythroughOptions play_options = {
        .engine = engine_options,
        .source = options->replay ? &run->replay : NULL,
        .record = options->record != NULL,
        .record_path = options->record,
        .greet = options->headless || options->replay ? NULL : greet,
        .context = &run->devices,
    };
    return party_start(&run->party, &play_options, error);
}

bool run_read_config(Run *run, Config *config, Error *error)
{
    Limits limits = *vfs_limits(run->vfs);
    vfs_set_limits(run->vfs, &run->options->limits);
    if (config_load(config, run->vfs, error)) return true;
    config_free(config);
    *config = config_default();
    vfs_set_limits(run->vfs, &limits);
    return false;
}

static bool start(Run *run, Error *error)
{
    const Options *options = run->options;
    if (!(run->vfs = game_files_open(options, error))) return false;
    if (options->watch) watching_open(&run->watching, run->vfs, options);
    bool has_config = run_read_config(run, &run->config, error);
    if (!has_config && !options->watch) return false;
    if (!has_config) watching_note_refusal(&run->watching, error);

    size_t trace_size = megabytes(MIN(options->limits.file_size_mb, LARGEST_TRACE_MB));
    return (!options->replay || replay_load(&run->replay, options->replay, error)) &&
           outputs_open(&run->outputs, options, error) &&
           (!options->profile ||
            trace_open(&run->profiler.trace, options->profile, trace_size, error)) &&
           run_open_host(run, error) && (!has_config || run_start_playing(run, error));
}

static void finish(Run *run)
{
    run_close_host(run);
    watching_close(&run->watching);
    replay_free(&run->replay);
    free(run->save_directory);
    config_free(&run->config);
    vfs_close(run->vfs);
}

void run_show_window(Run *run)
{
    window_show(run->host.window);
    if (!run->devices.window) devices_open(&run->devices, run->host.window);
}

int run_game(const Options *options)
{
    system_catch_interrupts();
    Run run = {.options = options};
    run.party = (Party){.options = options, &run.host, &run.devices, &run.play};
    Error error;
    int exit_code = EXIT_FAILURE;
    if (start(&run, &error)) {
        (options->headless ? run_headless : run_in_window)(&run);
        if (run.play.engine && !run.failed) exit_code = engine_exit_code(run.play.engine);
        if (!run.play.engine && run.party.over) exit_code = EXIT_SUCCESS;
    } else {
        report(&error);
    }
    if (!outputs_close(&run.outputs)) exit_code = EXIT_FAILURE;
    if (!profiler_close(&run.profiler)) exit_code = EXIT_FAILURE;
    if (!party_finish(&run.party)) exit_code = EXIT_FAILURE;
    finish(&run);
    return exit_code;
}
