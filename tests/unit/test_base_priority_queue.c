#include <math.h>

#include "base/priority_queue.h"
#include "harness.h"

TEST(take_gives_only_what_is_within_the_limit)
{
    PriorityQueue queue = {0};
    PriorityNode soon, never;
    assert_null(priority_queue_take(&queue, INFINITY));
    priority_queue_add(&queue, &never, INFINITY);
    priority_queue_add(&queue, &soon, 2);
    assert_null(priority_queue_take(&queue, 1.999));
    assert_ptr_equal(priority_queue_take(&queue, 2), &soon);
    assert_int_equal(soon.place, 0);
    assert_null(priority_queue_take(&queue, 1e308));
    priority_queue_remove(&queue, &never);
    assert_int_equal(queue.count, 0);
    ARRAY_FREE(queue);
}

enum { NODES = 300 };

// The model is each node's key, or infinity for a node that is not queued.
static void take_and_compare(PriorityQueue *queue, const PriorityNode *nodes, double *model,
                             double limit)
{
    double lowest = INFINITY;
    for (size_t i = 0; i < NODES; i++)
        lowest = fmin(lowest, model[i]);
    const PriorityNode *taken = priority_queue_take(queue, limit);
    assert_int_equal(taken != NULL, lowest <= limit);
    if (!taken) return;
    assert_true(model[taken - nodes] == lowest && taken->key == lowest);
    model[taken - nodes] = INFINITY;
}

static void compare_with_model(uint64_t seed, uint32_t distinct_keys)
{
    PriorityQueue queue = {0};
    PriorityNode nodes[NODES] = {0};
    double model[NODES];
    for (size_t i = 0; i < NODES; i++)
        model[i] = INFINITY;

    for (int step = 0; step < 20000; step++) {
        uint32_t chosen = random_below(&seed, NODES);
        double key = random_below(&seed, distinct_keys) / 4.0 - 1;
        if (random_below(&seed, 4) == 0) {
            take_and_compare(&queue, nodes, model, key);
        } else if (isinf(model[chosen])) {
            priority_queue_add(&queue, &nodes[chosen], key);
            model[chosen] = key;
        } else {
            priority_queue_remove(&queue, &nodes[chosen]);
            model[chosen] = INFINITY;
        }
        assert_int_equal(nodes[chosen].place != 0, isfinite(model[chosen]) != 0);
    }
    for (size_t i = 0; i <= NODES; i++)
        take_and_compare(&queue, nodes, model, distinct_keys);
    assert_int_equal(queue.count, 0);
    ARRAY_FREE(queue);
}

TEST(random_changes_agree_with_a_model)
{
    compare_with_model(1, 1000000);
}

TEST(equal_keys_agree_with_a_model)
{
    compare_with_model(2, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(take_gives_only_what_is_within_the_limit),
        cmocka_unit_test(random_changes_agree_with_a_model),
        cmocka_unit_test(equal_keys_agree_with_a_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
