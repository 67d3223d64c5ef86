#include "session.h"

#include "platform/temporary_folder.h"
#include "platform/wall_clock.h"
#include "world/blueprint.h"

enum { MOST_OUTPUT = 256 << 10 }; // Bytes kept of what one frame prints.

// A preview is made again after each edit, so it gives up on an endless loop sooner.
static const double PREVIEW_CALLBACK_SECONDS = 1;

Session *session_create(Workshop *workshop, bool is_preview, Error *error)
{
    Vfs *vfs = vfs_open(workshop->options.game, workshop->options.trusted, error);
    if (!vfs) return NULL;
    Session *session = mem_alloc(sizeof *session);
    const Host *host = &workshop->host;
    *session = (Session){
        .workshop = workshop,
        .is_preview = is_preview,
        .vfs = vfs,
        .host = {.screen = host->screen, .sound.open = host->sound.open, .workers = host->workers},
    };
    return session;
}

static void begin_output(Session *session)
{
    output_capture_begin(&session->workshop->capture);
}

static void end_output(Session *session)
{
    output_capture_end(&session->workshop->capture, MOST_OUTPUT, &session->output);
}

static void end_run(Session *session)
{
    begin_output(session);
    playthrough_finish(&session->play);
    end_output(session);
    session->output.count = 0;
    session->host.sound.mixer = NULL;
    session->host.saved = (QuotaTally){0};
    temporary_folder_destroy(session->saves);
    session->saves = NULL;
    config_free(&session->config);
    session->config = (Config){0};
}

void session_destroy(Session *session)
{
    if (!session) return;
    end_run(session);
    recorder_close(&session->recorder, false);
    ARRAY_FREE(session->output);
    ARRAY_FREE(session->answer);
    string_list_free(&session->names);
    vfs_close(session->vfs);
    free(session);
}

// A game may switch the watchdog off, but the editor has to outlive its loops.
static bool load_config(Session *session, Error *error)
{
    const Limits *given = &session->workshop->options.limits;
    vfs_set_limits(session->vfs, given);
    if (!config_load(&session->config, session->vfs, error)) return false;
    Limits limits = *vfs_limits(session->vfs);
    if (limits.callback_seconds == 0) limits.callback_seconds = limits_default().callback_seconds;
    if (session->is_preview && limits.callback_seconds <= limits_default().callback_seconds)
        limits.callback_seconds = MIN(limits.callback_seconds, PREVIEW_CALLBACK_SECONDS);
    vfs_set_limits(session->vfs, &limits);
    return true;
}

// Settles what every start of this session has in common.
static bool begin_record(Session *session, EngineOptions engine, const char *scene, Error *error)
{
    const EditorOptions *options = &session->workshop->options;
    Replay *replay = &session->recorder.replay;
    if (session->is_preview) {
        *replay = (Replay){.has_seed = true, .seed = options->seed};
        replay->scene = mem_copy_string(scene);
        return true;
    }
    WallTime now = wall_clock_now();
    char *saves = options->save_directory ? mem_copy_string(options->save_directory)
                                          : config_save_directory(&session->config, session->vfs);
    engine.scene = scene;
    engine.save_directory = saves;
    engine.seed = options->has_seed ? options->seed : now.nanoseconds;
    engine.clock = (GameClock){now.seconds, now.utc_offset, 0};
    bool opened = recorder_open(&session->recorder, &engine, !options->has_seed, NULL, error);
    free(saves);
    replay->is_recording = false; // It has no checksums, and the code may change under it.
    return opened;
}

// As in a recording, what a restarted game is told about the devices is among the events.
static void greet_with_nothing(void *context, Input *input)
{
    (void)context;
    (void)input;
}

static bool start_run(Session *session, const char *scene, Error *error)
{
    PlaythroughOptions options = {
        .engine = {.vfs = session->vfs,
                   .config = &session->config,
                   .trusted = session->workshop->options.trusted && !session->is_preview},
        .source = &session->recorder.replay,
        .greet = greet_with_nothing,
    };
    if (!load_config(session, error) ||
        (!options.source->has_seed && !begin_record(session, options.engine, scene, error)) ||
        !(session->saves = temporary_folder_create(error)))
        return false;
    options.engine.save_directory = session->saves;
    return playthrough_start(&session->play, &session->host, &options, error);
}

void session_start(Session *session, const char *scene)
{
    end_run(session);
    begin_output(session);
    Error error;
    if (!start_run(session, scene, &error)) report(&error);
    end_output(session);
}

Game *session_game(const Session *session)
{
    return session->play.engine ? &session->play.engine->game : NULL;
}

bool session_is_running(const Session *session)
{
    return session->play.engine && !engine_stopped(session->play.engine);
}

// A preview shows its own scene, wherever the scripts would go from there.
static void stay_in_scene(Game *game)
{
    blueprint_free_scene(&game->world, game->world.next_scene);
    game->world.next_scene = NULL;
    game->restarting = false;
}

bool session_step(Session *session)
{
    if (!session_is_running(session)) return false;
    Game *game = session_game(session);
    determinism_skip_sleeps(game->determinism);
    if (session->is_preview) stay_in_scene(game);
    begin_output(session);
    bool finished = playthrough_update(&session->play);
    end_output(session);
    return finished;
}

static size_t events_before(const Replay *replay, int64_t frame)
{
    size_t count = replay->events.count;
    while (count > 0 && replay->events.items[count - 1].frame >= frame)
        count--;
    return count;
}

void session_branch(Session *session)
{
    Replay *replay = &session->recorder.replay;
    replay->events.count = events_before(replay, session->play.frames);
}

void session_push_input(Session *session, InputEvent event)
{
    Replay *replay = &session->recorder.replay;
    ReplayEvent timed = {
        .frame = session->play.frames, .order = replay->events.count, .event = event};
    ARRAY_PUSH(replay->events, timed);
}

void session_set_heard(Session *session, bool heard)
{
    Game *game = session_game(session);
    if (game) audio_use_mixer(game->audio, heard ? session->workshop->host.sound.mixer : NULL);
}

bool session_enter(Session *session, void (*work)(lua_State *L, void *context), void *context)
{
    if (!session_is_running(session)) return false;
    determinism_skip_sleeps(session_game(session)->determinism);
    begin_output(session);
    bool running = script_enter(session_game(session)->script, work, context);
    end_output(session);
    return running;
}

double session_seconds(const Session *session)
{
    const Game *game = session_game(session);
    if (!game) return 0;
    return determinism_clock(game->determinism, game->frame, game->config->updates_per_second)
        .elapsed;
}

void session_write_replay(const Session *session, int64_t frames, Text *out)
{
    Replay replay = session->recorder.replay;
    replay.events.count = events_before(&replay, frames);
    replay.game_files = (Fingerprint){0}; // A test is meant to outlive changes to the game.
    replay.engine = replay.physics = NULL;
    replay.checksum_method = 0;
    replay.is_recording = true;
    replay.ending = REPLAY_ENDED;
    replay.frame_count = frames;
    KeyNames *keys = mem_alloc(sizeof *keys);
    key_names_init(keys);
    replay_write(&replay, &(ReplayWritten){0}, keys, out);
    key_names_free(keys);
    free(keys);
}
