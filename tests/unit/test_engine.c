// The engine as a library: what the editor and other tools rely on.
#include "engine/engine.h"
#include "scratch_folder.h"

// A game whose one component draws, as text, whatever its Lua function `Report` returns.
typedef struct {
    Vfs *vfs;
    Config config;
    Host host;
} Stage;

static void stage_open(Stage *stage, const char *script)
{
    write_file("game/game.config", "{\"initial_scene\": \"main\"}");
    write_file("game/scenes/main.scene",
               "{\"actors\": [{\"components\": {\"1\": {\"type\": \"Probe\"}}}]}");
    write_file("game/scenes/empty.scene", "{\"actors\": []}");
    write_file("game/actor_templates/Coin.template", "{\"name\": \"coin\"}");
    char *source = string_format("Probe = {}\n"
                                 "function Probe:OnUpdate() Text.Draw(Report(self), 0, 0) end\n"
                                 "function Report(self) %s end\n",
                                 script);
    write_file("game/component_types/Probe.lua", source);
    free(source);

    Error error;
    stage->vfs = vfs_open("game", false, &error);
    assert_non_null(stage->vfs);
    assert_true(config_load(&stage->config, stage->vfs, &error));
    assert_true(host_open(&stage->host, &stage->config, (HostOptions){.headless = true}, &error));
}

static void stage_close(Stage *stage)
{
    host_close(&stage->host);
    config_free(&stage->config);
    vfs_close(stage->vfs);
}

static Engine *start(Stage *stage, EngineOptions options)
{
    options.vfs = stage->vfs;
    options.config = &stage->config;
    options.strict = options.repeatable = true;
    return engine_start(&stage->host, &options);
}

static const char *last_report(Engine *engine)
{
    return text_string(&engine->game.renderer.queue.text);
}

static const char *next_report(Engine *engine)
{
    assert_true(engine_update(engine));
    return last_report(engine);
}

TEST(an_update_runs_one_frame_and_leaves_it_ready_to_draw)
{
    Stage stage;
    stage_open(&stage, "return 'frame ' .. Application.GetFrame()");
    Engine *engine = start(&stage, (EngineOptions){0});
    assert_string_equal(last_report(engine), "");
    assert_string_equal(next_report(engine), "frame 0");
    assert_string_equal(next_report(engine), "frame 1");
    for (int i = 0; i < 2; i++)
        assert_int_equal(renderer_draw(&engine->game.renderer, TARGET_CAPTURE), 1);
    assert_string_equal(next_report(engine), "frame 2");
    assert_false(engine_stopped(engine));
    engine_destroy(engine);
    stage_close(&stage);
}

TEST(two_engines_share_no_globals_actors_keys_or_camera)
{
    Stage stage;
    stage_open(&stage, "Count = (Count or 0) + 1\n"
                       "Camera.SetPosition(Camera.GetPositionX() + 1, 0)\n"
                       "local coin = Actor.Instantiate('Coin')\n"
                       "local added = coin:AddComponent('ParticleSystem')\n"
                       "return table.concat({Application.GetFrame(), Count, coin:GetID(),\n"
                       "    #Actor.FindAll('coin'), added.key, Camera.GetPositionX()}, ' ')");
    Engine *a = start(&stage, (EngineOptions){0});
    assert_string_equal(next_report(a), "0 1 1 1 r0 1.0");
    Engine *b = start(&stage, (EngineOptions){0});
    assert_string_equal(next_report(a), "1 2 2 2 r1 2.0");
    assert_string_equal(next_report(b), "0 1 1 1 r0 1.0");
    assert_string_equal(last_report(a), "1 2 2 2 r1 2.0");
    renderer_draw(&a->game.renderer, TARGET_CAPTURE);
    int batches = renderer_draw(&b->game.renderer, TARGET_CAPTURE);

    engine_destroy(a);
    assert_int_equal(renderer_draw(&b->game.renderer, TARGET_CAPTURE), batches);
    assert_string_equal(next_report(b), "1 2 2 2 r1 2.0");
    assert_true(renderer_draw(&b->game.renderer, TARGET_CAPTURE) > 0);
    engine_destroy(b);
    stage_close(&stage);
}

