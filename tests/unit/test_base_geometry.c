#include <float.h>

#include "base/geometry.h"
#include "harness.h"

static void check_against_libm(float degrees)
{
    double radians = fmod(degrees, 360) * M_PI / 180;
    Rotation seen = rotation_from_degrees(degrees);
    if (!(fabs(seen.cos - cos(radians)) <= FLT_EPSILON &&
          fabs(seen.sin - sin(radians)) <= FLT_EPSILON))
        fail_msg("%.9g degrees gave (%.9g, %.9g)", degrees, seen.cos, seen.sin);
}

TEST(rotations_are_good_to_the_last_digit)
{
    for (int hundredths = -72000; hundredths <= 72000; hundredths++)
        check_against_libm((float)hundredths / 100);
}

TEST(rotations_stay_good_at_every_magnitude)
{
    uint64_t seed = 1;
    for (int exponent = -60; exponent <= 104; exponent++) {
        for (int i = 0; i < 500; i++) {
            float degrees = ldexpf((float)random_below(&seed, 1 << 24), exponent);
            check_against_libm(degrees);
            check_against_libm(-degrees);
        }
    }
}

TEST(quarter_turns_are_exact_and_clockwise)
{
    static const Vec2 right_down_left_up[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int quarters = -20000; quarters <= 20000; quarters++) {
        Vec2 seen = vec2_rotate((Vec2){1, 0}, rotation_from_degrees((float)quarters * 90));
        Vec2 expected = right_down_left_up[quarters & 3];
        assert_true(seen.x == expected.x && seen.y == expected.y);
    }
}

TEST(an_angle_that_is_not_finite_does_not_turn)
{
    const float angles[] = {NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < COUNT_OF(angles); i++) {
        Rotation seen = rotation_from_degrees(angles[i]);
        assert_true(seen.cos == 1 && seen.sin == 0);
    }
}

TEST(conversions_truncate_and_saturate)
{
    assert_int_equal(truncate_to_int(2.9), 2);
    assert_int_equal(truncate_to_int(-2.9), -2);
    assert_int_equal(truncate_to_int(2147483648.0), INT32_MAX);
    assert_int_equal(truncate_to_int(-INFINITY), INT32_MIN);
    assert_int_equal(truncate_to_int(NAN), 0);
    assert_int_equal(color_channel(254.9F), 254);
    assert_int_equal(color_channel(256), 255);
    assert_int_equal(color_channel(-1), 0);
    assert_int_equal(color_channel(NAN), 0);
}

TEST(rectangles_touch_at_an_edge_or_corner)
{
    Rect view = {0, 0, 640, 360};
    assert_true(rect_touches((Rect){640, 360, 32, 32}, view));
    assert_true(rect_touches((Rect){-32, 0, 32, 32}, view));
    assert_false(rect_touches((Rect){641, 0, 32, 32}, view));
    assert_false(rect_touches((Rect){0, -33, 32, 32}, view));
    assert_false(rect_touches((Rect){0, 0, NAN, 32}, view));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rotations_are_good_to_the_last_digit),
        cmocka_unit_test(rotations_stay_good_at_every_magnitude),
        cmocka_unit_test(quarter_turns_are_exact_and_clockwise),
        cmocka_unit_test(an_angle_that_is_not_finite_does_not_turn),
        cmocka_unit_test(conversions_truncate_and_saturate),
        cmocka_unit_test(rectangles_touch_at_an_edge_or_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
