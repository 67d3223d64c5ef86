// Pictures between two updates. The view is 48 pixels square, so a move of over 16 is a teleport.
#include <SDL.h>
#include <SDL_image.h>

#include "engine/engine.h"
#include "scratch_folder.h"

enum { SIDE = 48, RED = 0xff0000, BLUE = 0x0000ff };

// The script of three components: `a` and `b` of one actor, and `c` of another. Its body runs in
// each with `key` and `frame` set. `put` draws an image of one pixel in the middle row.
static const char SCRIPT[] =
    "Probe = {}\n"
    "function put(image, x, degrees, scale, order)\n"
    "    Image.DrawEx(image, (x - 24) / 100, 0, degrees or 0, scale or 1, 1, 0, 0,\n"
    "                 255, 255, 255, 255, order or 0)\n"
    "end\n"
    "function Probe:OnUpdate() local key, frame = self.key, Application.GetFrame()\n%s\nend\n";

typedef struct {
    Vfs *vfs;
    Config config;
    Host host;
    Engine *engine;
} Stage;

static void write_image(const char *path, uint32_t color)
{
    SDL_Surface *pixel = SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(pixel, NULL, 0xff000000 | color);
    assert_true(directory_create_parents(path));
    assert_int_equal(IMG_SavePNG(pixel, path), 0);
    SDL_FreeSurface(pixel);
}

static void advance(Stage *stage)
{
    assert_true(engine_update(stage->engine));
}

// Plays frames 0 and 1.
static void stage_open(Stage *stage, const char *body)
{
    write_file("game/game.config", "{\"initial_scene\": \"main\"}");
    write_file("game/rendering.config", "{\"x_resolution\": 48, \"y_resolution\": 48, "
                                        "\"subpixel\": true, \"interpolate\": true}");
    write_file("game/scenes/main.scene",
               "{\"actors\": ["
               "{\"components\": {\"a\": {\"type\": \"Probe\"}, \"b\": {\"type\": \"Probe\"}}},"
               "{\"components\": {\"c\": {\"type\": \"Probe\"}}}]}");
    write_file("game/scenes/empty.scene", "{\"actors\": []}");
    write_image("game/images/red.png", RED);
    write_image("game/images/blue.png", BLUE);
    char *source = string_format(SCRIPT, body);
    write_file("game/component_types/Probe.lua", source);
    free(source);

    Error error;
    *stage = (Stage){.vfs = vfs_open("game", false, &error)};
    assert_non_null(stage->vfs);
    assert_true(config_load(&stage->config, stage->vfs, &error));
    assert_true(host_open(&stage->host, &stage->config, (HostOptions){.headless = true}, &error));
    EngineOptions options = {
        .vfs = stage->vfs, .config = &stage->config, .strict = true, .repeatable = true};
    stage->engine = engine_start(&stage->host, &options);
    advance(stage);
    advance(stage);
}

static void stage_close(Stage *stage)
{
    engine_destroy(stage->engine);
    host_close(&stage->host);
    config_free(&stage->config);
    vfs_close(stage->vfs);
}

// `expected` lists the red and blue pixels of the middle row, as in "r4 b10".
static void check_row(Stage *stage, float fraction, const char *expected)
{
    Error error;
    renderer_draw_between(&stage->engine->game.renderer, TARGET_CAPTURE, fraction);
    assert_true(screen_save_capture(stage->host.screen, "capture.png", &error));
    SDL_Surface *loaded = IMG_Load("capture.png");
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    const uint32_t *row = (uint32_t *)picture->pixels + (ptrdiff_t)SIDE / 2 * picture->pitch / 4;
    Text seen = {0};
    for (int x = 0; x < SIDE; x++) {
        uint32_t color = row[x] & 0xffffff;
        if (color == RED || color == BLUE)
            text_format(&seen, "%s%c%d", seen.count ? " " : "", color == RED ? 'r' : 'b', x);
    }
    assert_string_equal(text_string(&seen), expected);
    ARRAY_FREE(seen);
    SDL_FreeSurface(picture);
    SDL_FreeSurface(loaded);
}

static void check_halfway(const char *body, const char *expected)
{
    Stage stage;
    stage_open(&stage, body);
    check_row(&stage, 0.5F, expected);
    stage_close(&stage);
}