TEST(each_engine_has_its_own_random_numbers)
{
    Stage stage;
    stage_open(&stage, "return math.random(0)");
    Engine *a = start(&stage, (EngineOptions){.has_seed = true, .seed = 7});
    Engine *twin = start(&stage, (EngineOptions){.has_seed = true, .seed = 7});
    Engine *other = start(&stage, (EngineOptions){.has_seed = true, .seed = 8});
    for (int frame = 0; frame < 20; frame++) {
        assert_string_equal(next_report(a), next_report(twin));
        assert_string_not_equal(next_report(other), last_report(a));
    }
    engine_destroy(twin);
    engine_destroy(a);
    engine_destroy(other);
    stage_close(&stage);
}

TEST(quitting_returns_to_the_caller_and_stops_only_that_engine)
{
    Stage stage;
    stage_open(&stage, "if Application.GetFrame() == 1 then pcall(Application.Quit) end\n"
                       "return 'playing'");
    Engine *a = start(&stage, (EngineOptions){0}), *b = start(&stage, (EngineOptions){0});
    assert_string_equal(next_report(a), "playing");
    assert_false(engine_update(a));
    assert_false(engine_update(a));
    assert_true(engine_stopped(a));
    assert_int_equal(engine_exit_code(a), 0);
    assert_int_equal(a->game.frame, 1);
    assert_string_equal(next_report(b), "playing");
    engine_destroy(a);
    engine_destroy(b);
    stage_close(&stage);
}

TEST(a_failed_start_or_a_strict_error_stops_only_that_engine)
{
    Stage stage;
    stage_open(&stage, "error('on purpose')");
    Engine *unstarted = start(&stage, (EngineOptions){.scene = "absent"});
    Engine *failing = start(&stage, (EngineOptions){0});
    Engine *healthy = start(&stage, (EngineOptions){.scene = "empty"});
    assert_true(engine_stopped(unstarted));
    assert_false(engine_update(unstarted));
    assert_false(engine_stopped(failing));
    assert_false(engine_update(failing));
    assert_int_equal(engine_exit_code(unstarted), 1);
    assert_int_equal(engine_exit_code(failing), 1);
    engine_destroy(unstarted);
    engine_destroy(failing);
    assert_true(engine_update(healthy));
    engine_destroy(healthy);
    engine_destroy(NULL);
    stage_close(&stage);
}

TEST(an_endless_loop_stops_only_its_own_engine)
{
    Stage stage;
    stage_open(&stage, "while Application.GetFrame() == 1 do end\n"
                       "return 'playing'");
    Limits limits = limits_default();
    limits.callback_seconds = 0.1;
    vfs_set_limits(stage.vfs, &limits);
    Engine *looping = start(&stage, (EngineOptions){0}), *other = start(&stage, (EngineOptions){0});
    assert_string_equal(next_report(looping), "playing");
    assert_false(engine_update(looping));
    assert_true(looping->game.script->failure.overdue);
    engine_destroy(looping);
    assert_string_equal(next_report(other), "playing");
    assert_false(engine_update(other));
    assert_true(other->game.script->failure.overdue);
    engine_destroy(other);
    stage_close(&stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH_FOLDER(an_update_runs_one_frame_and_leaves_it_ready_to_draw),
        IN_SCRATCH_FOLDER(two_engines_share_no_globals_actors_keys_or_camera),
        IN_SCRATCH_FOLDER(each_engine_has_its_own_random_numbers),
        IN_SCRATCH_FOLDER(quitting_returns_to_the_caller_and_stops_only_that_engine),
        IN_SCRATCH_FOLDER(a_failed_start_or_a_strict_error_stops_only_that_engine),
        IN_SCRATCH_FOLDER(an_endless_loop_stops_only_its_own_engine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
