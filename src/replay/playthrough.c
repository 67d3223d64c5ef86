#include "replay/playthrough.h"

#include <inttypes.h>

#include "platform/temporary_folder.h"
#include "platform/wall_clock.h"
#include "replay/saved_files.h"

// For a replay that names no time: noon of 1 January 2000.
#define DEFAULT_START_TIME 946728000

static bool is_recording(const Replay *source)
{
    return source && source->is_recording;
}

static void choose_seed(Playthrough *play)
{
    EngineOptions *engine = &play->options.engine;
    const Replay *source = play->options.source;
    if (engine->has_seed) return;
    engine->has_seed = true;
    if (source && source->has_seed) {
        engine->seed = source->seed;
        play->seed_advances = source->seed_advances;
    } else {
        engine->seed = wall_clock_seed();
        play->seed_advances = true;
    }
}

static GameClock choose_clock(const Replay *source)
{
    if (source && source->has_clock) return (GameClock){source->start_time, source->utc_offset, 0};
    if (source) return (GameClock){.start_time = DEFAULT_START_TIME};
    WallTime now = wall_clock_now();
    return (GameClock){now.seconds, now.utc_offset, 0};
}

// A run with nowhere to save gets a folder too if it is recorded, since its replays will have one.
static bool choose_saves(Playthrough *play, Error *error)
{
    const Replay *source = play->options.source;
    EngineOptions *engine = &play->options.engine;
    bool from_source = source && (source->is_recording || source->saved_files.count > 0);
    if (!from_source && (engine->save_directory || !play->options.record)) return true;
    engine->save_directory = play->private_saves = temporary_folder_create(error);
    return play->private_saves &&
           (!from_source || saved_files_write(&source->saved_files, play->private_saves, error));
}

static void prepare_network(Playthrough *play)
{
    PlaythroughOptions *options = &play->options;
    options->engine.net_journal = play->journal = mem_alloc(sizeof *play->journal);
    play->journal->keeps = options->record;
    if (!options->source) return;
    play->journal->replayed = &options->source->listenings;
    options->engine.network = options->shared ? NET_OFF : NET_REPLAYED;
}

static bool prepare(Playthrough *play, Error *error)
{
    const PlaythroughOptions *options = &play->options;
    EngineOptions *engine = &play->options.engine;
    engine->deterministic = true;
    engine->clock = choose_clock(options->source);
    choose_seed(play);
    prepare_network(play);
    if (options->source && !engine->scene) engine->scene = options->source->scene;
    if (is_recording(options->source)) recording_warn_of_changes(options->source, engine);
    return choose_saves(play, error) &&
           (!options->record || recorder_open(&play->recorder, engine, play->seed_advances,
                                              options->record_path, error));
}

bool playthrough_start(Playthrough *play, Host *host, const PlaythroughOptions *options,
                       Error *error)
{
    *play = (Playthrough){.options = *options, .host = host, .drift_frame = NO_DRIFT};
    if ((options->source || options->record) && !prepare(play, error)) return false;
    play->engine = engine_start(host, &play->options.engine);
    return true;
}

static void restart(Playthrough *play)
{
    const Game *old = &play->engine->game;
    EngineOptions options = play->engine->options;
    if (old->determinism)
        options.clock =
            determinism_clock(old->determinism, old->frame, old->config->updates_per_second);
    if (play->seed_advances) options.seed = (int64_t)((uint64_t)options.seed + 1);
    Input old_input = old->input; // For its plain fields only.
    engine_destroy(play->engine);
    checksummer_free(&play->checksummer);
    window_show_cursor(play->host->window, true);
    play->engine = engine_start(play->host, &options);

    Input *input = &play->engine->game.input;
    if (play->options.greet)
        play->options.greet(play->options.context, input);
    else if (!is_recording(play->options.source)) // That has the greeting among its events.
        input_push_surroundings(input, &old_input);
}

