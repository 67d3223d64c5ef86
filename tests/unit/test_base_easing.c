#include <math.h>
#include <stdio.h>

#include "base/easing.h"
#include "harness.h"

static double ease(const char *name, double t)
{
    Easing easing;
    Error error;
    if (!easing_find(name, &easing, &error)) fail_msg("%s", error.message);
    return easing_apply(easing, t);
}

// Worked out from the formulas that Robert Penner published for these curves.
TEST(curves_have_their_usual_values)
{
    static const struct {
        const char *name;
        double t, value;
    } CASES[] = {
        {"linear", 0.3, 0.3},           {"in_sine", 2.0 / 3, 0.5},
        {"out_sine", 1.0 / 3, 0.5},     {"in_out_sine", 1.0 / 3, 0.25},
        {"in_quad", 0.5, 0.25},         {"out_quad", 0.5, 0.75},
        {"in_out_quad", 0.75, 0.875},   {"in_cubic", 0.5, 0.125},
        {"in_quart", 0.5, 0.0625},      {"in_quint", 0.5, 0.03125},
        {"in_expo", 0.8, 0.25},         {"in_circ", 0.6, 0.2},
        {"in_back", 0.5, -0.0876975},   {"out_elastic", 0.3, 0.875},
        {"out_elastic", 0.1, 1.25},     {"out_bounce", 0.2, 0.3025},
        {"out_bounce", 6.0 / 11, 0.75}, {"out_bounce", 9.0 / 11, 0.9375},
        {"out_bounce", 10.0 / 11, 1},   {"out_bounce", 10.5 / 11, 0.984375},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        double value = ease(CASES[i].name, CASES[i].t);
        if (fabs(value - CASES[i].value) > 1e-9) fail_msg("%s gave %g", CASES[i].name, value);
    }
}

TEST(every_curve_runs_from_0_to_1_without_a_jump)
{
    static const char *const CURVES[] = {"sine", "quad", "cubic", "quart",   "quint",
                                         "expo", "circ", "back",  "elastic", "bounce"};
    static const char *const ENDS[] = {"in", "out", "in_out"};
    for (size_t i = 0; i < COUNT_OF(CURVES) * COUNT_OF(ENDS); i++) {
        char name[32];
        snprintf(name, sizeof name, "%s_%s", ENDS[i % 3], CURVES[i / 3]);
        assert_true(ease(name, 0) == 0 && ease(name, 1) == 1 && ease(name, NAN) == 0);
        for (int step = 0; step < 2000; step++)
            if (fabs(ease(name, (step + 1) / 2000.0) - ease(name, step / 2000.0)) > 0.04)
                fail_msg("%s jumps at step %d", name, step);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(curves_have_their_usual_values),
        cmocka_unit_test(every_curve_runs_from_0_to_1_without_a_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
