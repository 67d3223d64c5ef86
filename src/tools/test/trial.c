#include "trial.h"

#include <math.h>
#include <string.h>

#include "base/number_text.h"

// Both return false, and leave the place as it is.
static bool fail(Trial *trial, const char *message)
{
    Error *failure = &trial->plan.verdict->failure;
    snprintf(failure->message, sizeof failure->message, "%s", message);
    return false;
}

static bool fail_with(Trial *trial, const Error *error)
{
    if (*error->place) trial->plan.verdict->failure = *error;
    return fail(trial, error->message);
}

// Lua names a file of the game's by its path within the game.
static _Noreturn void stop_at_script_error(lua_State *L, Trial *trial)
{
    Failure *failure = &script_of(L)->failure;
    Error error = failure->error;
    if (string_starts_with(error.place, "tests/")) {
        char *shown = vfs_shown_path(trial->plan.vfs, error.place);
        snprintf(error.place, sizeof error.place, "%s", shown);
        free(shown);
    }
    const char *traceback = text_string(&failure->traceback);
    if (strchr(traceback, '\n') != strrchr(traceback, '\n'))
        error_append(&error, "\n  stack traceback:%s", traceback);
    fail_with(trial, &error);
    script_stop(L, EXIT_FAILURE);
}

static bool compile_file(lua_State *L, const TrialPlan *plan, Error *error)
{
    Bytes source;
    if (!vfs_read(plan->vfs, plan->file, &source, error)) return false;
    char chunk_name[sizeof error->place], path[sizeof error->place];
    snprintf(chunk_name, sizeof chunk_name, "@%s", plan->file);
    char *shown = vfs_shown_path(plan->vfs, plan->file);
    snprintf(path, sizeof path, "%s", shown);
    free(shown);
    return script_compile(L, source, chunk_name, path, "t", error);
}

static void run_file(lua_State *L, void *context)
{
    Trial *trial = context;
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    test_module_push(L, trial);
    lua_setfield(L, -2, "troupe.test");
    Error error;
    if (!compile_file(L, &trial->plan, &error)) {
        fail_with(trial, &error);
        script_stop(L, EXIT_FAILURE);
    }
    trial->thread = NULL;
    trial->declaring = true;
    if (!script_call(L, 0, 0)) stop_at_script_error(L, trial);
    trial->declaring = false;
}

static void resume_function(lua_State *L, void *context)
{
    Trial *trial = context;
    trial->frames_wanted = 0;
    int result_count = 0;
    int status = script_resume(L, trial->thread, 0, &result_count);
    if (status != LUA_OK && status != LUA_YIELD) stop_at_script_error(L, trial);
    lua_pop(trial->thread, result_count);
    trial->function_ended = status == LUA_OK;
    if (status == LUA_YIELD && trial->frames_wanted == 0) trial_mark_place(trial, trial->thread);
}

static bool enter(Trial *trial, void (*work)(lua_State *L, void *context))
{
    return script_enter(trial->play.engine->game.script, work, trial);
}

static bool play_frame(Trial *trial)
{
    bool played = playthrough_update(&trial->play);
    trial->plan.verdict->frames = trial->play.frames;
    return played;
}

static bool play_wanted_frames(Trial *trial)
{
    if (trial->frames_wanted == 0)
        return fail(trial, "a test waits with Test.Step or Test.Wait, not with coroutine.yield");
    for (int64_t i = 0; i < trial->frames_wanted; i++) {
        if (trial->play.engine->game.restarting)
            return fail(trial, "the game restarts here, which ends this function with the rest of "
                               "its Lua state; give Test.Case a second function to go on in");
        if (trial->play.frames >= trial->last_frame) {
            Error error;
            error_set(&error, "timed out after %s s of game time; the option max_seconds sets that",
                      NUMBER_TEXT(trial->plan.test->max_seconds));
            return fail_with(trial, &error);
        }
        if (!play_frame(trial)) return false;
    }
    return true;
}

static bool run_function(Trial *trial)
{
    if (trial->function_index > 0) {
        trial->play.engine->game.restarting = true;
        trial->thread = NULL;
        if (!play_frame(trial)) return false;
    }
    if (!enter(trial, run_file)) return false;
    if (!trial->thread) return fail(trial, "the file did not declare this test when it ran again");
    while (enter(trial, resume_function)) {
        if (trial->function_ended) return true;
        if (!play_wanted_frames(trial)) return false;
    }
    return false;
}

// The frame in which a recorded game quit is left for the test to play, if it wants to.
static int64_t replay_length(const Replay *replay)
{
    return replay->frame_count - (replay->ending == REPLAY_QUIT);
}

