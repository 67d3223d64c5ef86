#include "harness.h"

#include <math.h>

#include "base/calendar.h"
#include "base/radix_sort.h"

enum { ALARMS = 500 };

typedef struct {
    Alarm alarms[ALARMS];
    bool rang[ALARMS];
} Clockshop;

static void note_ring(Alarm *alarm, void *context)
{
    Clockshop *shop = context;
    assert_false(shop->rang[alarm - shop->alarms]);
    shop->rang[alarm - shop->alarms] = true;
}

TEST(rings_exactly_the_alarms_that_are_due)
{
    Clockshop shop = {0};
    Calendar calendar = {0};
    double times[ALARMS] = {0}, now = 0; // 0 for one that is not set.
    uint64_t seed = 7;
    for (int round = 0; round < 2000; round++) {
        for (int change = 0; change < 20; change++) {
            size_t i = random_below(&seed, ALARMS);
            if (times[i] > 0) {
                calendar_cancel(&calendar, &shop.alarms[i]);
                times[i] = 0;
            } else {
                times[i] = i % 50 == 0 ? INFINITY : now + (1 + random_below(&seed, 80)) / 4.0;
                calendar_set(&calendar, &shop.alarms[i], times[i]);
            }
        }
        now += random_below(&seed, 12) / 4.0;
        calendar_ring(&calendar, now, note_ring, &shop);
        for (size_t i = 0; i < ALARMS; i++) {
            assert_int_equal(shop.rang[i], times[i] > 0 && times[i] <= now);
            if (shop.rang[i]) times[i] = 0;
            assert_int_equal(shop.alarms[i].day != NULL, times[i] > 0);
            shop.rang[i] = false;
        }
    }
    calendar_free(&calendar);
}

TEST(radix_sort_orders_by_high_bits_and_keeps_ties)
{
    SortKeys keys = {0}, scratch = {0};
    uint64_t seed = 3;
    for (uint64_t i = 0; i < 5000; i++) {
        uint64_t high = random_below(&seed, 40) * UINT64_C(0x1234567891);
        ARRAY_PUSH(keys, high << 22 | i);
    }
    radix_sort(&keys, 22, &scratch);
    for (size_t i = 1; i < keys.count; i++)
        assert_true(keys.items[i - 1] < keys.items[i]);
    ARRAY_FREE(keys);
    ARRAY_FREE(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rings_exactly_the_alarms_that_are_due),
        cmocka_unit_test(radix_sort_orders_by_high_bits_and_keeps_ties),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
