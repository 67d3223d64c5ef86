#include "harness.h"
#include "platform/letterbox.h"

static const Size GAME = {320, 180};

static Letterbox fit(int width, int height, float density)
{
    Size pixels = {(int)((float)width * density), (int)((float)height * density)};
    return letterbox_fit(GAME, (Size){width, height}, pixels);
}

static void check_box(Letterbox letterbox, Rect expected)
{
    Rect box = letterbox.box;
    if (box.x != expected.x || box.y != expected.y || box.w != expected.w || box.h != expected.h)
        fail_msg("the box is %g, %g, %g by %g", box.x, box.y, box.w, box.h);
}

static void check_click(Letterbox letterbox, Vec2 point, Vec2 expected)
{
    Vec2 seen = letterbox_to_game(&letterbox, point);
    if (seen.x != expected.x || seen.y != expected.y)
        fail_msg("(%g, %g) gave (%g, %g)", point.x, point.y, seen.x, seen.y);
}

TEST(the_box_is_centred_and_in_pixels)
{
    check_box(fit(320, 180, 1), (Rect){0, 0, 320, 180});
    check_box(fit(1000, 360, 1), (Rect){180, 0, 640, 360});
    check_box(fit(160, 160, 1), (Rect){0, 35, 160, 90});
    check_box(fit(640, 480, 2), (Rect){0, 120, 1280, 720});
    check_box(fit(1000, 360, 1.5F), (Rect){270, 0, 960, 540});
}

TEST(a_click_is_converted_once_whatever_the_density)
{
    static const float densities[] = {1, 1.25F, 1.5F, 2, 3};
    for (size_t i = 0; i < COUNT_OF(densities); i++) {
        Letterbox letterbox = fit(640, 480, densities[i]);
        check_click(letterbox, (Vec2){0, 60}, (Vec2){0, 0});
        check_click(letterbox, (Vec2){2, 62}, (Vec2){1, 1});
        check_click(letterbox, (Vec2){320, 240}, (Vec2){160, 90});
        check_click(letterbox, (Vec2){637, 417}, (Vec2){318, 178});
        check_click(letterbox, (Vec2){639, 419}, (Vec2){319, 179});
    }
}

TEST(a_window_of_the_games_size_maps_each_point_to_itself)
{
    for (int density = 1; density <= 3; density++) {
        for (int x = 0; x < GAME.width; x++) {
            Vec2 point = {(float)x, (float)(x % GAME.height)};
            check_click(fit(GAME.width, GAME.height, (float)density), point, point);
        }
    }
}

TEST(the_bars_and_beyond_give_the_nearest_pixel)
{
    check_click(fit(640, 480, 2), (Vec2){100, 10}, (Vec2){50, 0});
    check_click(fit(640, 480, 2), (Vec2){100, 479}, (Vec2){50, 179});
    check_click(fit(640, 480, 2), (Vec2){-50, 240}, (Vec2){0, 90});
    check_click(fit(640, 480, 2), (Vec2){5000, 240}, (Vec2){319, 90});
}

TEST(any_window_holds_a_box_of_the_games_shape)
{
    uint64_t seed = 1;
    for (int i = 0; i < 20000; i++) {
        int width = 1 + (int)random_below(&seed, 4000), height = 1 + (int)random_below(&seed, 4000);
        Rect box = fit(width, height, 2).box;
        float right = 2 * (float)width - box.x - box.w, bottom = 2 * (float)height - box.y - box.h;
        assert_true(box.x >= 0 && box.y >= 0 && (box.x + right == 0 || box.y + bottom == 0));
        assert_true(right == box.x || right == box.x + 1);
        assert_true(bottom == box.y || bottom == box.y + 1);
        assert_true(fabsf(box.w * 9 / 16 - box.h) <= 1);
    }
}

TEST(a_window_with_no_area_still_gives_a_pixel_of_the_game)
{
    Letterbox letterbox = fit(0, 0, 1);
    Vec2 seen = letterbox_to_game(&letterbox, (Vec2){10, 10});
    assert_true(rect_touches((Rect){seen.x, seen.y, 0, 0}, (Rect){0, 0, 319, 179}));
}

TEST(a_whole_fit_takes_the_largest_whole_multiple_of_real_pixels)
{
    Size window = {1000, 700}, short_of_two = {639, 700}, small = {160, 160};
    check_box(letterbox_fit_whole(GAME, window, window), (Rect){20, 80, 960, 540});
    check_box(letterbox_fit_whole(GAME, short_of_two, short_of_two), (Rect){159, 260, 320, 180});
    check_box(letterbox_fit_whole(GAME, small, small), (Rect){0, 35, 160, 90});

    Letterbox dense = letterbox_fit_whole(GAME, (Size){500, 350}, window);
    check_box(dense, (Rect){20, 80, 960, 540});
    check_click(dense, (Vec2){11, 41}, (Vec2){0, 0});
    check_click(dense, (Vec2){13, 43}, (Vec2){2, 2});
}

TEST(a_whole_fit_steps_up_exactly_at_each_multiple)
{
    for (int side = 1; side <= 2000; side++) {
        for (int times = 2; times <= 8; times++) {
            Size game = {side, side}, exact = {side * times, side * times};
            Size less = {exact.width - 1, exact.height};
            assert_int_equal(letterbox_fit_whole(game, exact, exact).box.w, side * times);
            assert_int_equal(letterbox_fit_whole(game, less, less).box.h, side * (times - 1));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_box_is_centred_and_in_pixels),
        cmocka_unit_test(a_click_is_converted_once_whatever_the_density),
        cmocka_unit_test(a_window_of_the_games_size_maps_each_point_to_itself),
        cmocka_unit_test(the_bars_and_beyond_give_the_nearest_pixel),
        cmocka_unit_test(any_window_holds_a_box_of_the_games_shape),
        cmocka_unit_test(a_window_with_no_area_still_gives_a_pixel_of_the_game),
        cmocka_unit_test(a_whole_fit_takes_the_largest_whole_multiple_of_real_pixels),
        cmocka_unit_test(a_whole_fit_steps_up_exactly_at_each_multiple),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