// The check that the frame now being played has to pass, or NULL.
static const ReplayCheck *expected_check(const Playthrough *play)
{
    const Replay *source = play->options.source;
    if (!source || source->checksum_method != CHECKSUM_METHOD || play->drift_frame != NO_DRIFT)
        return NULL;
    return replay_check_of(source, play->frames);
}

static bool should_quit(const Playthrough *play)
{
    const Replay *source = play->options.source;
    return source && source->ending == REPLAY_QUIT && play->frames == source->frame_count - 1 &&
           play->drift_frame == NO_DRIFT;
}

static void stop_strictly(lua_State *L, void *context)
{
    (void)context;
    script_stop(L, EXIT_FAILURE);
}

static void report_drift(Playthrough *play, const char *how)
{
    const char *path = play->options.source->path;
    play->drift_frame = play->frames;
    report_error(path, "the replay first differs from the recording in frame %" PRId64 ": %s",
                 play->frames, how);
    if (play->checksummer.lag > 0)
        report_note(path,
                    "a game this large is compared a part at a time, so the cause can lie as far "
                    "back as frame %" PRId64,
                    play->frames - play->checksummer.lag);
    if (!play->options.engine.strict) return;
    Script *script = play->engine->game.script;
    script_enter(script, stop_strictly, NULL);
    script->exit_code = EXIT_FAILURE; // Also if the game had quit already.
}

static void check_frame(Playthrough *play)
{
    const ReplayCheck *expected = expected_check(play);
    const Replay *source = play->options.source;
    bool compared = source && source->checks.count > 0 && play->drift_frame == NO_DRIFT;
    // Each checksum goes on from the one before, so none can be skipped.
    if (play->options.record || play->options.shared || compared)
        play->checksum = checksummer_take(&play->checksummer, play->engine);
    if (play->options.record) recorder_end_frame(&play->recorder, play->checksum);

    if (should_quit(play)) {
        report_drift(play, "the game did not quit");
    } else if (expected && expected->checksum != play->checksum) {
        Text parts = {0};
        checksum_explain(expected->checksum, play->checksum, &parts);
        report_drift(play, text_string(&parts));
        ARRAY_FREE(parts);
    }
}

static bool has_quit(const Playthrough *play)
{
    return play->engine && engine_stopped(play->engine) &&
           engine_exit_code(play->engine) == EXIT_SUCCESS;
}

static void record_listenings(Playthrough *play)
{
    if (play->journal) recorder_take_listenings(&play->recorder, &play->journal->given);
}

// All that the next frame gets from outside.
static void let_in(Playthrough *play)
{
    Game *game = &play->engine->game;
    if (play->options.source) {
        replay_feed(play->options.source, play->frames, &game->input);
        replay_feed_net(play->options.source, play->frames, game->net);
    }
    if (game->frame > 0) net_receive(game->net); // Until then nothing can have subscribed.
    record_listenings(play);
    if (play->options.record) recorder_begin_frame(&play->recorder, game);
}

bool playthrough_update(Playthrough *play)
{
    if (engine_stopped(play->engine)) return false;
    if (play->engine->game.restarting) restart(play);
    let_in(play);
    bool finished = engine_update(play->engine);
    record_listenings(play);
    if (!finished) {
        if (has_quit(play) && expected_check(play)) report_drift(play, "the game quit");
        return false;
    }
    net_flush(play->engine->game.net);
    check_frame(play);
    play->frames++;
    return true;
}

bool playthrough_is_past_end(const Playthrough *play)
{
    const Replay *source = play->options.source;
    return is_recording(source) && play->frames >= source->frame_count;
}

bool playthrough_finish(Playthrough *play)
{
    bool quit_in_frame = has_quit(play) && play->recorder.replay.frame_count > play->frames;
    record_listenings(play);
    bool written = recorder_close(&play->recorder, quit_in_frame);
    engine_destroy(play->engine);
    checksummer_free(&play->checksummer);
    temporary_folder_destroy(play->private_saves);
    free(play->journal);
    *play = (Playthrough){0};
    return written;
}
