// The window's loop on a simulated clock: run what is due and draw, or else sleep until `next`.
#include <math.h>

#include "harness.h"
#include "platform/pacer.h"

#define SECOND NANOSECONDS_PER_SECOND
#define MILLISECOND NANOSECONDS_PER_MILLISECOND

enum { SECONDS_PLAYED = 120, PHASES = 16 };

typedef struct {
    double refresh_hz;  // 0 for no vsync.
    Nanoseconds work;   // To update and draw once.
    Nanoseconds jitter; // The most that a wait overruns.
} Machine;

typedef struct {
    int updates, draws;
    int draws_after[PACER_MAX_CATCH_UP + 1]; // By the number of updates since the last.
} Tally;

static Nanoseconds next_refresh(Machine machine, Nanoseconds now)
{
    if (machine.refresh_hz == 0) return now;
    double period = SECOND / machine.refresh_hz;
    return (Nanoseconds)((floor((double)now / period) + 1) * period);
}

// `phase` moves the start against the display's refreshes.
static Tally play(Machine machine, int updates_per_second, int phase)
{
    Tally tally = {0};
    uint64_t seed = (uint64_t)phase;
    Nanoseconds start = 1000 * SECOND + phase * SECOND / 30 / PHASES;
    Pacer pacer = pacer_start(updates_per_second, start);
    for (Nanoseconds now = start; now < start + SECONDS_PLAYED * SECOND;) {
        int due = pacer_take_due(&pacer, now);
        assert_in_range(due, 0, PACER_MAX_CATCH_UP);
        assert_true(due > 0 || pacer.next > now); // Or the loop would spin.
        tally.updates += due;
        tally.draws += due > 0;
        tally.draws_after[due]++;
        now = due ? next_refresh(machine, now + machine.work) : pacer.next;
        now += random_below(&seed, (uint64_t)machine.jitter + 1);
    }
    return tally;
}

static void check_speed(Tally tally, int updates_per_second)
{
    int expected = updates_per_second * SECONDS_PLAYED;
    assert_in_range(tally.updates, expected - PACER_MAX_CATCH_UP, expected + 1);
}

TEST(game_speed_is_the_same_on_every_display)
{
    static const double displays[] = {0, 30, 50, 59.94, 60, 75, 144, 240};
    static const int rates[] = {30, 60, 120};
    for (size_t d = 0; d < COUNT_OF(displays); d++)
        for (size_t r = 0; r < COUNT_OF(rates); r++)
            for (int phase = 0; phase < PHASES; phase++)
                check_speed(play((Machine){displays[d], MILLISECOND, phase % 3 * MILLISECOND},
                                 rates[r], phase),
                            rates[r]);
}

TEST(jitter_does_not_make_a_60_hz_display_stutter)
{
    for (int phase = 0; phase < PHASES; phase++) {
        Tally tally = play((Machine){60, 3 * MILLISECOND, 2 * MILLISECOND}, 60, phase);
        assert_in_range(tally.draws - tally.draws_after[1], 0, 1);
    }
}

// It shows 0.06 fewer frames a second than there are updates: 7.2 in the whole run.
TEST(a_59_94_hz_display_skips_only_the_frames_that_it_must)
{
    for (int phase = 0; phase < PHASES; phase++) {
        Tally tally = play((Machine){59.94, 3 * MILLISECOND, 2 * MILLISECOND}, 60, phase);
        assert_in_range(tally.draws_after[2], 6, 9);
        assert_int_equal(tally.draws, tally.draws_after[1] + tally.draws_after[2]);
    }
}

TEST(a_fast_display_or_no_vsync_draws_each_update_once)
{
    for (int phase = 0; phase < PHASES; phase++) {
        Tally fast = play((Machine){144, 3 * MILLISECOND, MILLISECOND}, 60, phase);
        Tally unsynced = play((Machine){0, 3 * MILLISECOND, MILLISECOND}, 60, phase);
        assert_int_equal(fast.draws, fast.updates);
        assert_int_equal(unsynced.draws, unsynced.updates);
    }
}

TEST(a_slow_machine_draws_less_often_and_then_slows_the_game)
{
    Tally slow = play((Machine){0, 50 * MILLISECOND, 0}, 60, 0);
    assert_int_equal(slow.draws, 20 * SECONDS_PLAYED);
    check_speed(slow, 60);

    Tally too_slow = play((Machine){0, 200 * MILLISECOND, 0}, 60, 0);
    assert_int_equal(too_slow.draws, 5 * SECONDS_PLAYED);
    assert_int_equal(too_slow.updates, 1 + (too_slow.draws - 1) * PACER_MAX_CATCH_UP);
}

TEST(a_stall_is_caught_up_by_a_bounded_amount_and_then_forgotten)
{
    Pacer pacer = pacer_start(60, 0);
    assert_int_equal(pacer_take_due(&pacer, 0), 1);
    assert_int_equal(pacer_take_due(&pacer, 0), 0);
    assert_int_equal(pacer_take_due(&pacer, 3 * SECOND), PACER_MAX_CATCH_UP);
    assert_int_equal(pacer_take_due(&pacer, 3 * SECOND + MILLISECOND), 0);
    for (int frame = 1; frame <= 60; frame++)
        assert_int_equal(pacer_take_due(&pacer, 3 * SECOND + frame * SECOND / 60), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(game_speed_is_the_same_on_every_display),
        cmocka_unit_test(jitter_does_not_make_a_60_hz_display_stutter),
        cmocka_unit_test(a_59_94_hz_display_skips_only_the_frames_that_it_must),
        cmocka_unit_test(a_fast_display_or_no_vsync_draws_each_update_once),
        cmocka_unit_test(a_slow_machine_draws_less_often_and_then_slows_the_game),
        cmocka_unit_test(a_stall_is_caught_up_by_a_bounded_amount_and_then_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
