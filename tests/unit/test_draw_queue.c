#include "base/limits.h"
#include "harness.h"
#include "render/draw_queue.h"

// A request's x is its place in call order.
static void add(DrawQueue *queue, Layer layer, int32_t order)
{
    Error error;
    DrawRequest request = {.order = order,
                           .position.x = (float)queue->layers[layer].requests.count};
    assert_true(draw_queue_add(queue, layer, &request, &error));
}

static int by_order_then_call(const void *left, const void *right)
{
    const DrawRequest *a = left, *b = right;
    return a->order != b->order ? COMPARE(a->order, b->order)
                                : COMPARE(a->position.x, b->position.x);
}

static void check_sort(DrawQueue *queue, Layer which)
{
    const DrawLayer *layer = &queue->layers[which];
    size_t count = layer->requests.count;
    DrawRequest *expected = mem_alloc(count * sizeof *expected);
    memcpy(expected, layer->requests.items, count * sizeof *expected);
    qsort(expected, count, sizeof *expected, by_order_then_call);
    draw_queue_sort(queue);
    for (size_t i = 0; i < count; i++)
        assert_int_equal(by_order_then_call(draw_layer_at(layer, i), &expected[i]), 0);
    free(expected);
}

// The spreads lie on both sides of each point where the sort takes one more pass.
TEST(sorting_is_stable_for_every_spread_of_orders)
{
    static const int64_t spreads[] = {0, 1, 255, 256, 65535, 65536, 1 << 24, UINT32_MAX};
    DrawQueue queue = {0};
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(spreads); i++) {
        int64_t spread = spreads[i];
        const int64_t lowest[] = {INT32_MIN, -spread / 2 - 1, INT32_MAX - spread};
        for (size_t j = 0; j < COUNT_OF(lowest); j++) {
            int32_t orders[200] = {(int32_t)lowest[j], (int32_t)(lowest[j] + spread)};
            for (size_t k = 2; k < COUNT_OF(orders); k++)
                orders[k] = (int32_t)(lowest[j] + random_below(&seed, (uint64_t)spread + 1));
            draw_queue_clear(&queue);
            for (int k = 0; k < 3000; k++)
                add(&queue, k % 3 ? LAYER_SCENE : LAYER_UI,
                    orders[random_below(&seed, COUNT_OF(orders))]);
            check_sort(&queue, LAYER_SCENE);
            check_sort(&queue, LAYER_UI);
        }
    }
    draw_queue_free(&queue);
}

TEST(requests_added_after_a_sort_are_sorted_by_the_next)
{
    static const int32_t orders[] = {0, 0, 5, INT32_MAX, INT32_MIN, 5, -1, 0, INT32_MAX};
    DrawQueue queue = {0};
    draw_queue_sort(&queue);
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        add(&queue, LAYER_SCENE, orders[i]);
        check_sort(&queue, LAYER_SCENE);
        check_sort(&queue, LAYER_SCENE);
    }
    draw_queue_free(&queue);
}

static void add_particles(DrawQueue *queue, uint32_t count, int32_t order)
{
    Error error;
    ParticleColumns columns;
    DrawRequest request = {.order = order, .particles.count = count};
    assert_true(draw_queue_add_particles(queue, request, &columns, &error));
    for (uint32_t i = 0; i < count; i++) {
        columns.x[i] = (float)order;
        columns.y[i] = (float)i;
        columns.scale[i] = -1;
        columns.degrees[i] = (float)count;
        columns.color[i] = (Color){.r = (uint8_t)order};
    }
}

TEST(particles_keep_their_columns_as_the_queue_grows)
{
    DrawQueue queue = {0};
    for (int32_t order = 12; order >= 0; order--)
        add_particles(&queue, 4096U >> order, order);
    draw_queue_sort(&queue);
    for (size_t order = 0; order <= 12; order++) {
        const DrawRequest *request = draw_layer_at(&queue.layers[LAYER_SCENE], order);
        ParticleColumns columns = draw_queue_particles(&queue, &request->particles);
        uint32_t count = 4096U >> order;
        for (uint32_t i = 0; i < count; i++) {
            assert_true(columns.x[i] == (float)order && columns.y[i] == (float)i);
            assert_true(columns.scale[i] == -1 && columns.degrees[i] == (float)count);
            assert_int_equal(columns.color[i].r, order);
        }
    }
    draw_queue_free(&queue);
}

static void play_frame(DrawQueue *queue, uint64_t *seed)
{
    Error error;
    draw_queue_clear(queue);
    for (int i = 0; i < 500; i++) {
        for (Layer layer = 0; layer < LAYER_COUNT; layer++)
            add(queue, layer, layer <= LAYER_UI ? (int32_t)random_below(seed, 1000) : 0);
        Label label = {.bytes = "score", .length = 5};
        assert_true(draw_queue_add_text(queue, (DrawRequest){0}, &label, &error));
    }
    add_particles(queue, 1000, 3);
    draw_queue_sort(queue);
}

#define SAME_STORAGE(array)                                                                        \
    (a->array.items == b->array.items && a->array.capacity == b->array.capacity)

static bool has_same_storage(const DrawQueue *a, const DrawQueue *b)
{
    for (Layer i = 0; i < LAYER_COUNT; i++)
        if (!SAME_STORAGE(layers[i].requests) || !SAME_STORAGE(layers[i].sorted)) return false;
    return SAME_STORAGE(text) && SAME_STORAGE(particle_numbers) && SAME_STORAGE(particle_colors) &&
           SAME_STORAGE(sort_scratch);
}

TEST(steady_frames_allocate_nothing)
{
    DrawQueue queue = {0};
    uint64_t seed = 1;
    play_frame(&queue, &seed);
    DrawQueue first = queue;
    for (int frame = 0; frame < 100; frame++) {
        draw_queue_clear(&queue);
        assert_true(has_same_storage(&queue, &first));
        play_frame(&queue, &seed);
        assert_true(has_same_storage(&queue, &first));
    }
    draw_queue_free(&queue);
}

TEST(text_is_copied_and_limited)
{
    DrawQueue queue = {0};
    Error error;
    char word[] = "one";
    Label label = {.bytes = word, .length = 3};
    assert_true(draw_queue_add_text(&queue, (DrawRequest){0}, &label, &error));
    word[0] = 'X';
    label.length = LIMIT_TEXT_BYTES - 2;
    assert_false(draw_queue_add_text(&queue, (DrawRequest){0}, &label, &error));
    assert_non_null(strstr(error.message, "too much text"));

    const DrawLayer *layer = &queue.layers[LAYER_TEXT];
    assert_int_equal(layer->requests.count, 1);
    assert_memory_equal(draw_queue_label(&queue, &draw_layer_at(layer, 0)->text).bytes, "one", 3);
    draw_queue_free(&queue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sorting_is_stable_for_every_spread_of_orders),
        cmocka_unit_test(requests_added_after_a_sort_are_sorted_by_the_next),
        cmocka_unit_test(particles_keep_their_columns_as_the_queue_grows),
        cmocka_unit_test(steady_frames_allocate_nothing),
        cmocka_unit_test(text_is_copied_and_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