// Test code would show in the checksums, so they are dropped before any is loaded.
static bool play_replay(Trial *trial)
{
    const TestCase *test = trial->plan.test;
    int64_t start = test->start_frame >= 0 ? test->start_frame : replay_length(&trial->replay);
    trial->replay.ending = REPLAY_ENDED;
    if (!test->exact) trial->replay.checks.count = 0;
    while (trial->play.frames < start)
        if (!play_frame(trial)) return false;
    trial->plan.verdict->assertions += test->exact && start > 0;
    trial->replay.checks.count = 0;
    return true;
}

// Returns whether the test came to its end.
static bool play_test(Trial *trial)
{
    const TestCase *test = trial->plan.test;
    if (!play_replay(trial)) return false;
    double frames = round(test->max_seconds * trial->plan.config->updates_per_second);
    trial->last_frame = trial->play.frames + (int64_t)frames;
    for (; trial->function_index < test->function_count; trial->function_index++)
        if (!run_function(trial)) return false;
    return true;
}

static bool judge(Trial *trial, bool reached_end)
{
    const Verdict *verdict = trial->plan.verdict;
    if (!reached_end) {
        // An error of the game's has been reported, and is in what the parent reads.
        if (*verdict->failure.message || engine_exit_code(trial->play.engine) != EXIT_SUCCESS)
            return false;
        return trial->expects_quit ||
               fail(trial, "the game quit; if it should, call Test.ExpectQuit before this");
    }
    if (trial->expects_quit) return fail(trial, "the game did not quit");
    return !trial->plan.test || verdict->assertions > 0 ||
           fail(trial, "the test asserts nothing; use Test.Equal, Test.True or another of Test's "
                       "assertions, since Lua's own assert does not count");
}

// Its path is relative to the test's file.
static bool load_replay(Trial *trial, Error *error)
{
    const TrialPlan *plan = &trial->plan;
    char *joined = string_format("%s/../%s", plan->file, plan->test->replay);
    char *path = path_normalize(joined);
    free(joined);
    if (!path) return error_set(error, "the replay %s is outside the game", plan->test->replay);

    char *shown = vfs_shown_path(plan->vfs, path);
    KeyNames keys;
    key_names_init(&keys);
    Bytes text;
    bool loaded = (vfs_is_file(plan->vfs, path) || error_set(error, "%s is missing", shown)) &&
                  vfs_read(plan->vfs, path, &text, error) &&
                  replay_parse(&trial->replay, shown, text, &keys, error);
    key_names_free(&keys);
    free(shown);
    free(path);
    bool comparable =
        trial->replay.checks.count > 0 && trial->replay.checksum_method == CHECKSUM_METHOD;
    return loaded && (!plan->test->exact || comparable ||
                      error_set(error, "the option exact needs checksums that this engine can "
                                       "compare; make them by playing the replay with --record"));
}

static bool start(Trial *trial, Host *host, const char *save_directory, Error *error)
{
    const TrialPlan *plan = &trial->plan;
    const TestCase *test = plan->test;
    HostOptions host_options = {.headless = true, .thread_count = plan->settings->thread_count};
    if (!host_open(host, plan->config, host_options, error) ||
        (test && *test->replay && !load_replay(trial, error)))
        return false;
    bool own_seed = test && test->has_seed;
    PlaythroughOptions options = {
        .engine = {.vfs = plan->vfs,
                   .config = plan->config,
                   .scene = test && *test->scene ? test->scene : NULL,
                   .save_directory = save_directory,
                   .has_seed = own_seed || !trial->replay.has_seed,
                   .seed = own_seed ? test->seed : plan->settings->seed,
                   .strict = true,
                   .trusted = vfs_is_trusted(plan->vfs)},
        .source = &trial->replay, // Even an empty one makes the run deterministic.
    };
    return playthrough_start(&trial->play, host, &options, error);
}

void trial_run(const TrialPlan *plan)
{
    Trial trial = {.plan = *plan};
    char *save_directory = string_format("%s/saves", plan->folder);
    Host host = {0};
    Error error;
    if (start(&trial, &host, save_directory, &error)) {
        bool reached_end = !engine_stopped(trial.play.engine) &&
                           (plan->test ? play_test(&trial) : enter(&trial, run_file));
        plan->verdict->passed = judge(&trial, reached_end);
    } else {
        fail_with(&trial, &error);
    }
    playthrough_finish(&trial.play);
    host_close(&host);
    replay_free(&trial.replay);
    json_free(&trial.draws);
    free(trial.printed.data);
    free(save_directory);
}
