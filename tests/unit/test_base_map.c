#include <stdio.h>

#include "base/map.h"
#include "harness.h"

enum { MOST_KEYS = 2000, STEPS = 40000 };

// A map beside the array that it must agree with. Key number n is a string or an integer.
typedef struct {
    Map map;
    bool by_id;
    int id_shift;
    void *model[MOST_KEYS];
} Subject;

typedef struct {
    char text[32];
} Name;

static Name name_of(uint32_t key)
{
    Name name;
    snprintf(name.text, sizeof name.text, "actor %u", key);
    return name;
}

static uint64_t id_of(const Subject *subject, uint32_t key)
{
    return (uint64_t)(key + 1) << subject->id_shift;
}

// A NULL value removes the key.
static void set(Subject *subject, uint32_t key, void *value)
{
    Name name = name_of(key);
    subject->model[key] = value;
    if (subject->by_id && value)
        map_put_id(&subject->map, id_of(subject, key), value);
    else if (subject->by_id)
        map_remove_id(&subject->map, id_of(subject, key));
    else if (value)
        assert_string_equal(map_put(&subject->map, name.text, value), name.text);
    else
        map_remove(&subject->map, name.text);
}

static void check_agreement(const Subject *subject, uint32_t key_count)
{
    const Map *map = &subject->map;
    size_t present = 0, walked = 0;
    for (uint32_t key = 0; key < key_count; key++) {
        Name name = name_of(key);
        void *value =
            subject->by_id ? map_get_id(map, id_of(subject, key)) : map_get(map, name.text);
        assert_ptr_equal(value, subject->model[key]);
        present += value != NULL;
    }
    for (size_t i = 0; i < map->capacity; i++)
        walked += map->entries[i].value != NULL;
    assert_int_equal(map->count, present);
    assert_int_equal(walked, present);
}

static void run_random_operations(Subject subject, uint32_t key_count)
{
    static char values[251];
    uint64_t seed = key_count;
    for (uint32_t step = 0; step < STEPS; step++) {
        bool filling = step / (STEPS / 4) % 2 == 0;
        bool put = random_below(&seed, 10) < (filling ? 8U : 2U);
        set(&subject, random_below(&seed, key_count), put ? &values[step % sizeof values] : NULL);
        if (step % (key_count / 4) == 0) check_agreement(&subject, key_count);
    }
    map_free(&subject.map, NULL);
}

// Ten keys crowd the smallest table, so that runs of entries wrap around its end.
TEST(string_keys_agree_with_an_array)
{
    run_random_operations((Subject){0}, 10);
    run_random_operations((Subject){0}, MOST_KEYS);
}

TEST(integer_keys_agree_with_an_array_whichever_bits_differ)
{
    for (int shift = 0; shift <= 52; shift += 26) {
        run_random_operations((Subject){.by_id = true, .id_shift = shift}, 10);
        run_random_operations((Subject){.by_id = true, .id_shift = shift}, MOST_KEYS);
    }
}

TEST(a_zeroed_map_is_empty)
{
    Map map = {0};
    map_remove(&map, "a");
    map_remove_id(&map, 1);
    assert_null(map_get(&map, ""));
    assert_null(map_get_id(&map, 1));
    map_free(&map, NULL);
}

TEST(the_copy_of_a_key_stays_in_place)
{
    Map map = {0};
    char key[] = "hero";
    const char *copy = map_put(&map, key, &map);
    key[0] = 'H';
    assert_null(map_get(&map, key));
    for (uint32_t i = 0; i < 500; i++) {
        Name name = name_of(i);
        map_put(&map, name.text, &map);
    }
    assert_ptr_equal(map_put(&map, "hero", key), copy);
    assert_string_equal(copy, "hero");
    map_free(&map, NULL);
}

static void count_call(void *counter)
{
    ++*(int *)counter;
}

TEST(freeing_passes_each_remaining_value_once)
{
    Map map = {0};
    int kept = 0, replaced = 0, removed = 0;
    map_put(&map, "", &replaced);
    map_put(&map, "", &kept);
    map_put(&map, "b", &removed);
    map_remove(&map, "b");
    map_free(&map, count_call);
    assert_int_equal(kept, 1);
    assert_int_equal(replaced + removed, 0);
    assert_null(map_get(&map, ""));
}

// Save folders are named by this hash. The values are FNV's published test vectors.
TEST(the_hash_is_fnv_1a)
{
    assert_int_equal(hash_string(""), 0xcbf29ce484222325);
    assert_int_equal(hash_string("a"), 0xaf63dc4c8601ec8c);
    assert_int_equal(hash_string("foobar"), 0x85944171f73967e8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(string_keys_agree_with_an_array),
        cmocka_unit_test(integer_keys_agree_with_an_array_whichever_bits_differ),
        cmocka_unit_test(a_zeroed_map_is_empty),
        cmocka_unit_test(the_copy_of_a_key_stays_in_place),
        cmocka_unit_test(freeing_passes_each_remaining_value_once),
        cmocka_unit_test(the_hash_is_fnv_1a),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
