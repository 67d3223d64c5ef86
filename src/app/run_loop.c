// When a run updates, draws and sleeps.
#include "platform/pacer.h"
#include "run.h"

// However slow the updates, the window answers this often.
#define LONGEST_WAIT (50 * NANOSECONDS_PER_MILLISECOND)

// The run's frames are counted across Application.Restart, for --frames, replays and screenshots.
static bool is_over(const Run *run)
{
    const Options *options = run->options;
    if (run->abandoned || system_interrupted()) return true;
    if (run_is_waiting(run)) return false;
    bool ends_with_recording = options->headless && options->frames == INT64_MAX;
    return run->party.over || engine_stopped(run->play.engine) ||
           run->party.frames_before + run->play.frames >= options->frames ||
           (ends_with_recording && playthrough_is_past_end(&run->play));
}

static bool has_picture(const Run *run)
{
    return !run->party.over && !engine_stopped(run->play.engine);
}

// Returns whether the frame was completed.
static bool update(Run *run)
{
    if (playthrough_is_past_end(&run->play) && run->play.frames == run->replay.frame_count)
        report_note(run->replay.path, "the recording is over; the game goes on with no input");
    if ((run->lacks_input = !party_begin_frame(&run->party))) return false;
    // In lockstep each player has a window of their own, and the games must not differ.
    if (run->host.window && !run->options->replay && !run->party.together)
        devices_tell_of_window(&run->devices, &run->play.engine->game.input);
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
void run_headless(Run *run)
{
    Pacer pacer = pacer_start(run->config.updates_per_second, clock_now());
    for (; !is_over(run); run_follow_changes(run, false)) {
        int64_t before = run->outputs.frames;
        if (run_is_waiting(run))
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
    Input *input = run->options->replay || run_is_waiting(run) ? NULL : party_input(&run->party);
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
        if (run_follow_changes(run, requests.restart)) break;
        if (run_is_waiting(run)) {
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

void run_in_window(Run *run)
{
    if (is_over(run)) return;
    run_show_window(run);
    while (!is_over(run) && play_from_start(run))
        continue;
}
