#include <stdlib.h>

#include "base/quadtree.h"
#include "harness.h"

typedef struct {
    QuadtreeEntry entry;
    Point position; // NaN while it is out of the tree.
    int visits;
} Item;

static void count_visit(QuadtreeEntry *entry, void *context)
{
    LIST_ITEM(entry, Item, entry)->visits++;
    ++*(size_t *)context;
}

static void place(Quadtree *tree, Item *item, Point position)
{
    item->position = position;
    quadtree_place(tree, &item->entry, position);
}

// On a coarse grid, so that points coincide and lie on the edges of boxes and quadrants.
static Point random_point(uint64_t *seed)
{
    static const double steps[] = {1, 1, 1, 0.125, 0x1p-16, 0x1p17, 1e300};
    double step = steps[random_below(seed, COUNT_OF(steps))];
    double x = step * ((int)random_below(seed, 33) - 16);
    return (Point){x, step * ((int)random_below(seed, 33) - 16)};
}

static size_t check_search(const Quadtree *tree, Item *items, size_t count, Point a, Point b)
{
    Point low = {fmin(a.x, b.x), fmin(a.y, b.y)}, high = {fmax(a.x, b.x), fmax(a.y, b.y)};
    size_t found = 0;
    quadtree_search(tree, low, high, count_visit, &found);
    for (size_t i = 0; i < count; i++) {
        Point p = items[i].position;
        assert_int_equal(items[i].visits,
                         p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y);
        items[i].visits = 0;
    }
    return found;
}

TEST(searches_agree_with_brute_force_as_the_tree_grows_and_shrinks)
{
    enum { COUNT = 600 };
    Item *items = mem_alloc(COUNT * sizeof *items);
    for (size_t i = 0; i < COUNT; i++)
        items[i].position = (Point){NAN, NAN};
    Quadtree tree = {0};
    uint64_t seed = 1;
    size_t found = 0;
    for (int step = 0; step < 60000; step++) {
        Item *item = &items[random_below(&seed, COUNT)];
        bool emptying = step / 5000 % 2;
        if (random_below(&seed, 100) < (emptying ? 98U : 10U)) {
            quadtree_remove(&item->entry);
            item->position = (Point){NAN, NAN};
        } else if (random_below(&seed, 3) == 0) {
            place(&tree, item, (Point){item->position.x + 0.125, item->position.y - 0.125});
        } else {
            place(&tree, item, random_point(&seed));
        }
        if (step % 10) continue;
        Point corner = random_point(&seed);
        found += check_search(&tree, items, COUNT, corner, random_point(&seed));
    }
    assert_true(found > 100000);
    quadtree_free(&tree);
    free(items);
}

TEST(a_position_that_is_not_finite_is_out_of_the_tree)
{
    Quadtree tree = {0};
    Item item = {0};
    Point low = {-INFINITY, -INFINITY}, high = {INFINITY, INFINITY};
    const Point places[] = {{1, 1}, {INFINITY, 1}, {1, 1}, {1, NAN}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        size_t found = 0;
        place(&tree, &item, places[i]);
        quadtree_search(&tree, low, high, count_visit, &found);
        assert_int_equal(found, i % 2 == 0);
    }
    quadtree_free(&tree);
}

// A box of n by n points of a grid can cut only the leaves along its edges, each 4 by 4 at most.
static void check_cost_on_grid(int side, double spacing)
{
    Item *items = mem_alloc((size_t)side * (size_t)side * sizeof *items);
    Quadtree tree = {0};
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            place(&tree, &items[row * side + column], (Point){column * spacing, row * spacing});
    for (int n = 1; n <= 30; n++) {
        int first = (side - n) / 2, last = first + n - 1;
        Point low = {first * spacing, first * spacing}, high = {last * spacing, last * spacing};
        size_t found = 0, looked_at = quadtree_search(&tree, low, high, count_visit, &found);
        assert_int_equal(found, n * n);
        assert_in_range(looked_at, found, (n + 6) * (n + 6));
    }
    quadtree_free(&tree);
    free(items);
}

TEST(the_cost_follows_the_number_found_whatever_the_population_and_density)
{
    static const double spacings[] = {0.001, 0.37, 1, 2000};
    for (size_t i = 0; i < COUNT_OF(spacings); i++) {
        check_cost_on_grid(40, spacings[i]);
        check_cost_on_grid(300, spacings[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(searches_agree_with_brute_force_as_the_tree_grows_and_shrinks),
        cmocka_unit_test(a_position_that_is_not_finite_is_out_of_the_tree),
        cmocka_unit_test(the_cost_follows_the_number_found_whatever_the_population_and_density),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
