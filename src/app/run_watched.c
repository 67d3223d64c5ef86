// What --watch does to a run: it outlives errors, and starts the game again.
#include <string.h>

#include "run.h"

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
    if (!run_read_config(run, &config, &error)) {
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
    if (!keeps_window) run_close_host(run);
    if ((!keeps_window && !run_open_host(run, &error)) || !run_start_playing(run, &error)) {
        report(&error);
        run->failed = run->abandoned = true;
        return;
    }
    if (!run->host.window) return;
    if (!keeps_window) run_show_window(run);
    if (!run->options->replay) devices_greet(&run->devices, &run->play.engine->game.input);
}

bool run_is_waiting(const Run *run)
{
    return run->options->watch && (!run->play.engine || run->play.engine->game.script->failed);
}

bool run_follow_changes(Run *run, bool restart_requested)
{
    if (!run->options->watch) return false;
    bool restarts = watching_poll(&run->watching, run->play.engine) || restart_requested;
    if (restarts) start_again(run);
    if (!run->abandoned) watching_review(&run->watching, run->play.engine);
    return restarts;
}
