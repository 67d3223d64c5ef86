// When a sound that has strayed from game time is made to jump.
#include "../../src/audio/drift.h"
#include "harness.h"

#define STEP (1.0 / 60)

TEST(a_wide_gap_jumps_at_once)
{
    assert_true(drift_needs_jump(&(Drift){0}, 3, STEP));
    assert_true(drift_needs_jump(&(Drift){0}, -3, STEP));
}

TEST(bursts_of_catching_up_never_jump)
{
    Drift drift = {0};
    for (int update = 0; update < 6000; update++)
        assert_false(drift_needs_jump(&drift, 0.02 + (4 - update % 5) * STEP, STEP));
}

TEST(a_narrow_gap_that_lasts_jumps_after_half_a_second)
{
    Drift drift = {0};
    int updates = 1;
    while (updates < 600 && !drift_needs_jump(&drift, 0.05, STEP))
        updates++;
    assert_in_range(updates, 30, 31);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wide_gap_jumps_at_once),
        cmocka_unit_test(bursts_of_catching_up_never_jump),
        cmocka_unit_test(a_narrow_gap_that_lasts_jumps_after_half_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
