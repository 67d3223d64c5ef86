#include "base/affine.h"
#include "harness.h"

static void check_point(Point seen, double x, double y, double tolerance)
{
    if (!(fabs(seen.x - x) <= tolerance && fabs(seen.y - y) <= tolerance))
        fail_msg("expected (%.17g, %.17g), not (%.17g, %.17g)", x, y, seen.x, seen.y);
}

static double random_between(uint64_t *seed, double low, double high)
{
    return low + (high - low) * random_below(seed, 1000001) / 1e6;
}

static Point random_point(uint64_t *seed)
{
    double x = random_between(seed, -100, 100);
    return (Point){x, random_between(seed, -100, 100)};
}

static Point random_scale(uint64_t *seed)
{
    double sides[2];
    for (int i = 0; i < 2; i++) {
        sides[i] = random_between(seed, 0.1, 10);
        if (random_below(seed, 2)) sides[i] = -sides[i];
    }
    return (Point){sides[0], sides[1]};
}

static Affine random_map(uint64_t *seed)
{
    Point translation = random_point(seed), scale = random_scale(seed);
    return affine_trs(translation, random_between(seed, -1000, 1000), scale);
}

TEST(a_map_scales_then_turns_clockwise_then_moves)
{
    uint64_t seed = 1;
    for (int i = 0; i < 10000; i++) {
        Point move = random_point(&seed), scale = random_scale(&seed), p = random_point(&seed);
        double degrees = random_between(&seed, -1000, 1000), angle = degrees * acos(-1) / 180;
        double x = p.x * scale.x, y = p.y * scale.y;
        Affine map = affine_trs(move, degrees, scale);
        check_point(affine_apply(map, p), move.x + x * cos(angle) - y * sin(angle),
                    move.y + x * sin(angle) + y * cos(angle), 1e-9);
        check_point(affine_scale(map, degrees), scale.x, scale.y, 1e-12);
        assert_int_equal(affine_mirrors(map), scale.x * scale.y < 0);
    }
}

TEST(quarter_turns_are_exact_however_many)
{
    static const Point turned[] = {{3, 4}, {-4, 3}, {-3, -4}, {4, -3}};
    static const double whole_turns[] = {0, -1, 1, -1e9, 1e9};
    for (size_t i = 0; i < COUNT_OF(whole_turns); i++) {
        for (int quarter = 0; quarter < 4; quarter++) {
            Affine map = affine_trs((Point){0}, 360 * whole_turns[i] + 90 * quarter, (Point){1, 1});
            check_point(affine_apply(map, turned[0]), turned[quarter].x, turned[quarter].y, 0);
        }
    }
}

TEST(a_product_applies_the_inner_map_first_and_an_inverse_undoes_it)
{
    uint64_t seed = 2;
    for (int i = 0; i < 10000; i++) {
        Affine outer = random_map(&seed), inner = random_map(&seed), inverse;
        Affine product = affine_multiply(outer, inner);
        Point p = random_point(&seed), stepwise = affine_apply(outer, affine_apply(inner, p));
        check_point(affine_apply(product, p), stepwise.x, stepwise.y, 1e-9);
        assert_true(affine_invert(product, &inverse));
        check_point(affine_apply(inverse, stepwise), p.x, p.y, 1e-7);
    }
}

TEST(a_flat_or_broken_map_has_no_inverse)
{
    static const Point scales[] = {{0, 1}, {1, 0}, {0, 0}, {NAN, 1}, {INFINITY, 1}};
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        Affine inverse = AFFINE_IDENTITY;
        assert_false(affine_invert(affine_trs((Point){1, 2}, 33, scales[i]), &inverse));
        check_point(affine_apply(inverse, (Point){5, 6}), 5, 6, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_scales_then_turns_clockwise_then_moves),
        cmocka_unit_test(quarter_turns_are_exact_however_many),
        cmocka_unit_test(a_product_applies_the_inner_map_first_and_an_inverse_undoes_it),
        cmocka_unit_test(a_flat_or_broken_map_has_no_inverse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
