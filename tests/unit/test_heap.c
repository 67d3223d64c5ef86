#include <lua.h>

#include "harness.h"
#include "script/heap.h"

static void *take(Heap *heap, size_t size)
{
    return heap_reallocate(heap, NULL, LUA_TTABLE, size);
}

static void skip_unless_pooled(void)
{
#ifdef TROUPE_SANITIZE
    skip(); // Every block then comes from malloc.
#endif
}

TEST(freed_blocks_come_back_in_order_of_address)
{
    skip_unless_pooled();
    enum { COUNT = 3 * CELL_SLAB_BYTES / CELL_GRAIN };
    for (size_t size = CELL_GRAIN; size <= LARGEST_CELL; size += 7 * CELL_GRAIN) {
        Heap heap = {.limit = SIZE_MAX};
        static char *blocks[COUNT];
        size_t count = 3 * CELL_SLAB_BYTES / size, reused = 0;
        for (size_t i = 0; i < count; i++)
            blocks[i] = take(&heap, size);
        for (size_t i = 0; i < 20; i++)
            heap_reallocate(&heap, blocks[i * 7 % 20], size, 0);
        // They wait until the newest slab is used up, and serve no other size.
        for (size_t i = 0; i < count && reused < 20; i++) {
            assert_ptr_not_equal(take(&heap, size + 1), blocks[reused]);
            reused += take(&heap, size - CELL_GRAIN + 1) == blocks[reused];
        }
        assert_int_equal(reused, 20);
        heap_free(&heap);
    }
}

TEST(resizing_within_a_class_does_not_move)
{
    skip_unless_pooled();
    Heap heap = {.limit = SIZE_MAX};
    void *block = take(&heap, 17);
    assert_ptr_equal(heap_reallocate(&heap, block, 17, 24), block);
    assert_ptr_equal(heap_reallocate(&heap, block, 24, 18), block);
    assert_int_equal(heap.used, 18);
    assert_null(heap.large_blocks.first);
    heap_free(&heap);
}

// Blocks are left allocated on purpose: the leak checker shows that heap_free takes them.
TEST(blocks_keep_their_bytes_through_random_resizing)
{
    enum { BLOCKS = 250 };
    static const uint32_t largest[] = {2, 40, LARGEST_CELL + 40, 3000};
    uint8_t *blocks[BLOCKS] = {0}, expected[3000];
    size_t sizes[BLOCKS] = {0}, total = 0;
    Heap heap = {.limit = SIZE_MAX};
    uint64_t seed = 1;
    for (size_t step = 0; step < 100000; step++) {
        uint32_t i = random_below(&seed, BLOCKS);
        size_t size = random_below(&seed, largest[step % COUNT_OF(largest)]);
        blocks[i] = heap_reallocate(&heap, blocks[i], sizes[i], size);
        assert_int_equal(blocks[i] == NULL, size == 0);
        assert_int_equal((uintptr_t)blocks[i] % sizeof(lua_Number), 0);
        if (blocks[i]) {
            memset(expected, (uint8_t)i, size);
            assert_int_equal(memcmp(blocks[i], expected, MIN(size, sizes[i])), 0);
            memcpy(blocks[i], expected, size);
        }
        total = total - sizes[i] + size;
        sizes[i] = size;
        assert_int_equal(heap.used, total);
    }
    heap_free(&heap);
    assert_int_equal(heap.used, 0);
    assert_non_null(take(&heap, 8));
    heap_free(&heap);
}

TEST(the_limit_refuses_only_growth)
{
    Heap heap = {.limit = 1000};
    char *block = take(&heap, 900);
    memcpy(block, "kept", 5);
    assert_null(take(&heap, 101));
    assert_null(take(&heap, SIZE_MAX));
    assert_null(heap_reallocate(&heap, block, 900, 1001));
    assert_int_equal(heap.used, 900);
    assert_non_null(take(&heap, 100));
    assert_null(take(&heap, 1));

    assert_string_equal(heap_reallocate(&heap, block, 900, 5), "kept");
    assert_non_null(take(&heap, 895));
    assert_int_equal(heap.used, 1000);
    heap_free(&heap);
}

static int grow_for_ever(lua_State *L)
{
    lua_newtable(L);
    for (lua_Integer i = 1; i < LUA_MAXINTEGER; i++) {
        lua_newtable(L);
        lua_rawseti(L, -2, i);
    }
    return 0;
}

TEST(lua_gets_an_error_at_the_limit_and_recovers)
{
    Heap heap = {.limit = 1 << 20};
    lua_State *L = lua_newstate(heap_reallocate, &heap);
    lua_pushcfunction(L, grow_for_ever);
    assert_int_equal(lua_pcall(L, 0, 0, 0), LUA_ERRMEM);
    lua_gc(L, LUA_GCCOLLECT);
    assert_int_equal(heap.used, lua_gc(L, LUA_GCCOUNT) * 1024 + lua_gc(L, LUA_GCCOUNTB));
    assert_true(heap.used < heap.limit / 10);
    lua_close(L);
    assert_int_equal(heap.used, 0);
    heap_free(&heap);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(freed_blocks_come_back_in_order_of_address),
        cmocka_unit_test(resizing_within_a_class_does_not_move),
        cmocka_unit_test(blocks_keep_their_bytes_through_random_resizing),
        cmocka_unit_test(the_limit_refuses_only_growth),
        cmocka_unit_test(lua_gets_an_error_at_the_limit_and_recovers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