TEST(scene_and_ui_images_move_evenly_between_the_last_two_updates)
{
    Stage stage;
    stage_open(&stage, "if key == 'a' then put('red', 8 * frame) end\n"
                       "if key == 'b' then Image.DrawUI('blue', 40 - 4 * frame, 24) end");
    check_row(&stage, 0, "r0 b40");
    check_row(&stage, 0.25F, "r2 b39");
    check_row(&stage, 1, "r8 b36");
    check_row(&stage, 0.5F, "r4 b38");
    advance(&stage);
    advance(&stage);
    check_row(&stage, 0.5F, "r20 b30");
    stage_close(&stage);
}

TEST(shapes_and_parts_of_images_move_too)
{
    check_halfway("if key ~= 'a' then return end\n"
                  "Draw.Rect(8 * frame, 24, 1, 1, {space = 'ui', color = '#ff0000'})\n"
                  "Draw.Image('blue', 40 - 4 * frame, 24, {space = 'ui', region = {0, 0, 1, 1}})",
                  "r4 b38");
}

TEST(a_picture_of_the_scene_moves_between_updates_and_keeps_the_last)
{
    Stage stage;
    stage_open(&stage, "if key ~= 'a' then return end\n"
                       "if frame == 0 then Canvas.Create('view') end\n"
                       "if frame < 2 then\n"
                       "    put('red', 10 + 8 * frame) put('blue', 40)\n"
                       "    Canvas.SetCamera('view', 0.04 * frame, 0) Canvas.DrawScene('view')\n"
                       "end\n"
                       "Image.DrawUI('view', 0, 0)");
    check_row(&stage, 0.5F, "r12 b38");
    advance(&stage);
    check_row(&stage, 0.5F, "r14 b36");
    stage_close(&stage);
}

TEST(a_sprite_is_matched_within_its_component)
{
    check_halfway("if key == 'a' and frame == 0 then put('red', 0) end\n"
                  "if key == 'b' then put('red', 4 + 4 * frame) end\n"
                  "if key == 'c' then put('red', 12 + 4 * frame) end",
                  "r6 r14");
}

TEST(a_coroutines_sprite_is_matched_within_its_actor)
{
    Stage stage;
    stage_open(&stage, "if frame > 0 or key == 'b' then return end\n"
                       "self.actor:StartCoroutine(function()\n"
                       "    for _ = 0, key == 'a' and 1 or 2 do\n"
                       "        put('red', key == 'a' and 0 or 4 * Application.GetFrame())\n"
                       "        coroutine.yield()\n"
                       "    end\n"
                       "end)");
    advance(&stage);
    check_row(&stage, 0.5F, "r6");
    stage_close(&stage);
}

TEST(a_sprite_is_matched_by_its_image)
{
    check_halfway("if key ~= 'a' then return end\n"
                  "if frame == 0 then put('red', 0) put('blue', 10)\n"
                  "else put('blue', 14) put('red', 4) end",
                  "r2 b12");
}

TEST(sprites_of_one_image_are_matched_in_call_order_not_drawing_order)
{
    check_halfway("if key ~= 'a' then return end\n"
                  "put('red', 4 * frame, 0, 1, frame)\n"
                  "put('red', 10 + 4 * frame, 0, 1, 1 - frame)",
                  "r2 r12");
}

TEST(a_new_sprite_is_where_it_is_and_an_old_one_is_gone)
{
    check_halfway("if key == 'a' then put('red', 4 * frame) end\n"
                  "if key == 'a' and frame == 1 then put('red', 10) end\n"
                  "if key == 'b' then put(frame == 0 and 'red' or 'blue', 20 + 4 * frame) end",
                  "r2 r10 b24");
}

TEST(a_move_of_over_a_third_of_the_view_is_a_teleport)
{
    check_halfway("if key == 'a' then put('red', 14 * frame) end\n"
                  "if key == 'b' then put('blue', 18 * frame) end",
                  "r7 b18");
    check_halfway("Camera.SetZoom(2)\n"
                  "if key == 'a' then put('red', 24 - 6 * frame) end\n"
                  "if key == 'b' then put('blue', 24 + 10 * frame) end",
                  "r18 r19 b44 b45");
}

