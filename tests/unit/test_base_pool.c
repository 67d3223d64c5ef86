#include "base/pool.h"
#include "harness.h"

TEST(a_handle_stays_dead_when_its_slot_is_reused)
{
    Pool pool;
    pool_init(&pool, sizeof(int));
    Handle old, new;
    int *item = pool_add(&pool, &old);
    *item = 7;
    pool_release(&pool, old);
    assert_null(pool_get(&pool, old));
    assert_null(pool_at(&pool, old.index));

    assert_ptr_equal(pool_add(&pool, &new), item);
    assert_int_equal(*item, 0);
    assert_false(handle_equal(old, new));
    assert_null(pool_get(&pool, old));
    assert_ptr_equal(pool_get(&pool, new), item);
    assert_ptr_equal(pool_at(&pool, new.index), item);
    pool_free(&pool);
}

TEST(handles_that_were_never_given_out_name_nothing)
{
    Pool pool;
    pool_init(&pool, 1);
    assert_null(pool_get(&pool, (Handle){0}));
    Handle handle;
    pool_add(&pool, &handle);
    assert_false(handle_is_null(handle));
    assert_true(handle_is_null((Handle){0}));
    assert_null(pool_get(&pool, (Handle){0}));
    assert_null(pool_get(&pool, (Handle){1, 1}));
    assert_null(pool_get(&pool, (Handle){UINT32_MAX, 1}));
    pool_release(&pool, handle);
    assert_null(pool_get(&pool, (Handle){handle.index, handle.generation + 1}));
    pool_free(&pool);
}

TEST(a_slot_retires_when_its_generations_run_out)
{
    Pool pool;
    pool_init(&pool, 1);
    Handle first, next;
    pool_add(&pool, &first);
    pool_slot(&pool, first.index)->generation = UINT32_MAX;
    pool_release(&pool, (Handle){first.index, UINT32_MAX});
    pool_add(&pool, &next);
    assert_int_not_equal(next.index, first.index);
    assert_null(pool_get(&pool, first));
    assert_null(pool_get(&pool, (Handle){first.index, 0}));
    assert_int_equal(pool.live_count, 1);
    pool_free(&pool);
}

TEST(items_keep_their_place_and_bytes_through_churn)
{
    enum { ITEMS = 6000, ITEM_BYTES = 13 };
    static Handle handles[ITEMS];
    static unsigned char *places[ITEMS]; // NULL once released.
    Pool pool;
    pool_init(&pool, ITEM_BYTES);
    uint64_t seed = 1;
    uint32_t live = 0, most_live = 0;
    for (uint32_t i = 0; i < ITEMS; i++) {
        places[i] = memset(pool_add(&pool, &handles[i]), (uint8_t)i, ITEM_BYTES);
        assert_int_equal((uintptr_t)places[i] % 8, 0);
        live++;
        most_live = MAX(most_live, live);
        uint32_t victim = random_below(&seed, i + 1);
        if (!places[victim]) continue;
        pool_release(&pool, handles[victim]);
        places[victim] = NULL;
        live--;
    }
    assert_int_equal(pool.live_count, live);
    assert_int_equal(pool.slot_count, most_live);
    assert_true(most_live > 2 * POOL_CHUNK_SLOTS);
    for (uint32_t i = 0; i < ITEMS; i++) {
        assert_ptr_equal(pool_get(&pool, handles[i]), places[i]);
        for (int byte = 0; places[i] && byte < ITEM_BYTES; byte++)
            assert_int_equal(places[i][byte], (uint8_t)i);
    }
    pool_free(&pool);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handle_stays_dead_when_its_slot_is_reused),
        cmocka_unit_test(handles_that_were_never_given_out_name_nothing),
        cmocka_unit_test(a_slot_retires_when_its_generations_run_out),
        cmocka_unit_test(items_keep_their_place_and_bytes_through_churn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
