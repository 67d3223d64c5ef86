#include "app/run.h"

#include <string.h>

#include "app/game_files.h"
#include "input/devices.h"
#include "outputs.h"
#include "party.h"
#include "platform/pacer.h"
#include "profiler.h"
#include "render/window_icon.h"
#include "replay/playthrough.h"
#include "watching.h"

// However slow the updates, the window answers this often.
#define LONGEST_WAIT (50 * NANOSECONDS_PER_MILLISECOND)

enum { LARGEST_TRACE_MB = 256 };

typedef struct {
    const Options *options;
    Vfs *vfs;
    Config config;
    char *save_directory;
    Replay replay;
    Outputs outputs;
    Host host;
    Devices devices;
    Playthrough play; // Under --watch it has no engine while the configs cannot be read.
    Party party;
    bool lacks_input; // Another player's, so the last update did not run.
    Watching watching;
    Profiler profiler;
    bool failed, abandoned; // Under --watch: a file could not be written; it cannot go on.
} Run;

static void greet(void *devices, Input *input)
{
    devices_greet(devices, input);
}

static bool open_host(Run *run, Error *error)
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

static void close_host(Run *run)
{
    panel_free(&run->profiler.panel);
    panel_free(&run->watching.banner.panel);
    if (run->devices.window) devices_close(&run->devices);
    host_close(&run->host);
}

static bool start_playing(Run *run, Error *error)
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

// On failure the game keeps the configs and the limits that it had.
static bool read_config(Run *run, Config *config, Error *error)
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
    bool has_config = read_config(run, &run->config, error);
    if (!has_config && !options->watch) return false;
    if (!has_config) watching_note_refusal(&run->watching, error);

    size_t trace_size = megabytes(MIN(options->limits.file_size_mb, LARGEST_TRACE_MB));
    return (!options->replay || replay_load(&run->replay, options->replay, error)) &&
           outputs_open(&run->outputs, options, error) &&
           (!options->profile ||
            trace_open(&run->profiler.trace, options->profile, trace_size, error)) &&
           open_host(run, error) && (!has_config || start_playing(run, error));
}

static void finish(Run *run)
{
    close_host(run);
    watching_close(&run->watching);
    replay_free(&run->replay);
    free(run->save_directory);
    config_free(&run->config);
    vfs_close(run->vfs);
}

static void show_window(Run *run)
{
    window_show(run->host.window);
    if (!run->devices.window) devices_open(&run->devices, run->host.window);
}

static bool need_the_same_window(const Config *a, const Config *b)
{
    return a->resolution.width == b->resolution.width &&
           a->resolution.height == b->resolution.height && strcmp(a->title, b->title) == 0 &&
           a->window_scale == b->window_scale && a->integer_scale == b->integer_scale &&
           a->fullscreen == b->fullscreen;
}

// As if the command had been given again, but in the same window if that still suits.
static void start_again(Run *run)
{
    Config config;
    Error error;
    if (!read_config(run, &config, &error)) {
        watching_note_refusal(&run->watching, &error);
        return;
    }
    report_note(vfs_root(run->vfs), "the game starts again");
    run->failed |= !playthrough_finish(&run->play);
    bool keeps_window = need_the_same_window(&run->config, &config);
    config_free(&run->config);
    run->config = config;
    watching_note_start(&run->watching);

    window_show_cursor(run->host.window, true);
    if (!keeps_window) close_host(run);
    if ((!keeps_window && !open_host(run, &error)) || !start_playing(run, &error)) {
        report(&error);
        run->failed = run->abandoned = true;
        return;
    }
    if (!run->host.window) return;
    if (!keeps_window) show_window(run);
    if (!run->options->replay) devices_greet(&run->devices, &run->play.engine->game.input);
}

// Under --watch, an error that stops the game does not end the run.
static bool is_waiting(const Run *run)
{
    return run->options->watch && (!run->play.engine || run->play.engine->game.script->failed);
}

// The run's frames are counted across Application.Restart, for --frames, replays and screenshots.
static bool is_over(const Run *run)
{
    const Options *options = run->options;
    if (run->abandoned || system_interrupted()) return true;
    if (is_waiting(run)) return false;
    bool ends_with_recording = options->headless && options->frames == INT64_MAX;
    return run->party.over || engine_stopped(run->play.engine) ||
           run->party.frames_before + run->play.frames >= options->frames ||
           (ends_with_recording && playthrough_is_past_end(&run->play));
}

static bool has_picture(const Run *run)
{
    return !run->party.over && !engine_stopped(run->play.engine);
}

// Returns whether the game was started again.
static bool follow_changes(Run *run, bool restart_requested)
{
    if (!run->options->watch) return false;
    bool restarts = watching_poll(&run->watching, run->play.engine) || restart_requested;
    if (restarts) start_again(run);
    if (!run->abandoned) watching_review(&run->watching, run->play.engine);
    return restarts;
}

// Returns whether the frame was completed.
static bool update(Run *run)
{
    if (playthrough_is_past_end(&run->play) && run->play.frames == run->replay.frame_count)
        report_note(run->replay.path, "the recording is over; the game goes on with no input");
    if ((run->lacks_input = !party_begin_frame(&run->party))) return false;
    profiler_before_update(&run->profiler, run->play.engine);
    if (!playthrough_update(&run->play)) return false;
    profiler_after_update(&run->profiler, run->play.engine, run->play.frames - 1);
    outputs_after_update(&run->outputs, run->play.engine);
    return true;
}