TEST(growth_is_smooth_but_a_flip_or_a_leap_is_not)
{
    check_halfway("if key == 'a' then put('red', 0, 0, 3 + 2 * frame) end", "r0 r1 r2 r3");
    check_halfway("if key == 'a' then put('red', 0, 0, 2 - 4 * frame) end", "r0 r1");
    check_halfway("if key == 'a' then put('red', 0, 0, 1 + 2 * frame) end", "r0 r1 r2");
}

TEST(a_turn_goes_the_short_way_and_an_about_face_is_a_cut)
{
    check_halfway("if key == 'a' then put('red', 9, frame == 0 and 340 or 20, 4) end",
                  "r9 r10 r11 r12");
    check_halfway("if key == 'a' then put('red', 9, frame == 0 and 180 or 0, 4) end",
                  "r9 r10 r11 r12");
}

TEST(the_camera_moves_zooms_and_turns_between_updates)
{
    check_halfway("Camera.SetPosition(0.08 * frame, 0) put('red', 24)", "r20");
    check_halfway("Camera.SetZoom(1.5 + frame) put('red', 30)", "r36 r37");
    check_halfway("Camera.SetRotation(40 * frame - 20) put('red', 44)", "r44");
    check_halfway("Camera.SetPosition(0.2 * frame, 0) put('red', 24)", "r4");
}

TEST(a_sprite_that_the_camera_follows_stands_still)
{
    check_halfway("Camera.SetPosition(0.1 * frame, 0) put('red', 24 + 10 * frame)", "r24");
}

TEST(a_scene_change_is_a_cut_for_persistent_actors_and_the_camera)
{
    Stage stage;
    stage_open(&stage, "Scene.DontDestroy(self.actor)\n"
                       "if frame == 0 then Scene.Load('empty') end\n"
                       "Camera.SetPosition(-0.04 * frame, 0) put('red', 8 * frame)");
    check_row(&stage, 0.5F, "r12");
    advance(&stage);
    check_row(&stage, 0.5F, "r18");
    stage_close(&stage);
}

TEST(a_paused_sprite_rests_where_it_was_last_drawn)
{
    Stage stage;
    stage_open(&stage, "if key == 'a' then put('red', 8 * frame) end\n"
                       "if frame == 1 then Time.Pause() end");
    advance(&stage);
    check_row(&stage, 0.5F, "r8");
    stage_close(&stage);
}

TEST(pixels_are_drawn_where_they_are)
{
    check_halfway("Image.DrawPixel(8 * frame, 24, 255, 0, 0, 255)", "r8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH_FOLDER(scene_and_ui_images_move_evenly_between_the_last_two_updates),
        IN_SCRATCH_FOLDER(shapes_and_parts_of_images_move_too),
        IN_SCRATCH_FOLDER(a_picture_of_the_scene_moves_between_updates_and_keeps_the_last),
        IN_SCRATCH_FOLDER(a_sprite_is_matched_within_its_component),
        IN_SCRATCH_FOLDER(a_coroutines_sprite_is_matched_within_its_actor),
        IN_SCRATCH_FOLDER(a_sprite_is_matched_by_its_image),
        IN_SCRATCH_FOLDER(sprites_of_one_image_are_matched_in_call_order_not_drawing_order),
        IN_SCRATCH_FOLDER(a_new_sprite_is_where_it_is_and_an_old_one_is_gone),
        IN_SCRATCH_FOLDER(a_move_of_over_a_third_of_the_view_is_a_teleport),
        IN_SCRATCH_FOLDER(growth_is_smooth_but_a_flip_or_a_leap_is_not),
        IN_SCRATCH_FOLDER(a_turn_goes_the_short_way_and_an_about_face_is_a_cut),
        IN_SCRATCH_FOLDER(the_camera_moves_zooms_and_turns_between_updates),
        IN_SCRATCH_FOLDER(a_sprite_that_the_camera_follows_stands_still),
        IN_SCRATCH_FOLDER(a_scene_change_is_a_cut_for_persistent_actors_and_the_camera),
        IN_SCRATCH_FOLDER(a_paused_sprite_rests_where_it_was_last_drawn),
        IN_SCRATCH_FOLDER(pixels_are_drawn_where_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
