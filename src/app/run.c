#include "app/run.h"

#include "input/devices.h"
#include "outputs.h"
#include "platform/pacer.h"
#include "render/unseen.h"
#include "replay/playthrough.h"

// However slow the updates, the window answers this often.
#define LONGEST_WAIT (50 * NANOSECONDS_PER_MILLISECOND)

typedef struct {
    const Options *options;
    Vfs *vfs;
    Config config;
    char *save_directory;
    Replay replay;
    Outputs outputs;
    Host host;
    Devices devices;
    Playthrough play;
} Run;

static void greet(void *devices, Input *input)
{
    devices_greet(devices, input);
}

static bool start(Run *run, Error *error)
{
    const Options *options = run->options;
    HostOptions host_options = {.headless = options->headless,
                                .vsync = !options->uncapped,
                                .thread_count = options->thread_count};
    if (!(run->vfs = vfs_open(options->game, options->trusted, error))) return false;
    vfs_set_limits(run->vfs, &options->limits);
    if (!config_load(&run->config, run->vfs, error) ||
        (options->replay && !replay_load(&run->replay, options->replay, error)) ||
        !outputs_open(&run->outputs, options, error) ||
        !host_open(&run->host, &run->config, host_options, error))
        return false;
    if (options->headless && !options->screenshots.count) screen_mark_unseen(run->host.screen);
    if (options->fullscreen || run->config.fullscreen)
        window_set_fullscreen(run->host.window, true);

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
    };
    PlaythroughOptions play_options = {
        .engine = engine_options,
        .source = options->replay ? &run->replay : NULL,
        .record = options->record != NULL,
        .record_path = options->record,
        .greet = options->headless || options->replay ? NULL : greet,
        .context = &run->devices,
    };
    return playthrough_start(&run->play, &run->host, &play_options, error);
}

static void finish(Run *run)
{
    if (run->devices.window) devices_close(&run->devices);
    host_close(&run->host);
    replay_free(&run->replay);
    free(run->save_directory);
    config_free(&run->config);
    vfs_close(run->vfs);
}

// The run's frames are counted across restarts, for --frames, replays and screenshots.
static bool is_over(const Run *run)
{
    const Options *options = run->options;
    bool ends_with_recording = options->headless && options->frames == INT64_MAX;
    return engine_stopped(run->play.engine) || run->play.frames >= options->frames ||
           (ends_with_recording && playthrough_is_past_end(&run->play)) || system_interrupted();
}

// Returns whether the frame was completed.
static bool update(Run *run)
{
    if (playthrough_is_past_end(&run->play) && run->play.frames == run->replay.frame_count)
        report_note(run->replay.path, "the recording is over; the game goes on with no input");
    if (!playthrough_update(&run->play)) return false;
    outputs_after_update(&run->outputs, run->play.engine);
    return true;
}

static void draw(Run *run, Target target, float fraction)
{
    Nanoseconds start = clock_now();
    int batches = renderer_draw_between(&run->play.engine->game.renderer, target, fraction);
    Nanoseconds drawn = clock_now();
    if (target == TARGET_WINDOW) screen_present(run->host.screen);
    // With vsync, presenting is mostly waiting, which is not the frame's cost.
    stats_add_draw(&run->outputs.stats, (run->options->uncapped ? clock_now() : drawn) - start,
                   batches);
}

static void play_headless(Run *run)
{
    while (!is_over(run) && update(run))
        if (run->options->stats) draw(run, TARGET_NOWHERE, 1);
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
    return due > 0;
}

static void play_in_window(Run *run)
{
    if (is_over(run)) return;
    window_show(run->host.window);
    devices_open(&run->devices, run->host.window);
    bool interpolates = run->config.interpolate && !run->options->uncapped;
    Nanoseconds next_picture = interpolates ? 0 : INT64_MAX; // With no update to prompt it.
    Pacer pacer = pacer_start(run->config.updates_per_second, clock_now());
    while (!is_over(run)) {
        Input *input = run->options->replay ? NULL : &run->play.engine->game.input;
        Letterbox letterbox = screen_letterbox(run->host.screen);
        WindowRequests requests = devices_poll(&run->devices, &letterbox, input);
        if (requests.close) return;
        bool updated = catch_up(run, &pacer);
        if (engine_stopped(run->play.engine)) return;
        Nanoseconds now = clock_now();
        if (!updated && !requests.redraw && now < next_picture) {
            clock_sleep(MIN(MIN(pacer.next, next_picture) - now, LONGEST_WAIT));
            continue;
        }
        draw(run, TARGET_WINDOW, interpolates ? pacer_fraction(&pacer, now) : 1);
        // A little early, so that vsync sets the pace where there is any.
        if (interpolates)
            next_picture =
                now + NANOSECONDS_PER_SECOND * 9 / 10 / screen_refresh_rate(run->host.screen);
    }
}

int run_game(const Options *options)
{
    system_catch_interrupts();
    Run run = {.options = options};
    Error error;
    int exit_code = EXIT_FAILURE;
    if (start(&run, &error)) {
        (options->headless ? play_headless : play_in_window)(&run);
        exit_code = engine_exit_code(run.play.engine);
    } else {
        report(&error);
    }
    if (!outputs_close(&run.outputs)) exit_code = EXIT_FAILURE;
    if (!playthrough_finish(&run.play)) exit_code = EXIT_FAILURE;
    finish(&run);
    return exit_code;
}
