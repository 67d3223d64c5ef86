// Recording and checksums in memory, as a tool that embeds the engine uses them.
#include <SDL_scancode.h>

#include "replay/playthrough.h"
#include "scratch_folder.h"

typedef struct {
    Vfs *vfs;
    Config config;
    Host host;
} Stage;

static void stage_open(Stage *stage, const char *update)
{
    write_file("game/game.config", "{\"initial_scene\": \"main\"}");
    write_file("game/scenes/main.scene",
               "{\"actors\": [{\"components\": {\"1\": {\"type\": \"Probe\"}}}]}");
    char *source = string_format("Probe = {}\nfunction Probe:OnUpdate() %s end\n", update);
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

static void start(Stage *stage, Playthrough *play, PlaythroughOptions options)
{
    options.engine.vfs = stage->vfs;
    options.engine.config = &stage->config;
    Error error;
    assert_true(playthrough_start(play, &stage->host, &options, &error));
}

static void press_space(Playthrough *play)
{
    input_push(&play->engine->game.input,
               (InputEvent){.kind = INPUT_KEY_DOWN, .code = SDL_SCANCODE_SPACE});
}

static const char *shown(const Playthrough *play)
{
    return text_string(&play->engine->game.renderer.queue.text);
}

TEST(a_play_can_be_simulated_again_while_it_is_being_recorded)
{
    Stage stage;
    stage_open(&stage, "if Input.GetKeyDown('space') then self.roll = math.random(1 << 50) end "
                       "Text.Draw(self.roll or '', 0, 0)");
    Playthrough live, again;
    start(&stage, &live, (PlaythroughOptions){.record = true});
    start(&stage, &again, (PlaythroughOptions){.source = &live.recorder.replay});
    for (int frame = 0; frame < 20; frame++) {
        if (frame % 3 == 1) press_space(&live);
        assert_true(playthrough_update(&live));
        while (frame % 5 == 4 && !playthrough_is_past_end(&again))
            assert_true(playthrough_update(&again));
    }
    assert_int_equal(again.frames, 20);
    assert_true(again.drift_frame == NO_DRIFT);
    assert_int_equal(again.checksum, live.checksum);
    assert_string_not_equal(shown(&live), "");
    assert_string_equal(shown(&again), shown(&live));

    assert_true(playthrough_update(&live));
    press_space(&again);
    assert_true(playthrough_update(&again));
    assert_int_equal(again.drift_frame, 20);

    assert_true(playthrough_finish(&again));
    assert_true(playthrough_finish(&live));
    stage_close(&stage);
}

TEST(two_players_can_be_compared_without_their_views)
{
    Stage stage;
    stage_open(&stage, "if Input.GetKey('space') then Camera.SetPosition(5, 0) end");
    Playthrough plays[2];
    for (unsigned ignored = 0; ignored <= 1 << CHECKSUM_DRAWS; ignored += 1 << CHECKSUM_DRAWS) {
        for (int i = 0; i < 2; i++) {
            start(&stage, &plays[i], (PlaythroughOptions){.engine.has_seed = true, .record = true});
            plays[i].checksummer.ignored = ignored;
            if (i == 1) press_space(&plays[i]);
            assert_true(playthrough_update(&plays[i]));
        }
        assert_int_equal(plays[0].checksum == plays[1].checksum, ignored != 0);
        playthrough_finish(&plays[0]);
        playthrough_finish(&plays[1]);
    }
    stage_close(&stage);
}

static uint64_t game_hash(const Vfs *vfs)
{
    Fingerprint fingerprint;
    fingerprint_take(&fingerprint, vfs, "game/log");
    uint64_t hash = fingerprint_hash(&fingerprint);
    fingerprint_free(&fingerprint);
    return hash;
}

TEST(the_hash_of_a_game_follows_its_files_and_their_names)
{
    Stage stage;
    stage_open(&stage, "");
    write_file("game/data/a", "1");
    uint64_t first = game_hash(stage.vfs);
    write_file("game/log", "ignored");
    write_file("game/bug.replay", "ignored");
    write_file("game/.git/HEAD", "ignored");
    assert_int_equal(game_hash(stage.vfs), first);
    write_file("game/data/a", "2");
    assert_int_not_equal(game_hash(stage.vfs), first);
    write_file("game/data/a", "1");
    assert_int_equal(rename("game/data/a", "game/data/b"), 0);
    assert_int_not_equal(game_hash(stage.vfs), first);
    stage_close(&stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH_FOLDER(a_play_can_be_simulated_again_while_it_is_being_recorded),
        IN_SCRATCH_FOLDER(two_players_can_be_compared_without_their_views),
        IN_SCRATCH_FOLDER(the_hash_of_a_game_follows_its_files_and_their_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
