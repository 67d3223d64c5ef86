#include <math.h>

#include "base/grid_search.h"
#include "harness.h"

enum { WIDTH = 23, HEIGHT = 17, LEFT = -9, TOP = -20 };

typedef struct {
    float costs[HEIGHT][WIDTH];
    int questions;
} Field;

static float cost_in(const Field *field, int x, int y)
{
    return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT ? field->costs[y][x] : 0;
}

static float field_cost(void *context, GridCell cell)
{
    return cost_in(context, cell.column - LEFT, cell.row - TOP);
}

// Infinite for a step that is not allowed.
static double step_cost(const Field *field, int x, int y, int dx, int dy, bool diagonal)
{
    const double cost = cost_in(field, x + dx, y + dy);
    if (cost == 0 || abs(dx) > 1 || abs(dy) > 1 || (dx == 0 && dy == 0)) return INFINITY;
    if (dx == 0 || dy == 0) return cost;
    const bool clear = cost_in(field, x + dx, y) > 0 && cost_in(field, x, y + dy) > 0;
    return diagonal && clear ? cost * sqrt(2) : INFINITY;
}

static void dijkstra(const Field *field, int start, bool diagonal, double *totals)
{
    bool done[WIDTH * HEIGHT] = {0};
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        totals[i] = i == start ? 0 : INFINITY;
    for (;;) {
        int best = -1;
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            if (!done[i] && isfinite(totals[i]) && (best < 0 || totals[i] < totals[best])) best = i;
        if (best < 0) return;
        done[best] = true;
        for (int step = 0; step < 9; step++) {
            const int dx = step % 3 - 1, dy = step / 3 - 1;
            const double cost = step_cost(field, best % WIDTH, best / WIDTH, dx, dy, diagonal);
            if (isinf(cost)) continue;
            double *total = &totals[best + dy * WIDTH + dx];
            *total = fmin(*total, totals[best] + cost);
        }
    }
}

static GridCell cell_of(int index)
{
    return (GridCell){LEFT + index % WIDTH, TOP + index / WIDTH};
}

static int squared_gap(GridCell a, GridCell b)
{
    return (a.column - b.column) * (a.column - b.column) + (a.row - b.row) * (a.row - b.row);
}

static void check_path(const GridSearch *search, const GridPath *path, const double *totals)
{
    const GridCell *cells = path->cells.items, end = cells[path->cells.count - 1];
    assert_int_equal(squared_gap(cells[0], search->from), 0);
    double walked = 0;
    for (size_t i = 1; i < path->cells.count; i++)
        walked += step_cost(search->context, cells[i - 1].column - LEFT, cells[i - 1].row - TOP,
                            cells[i].column - cells[i - 1].column, cells[i].row - cells[i - 1].row,
                            search->diagonal);
    assert_true(fabs(walked - path->cost) < 1e-9);
    assert_true(fabs(walked - totals[(end.row - TOP) * WIDTH + end.column - LEFT]) < 1e-5);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        if (isfinite(totals[i]) && totals[i] <= search->max_cost)
            assert_true(squared_gap(end, search->to) <= squared_gap(cell_of(i), search->to));
}

TEST(paths_are_legal_and_as_cheap_as_dijkstra_finds)
{
    static const float COSTS[] = {1, 1, 1, 0.25F, 3, 17.5F};
    uint64_t seed = 1;
    GridPath path = {0};
    int found = 0, missed = 0;
    for (int round = 0; round < 400; round++) {
        Field field;
        const uint32_t wall_share = random_below(&seed, 45),
                       kinds = round % 3 ? COUNT_OF(COSTS) : 1;
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            field.costs[i / WIDTH][i % WIDTH] =
                random_below(&seed, 100) < wall_share ? 0 : COSTS[random_below(&seed, kinds)];
        const int start = (int)random_below(&seed, WIDTH * HEIGHT);
        const int goal = (int)random_below(&seed, WIDTH * HEIGHT);
        const GridSearch search = {.cost = field_cost,
                                   .context = &field,
                                   .least_cost = kinds == 1 ? 1 : 0.25F,
                                   .from = cell_of(start),
                                   .to = cell_of(goal),
                                   .diagonal = round % 2,
                                   .nearest = round % 5 == 0,
                                   .max_cost = round % 7 ? INFINITY : 12};
        double totals[WIDTH * HEIGHT];
        dijkstra(&field, start, search.diagonal, totals);
        const bool reachable = isfinite(totals[goal]) && totals[goal] <= search.max_cost;
        assert_int_equal(grid_search(&search, &path),
                         reachable || search.nearest ? GRID_FOUND : GRID_NO_PATH);
        if (reachable || search.nearest) check_path(&search, &path, totals);
        found += reachable;
        missed += !reachable;
    }
    assert_true(found > 100 && missed > 100);
    ARRAY_FREE(path.cells);
}

static float open_cost(void *context, GridCell cell)
{
    (void)cell;
    ++*(int *)context;
    return 1;
}

TEST(on_open_ground_it_looks_only_along_the_way_and_keeps_to_the_straight_line)
{
    GridPath path = {0};
    int questions = 0;
    const GridSearch search = {.cost = open_cost,
                               .context = &questions,
                               .least_cost = 1,
                               .to = {1000, 1000},
                               .max_cost = INFINITY};
    assert_int_equal(grid_search(&search, &path), GRID_FOUND);
    assert_int_equal(path.cells.count, 2001);
    assert_true(questions < 4 * 2001);
    for (size_t i = 0; i < path.cells.count; i++)
        assert_true(abs(path.cells.items[i].column - path.cells.items[i].row) <= 1);
    ARRAY_FREE(path.cells);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_legal_and_as_cheap_as_dijkstra_finds),
        cmocka_unit_test(on_open_ground_it_looks_only_along_the_way_and_keeps_to_the_straight_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
