#include "input/replay.h"

#include "input/actions.h"
#include "replay_line.h"

void saved_files_free(SavedFiles *files)
{
    for (size_t i = 0; i < files->count; i++) {
        free(files->items[i].path);
        ARRAY_FREE(files->items[i].contents);
    }
    ARRAY_FREE(*files);
}

void replay_free(Replay *replay)
{
    for (size_t i = 0; i < replay->events.count; i++) {
        ReplayEvent *timed = &replay->events.items[i];
        free(timed->action);
        if (timed->net) ARRAY_FREE(timed->net->text);
        free(timed->net);
    }
    ARRAY_FREE(replay->events);
    saved_files_free(&replay->saved_files);
    net_listenings_free(&replay->listenings);
    ARRAY_FREE(replay->checks);
    fingerprint_free(&replay->game_files);
    free(replay->path);
    free(replay->scene);
    free(replay->engine);
    free(replay->physics);
    *replay = (Replay){0};
}

void replay_add_event(Replay *replay, ReplayEvent timed)
{
    timed.order = replay->events.count;
    ARRAY_PUSH(replay->events, timed);
}

void replay_add_waiting(Replay *replay, int64_t frame, const Input *input)
{
    for (size_t i = 0; i < input->waiting.count; i++) {
        ReplayEvent timed = {.frame = frame, .event = input->waiting.items[i]};
        if (timed.event.kind == INPUT_ACTION_DOWN || timed.event.kind == INPUT_ACTION_UP)
            timed.action = mem_copy_string(input->actions->list.items[timed.event.code].name);
        replay_add_event(replay, timed);
    }
}

static void feed(const Replay *replay, const ReplayEvent *timed, Input *input)
{
    InputEvent event = timed->event;
    if (timed->action && input->actions) {
        const Action *action = actions_find(input->actions, timed->action);
        if (!action) {
            Error error;
            actions_fail_on_name(input->actions, timed->action, &error);
            if (replay->path) error_locate(&error, replay->path, timed->position);
            report_warning(error.place, "%s", error.message);
            return;
        }
        event.code = (int)(action - input->actions->list.items);
    }
    input_push(input, event);
}

static size_t first_event_from(const Replay *replay, int64_t frame)
{
    size_t low = 0, high = replay->events.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (replay->events.items[middle].frame < frame)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void replay_feed(const Replay *replay, int64_t frame, Input *input)
{
    for (size_t i = first_event_from(replay, frame);
         i < replay->events.count && replay->events.items[i].frame == frame; i++)
        if (!replay->events.items[i].net) feed(replay, &replay->events.items[i], input);
}

void replay_feed_net(const Replay *replay, int64_t frame, Net *net)
{
    for (size_t i = first_event_from(replay, frame);
         i < replay->events.count && replay->events.items[i].frame == frame; i++)
        if (replay->events.items[i].net) net_push(net, net_event_copy(replay->events.items[i].net));
}

int replay_compare_checks(const void *left, const void *right)
{
    const ReplayCheck *a = left, *b = right;
    return COMPARE(a->frame, b->frame);
}

const ReplayCheck *replay_check_of(const Replay *replay, int64_t frame)
{
    if (replay->checks.count == 0) return NULL;
    return bsearch(&(ReplayCheck){.frame = frame}, replay->checks.items, replay->checks.count,
                   sizeof(ReplayCheck), replay_compare_checks);
}
