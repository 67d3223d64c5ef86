#include <stdalign.h>

#include "base/arena.h"
#include "harness.h"

static bool is_filled_with(const uint8_t *bytes, size_t size, uint8_t value)
{
    for (size_t i = 0; i < size; i++)
        if (bytes[i] != value) return false;
    return true;
}

TEST(blocks_are_zeroed_aligned_and_apart)
{
    enum { BLOCKS = 3000 };
    static uint8_t *blocks[BLOCKS];
    static size_t sizes[BLOCKS];
    Arena arena = {0};
    uint64_t seed = 1;
    for (size_t i = 0; i < BLOCKS; i++) {
        sizes[i] = i % 1000 == 500 ? 3 << 20 : random_below(&seed, 700);
        blocks[i] = arena_alloc(&arena, sizes[i]);
        assert_int_equal((uintptr_t)blocks[i] % alignof(max_align_t), 0);
        assert_true(is_filled_with(blocks[i], sizes[i], 0));
        memset(blocks[i], (uint8_t)(i | 1), sizes[i]);
    }
    for (size_t i = 0; i < BLOCKS; i++)
        assert_true(is_filled_with(blocks[i], sizes[i], (uint8_t)(i | 1)));
    arena_free(&arena);
}

TEST(a_freed_arena_can_be_used_again)
{
    Arena arena = {0};
    arena_free(&arena);
    char name[] = "a name long enough to show";
    const char *copy = arena_copy_string(&arena, name);
    name[0] = 'A';
    assert_string_equal(copy, "a name long enough to show");
    assert_string_equal(arena_copy_string(&arena, ""), "");
    arena_free(&arena);
    assert_true(is_filled_with(arena_alloc(&arena, 64), 64, 0));
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_are_zeroed_aligned_and_apart),
        cmocka_unit_test(a_freed_arena_can_be_used_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