static void repaint_panels(Run *run)
{
    party_repaint(&run->party);
    profiler_repaint(&run->profiler, run->host.screen, run->vfs);
    banner_repaint(&run->watching.banner, run->host.screen, run->vfs);
}

static void present(Run *run)
{
    party_show(&run->party);
    profiler_show(&run->profiler);
    banner_show(&run->watching.banner);
    screen_present(run->host.screen);
}

static void draw(Run *run, Target target, float fraction)
{
    if (target == TARGET_WINDOW) repaint_panels(run);
    Nanoseconds start = clock_now();
    int batches = renderer_draw_between(&run->play.engine->game.renderer, target, fraction);
    Nanoseconds drawn = clock_now();
    if (target == TARGET_WINDOW) present(run);
    // With vsync, presenting is mostly waiting, which is not the frame's cost.
    stats_add_draw(&run->outputs.stats, (run->options->uncapped ? clock_now() : drawn) - start,
                   batches);
    profiler_after_draw(&run->profiler, start, drawn, batches);
}

// A game that has stopped in mid-frame has no picture.
static void wait_for_change(Run *run, bool redraw)
{
    if (run->host.window && (redraw || run->watching.banner.changed)) {
        repaint_panels(run);
        screen_begin(run->host.screen, TARGET_WINDOW, (Color){24, 24, 28, 255});
        screen_end(run->host.screen);
        present(run);
    }
    clock_sleep(LONGEST_WAIT);
}

// Runs the updates that are due, and returns whether there were any.
static bool catch_up(Run *run, Pacer *pacer)
{
    int due = run->options->uncapped ? 1 : pacer_take_due(pacer, clock_now());
    for (int i = 0; i < due && !is_over(run) && update(run); i++) {
        // A game that sleeps means to be slow: show its frame, and do not make up the time.
        if (!run->play.engine->game.slept) continue;
        pacer->next = MAX(pacer->next, clock_now());
        break;
    }
    // Time lost to waiting is not made up, so the machine that was ahead stays back.
    pacer->next = due > 0 && run->lacks_input ? clock_now() : pacer->next + run->party.waited;
    run->party.waited = 0;
    return due > 0;
}

// As fast as it can, until the game takes to the network.
static void play_headless(Run *run)
{
    Pacer pacer = pacer_start(run->config.updates_per_second, clock_now());
    for (; !is_over(run); follow_changes(run, false)) {
        int64_t before = run->outputs.frames;
        if (is_waiting(run))
            wait_for_change(run, false);
        else if (!party_needs_pace(&run->party))
            update(run);
        else if (!catch_up(run, &pacer))
            party_sleep(&run->party, MIN(pacer.next - clock_now(), LONGEST_WAIT));
        if (run->outputs.frames > before && has_picture(run) &&
            (run->options->stats || profiler_is_on(&run->profiler)))
            draw(run, TARGET_NOWHERE, 1);
    }
}

static WindowRequests poll_window(Run *run)
{
    Input *input = run->options->replay || is_waiting(run) ? NULL : party_input(&run->party);
    Letterbox letterbox = screen_letterbox(run->host.screen);
    WindowRequests requests = devices_poll(&run->devices, &letterbox, input);
    if (requests.profiler) profiler_toggle(&run->profiler);
    requests.redraw |= requests.profiler;
    return requests;
}

// Until the run is over or the game starts again. Returns false if the window was closed.
static bool play_from_start(Run *run)
{
    bool interpolates = run->config.interpolate && !run->options->uncapped;
    Nanoseconds next_picture = interpolates ? 0 : INT64_MAX; // With no update to prompt it.
    Pacer pacer = pacer_start(run->config.updates_per_second, clock_now());

    while (!is_over(run)) {
        WindowRequests requests = poll_window(run);
        if (requests.close) return false;
        if (follow_changes(run, requests.restart)) break;
        if (is_waiting(run)) {
            wait_for_change(run, requests.redraw);
            continue;
        }

        bool updated = catch_up(run, &pacer);
        if (!has_picture(run)) continue;
        Nanoseconds now = clock_now();
        if (!updated && !requests.redraw && now < next_picture) {
            party_sleep(&run->party, MIN(MIN(pacer.next, next_picture) - now, LONGEST_WAIT));
            continue;
        }
        draw(run, TARGET_WINDOW, interpolates ? pacer_fraction(&pacer, now) : 1);
        // A little early, so that vsync sets the pace where there is any.
        if (interpolates)
            next_picture =
                now + NANOSECONDS_PER_SECOND * 9 / 10 / screen_refresh_rate(run->host.screen);
    }
    return true;
}

static void play_in_window(Run *run)
{
    if (is_over(run)) return;
    show_window(run);
    while (!is_over(run) && play_from_start(run))
        continue;
}

int run_game(const Options *options)
{
    system_catch_interrupts();
    Run run = {.options = options};
    run.party = (Party){.options = options, &run.host, &run.devices, &run.play};
    Error error;
    int exit_code = EXIT_FAILURE;
    if (start(&run, &error)) {
        (options->headless ? play_headless : play_in_window)(&run);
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
