#include "base/grid_search.h"

#include <math.h>

#include "base/arena.h"
#include "base/map.h"

#define UNITS_PER_COST 16777216.0
#define ROOT_TWO 1.4142135623730951

enum { BLOCK_SIDE = 16, STRAIGHT_STEPS = 4 };

// Diagonal step 4 + i lies between straight steps i and i + 1.
static const GridCell STEPS[] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                 {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

typedef enum { UNASKED, UNREACHED, OPEN, CLOSED } Stage;

typedef struct {
    int64_t spent;
    float cost;
    uint8_t stage;
    uint8_t step; // By which it was reached.
} Node;

typedef struct {
    Node nodes[BLOCK_SIDE][BLOCK_SIDE];
} Block;

typedef struct {
    int64_t estimate; // Of the whole path.
    int64_t left;     // The part of that still to go.
    int64_t drift;    // From the straight line between the ends, so that ties look natural.
    GridCell cell;
} Candidate;

typedef struct {
    const GridSearch *search;
    int64_t least_straight, least_diagonal;
    Map blocks;
    uint64_t last_key;
    Block *last_block;
    Arena arena;
    ARRAY(Candidate) heap;
} Work;

static int64_t units_of(float cost, bool diagonal)
{
    return (int64_t)(cost * (diagonal ? UNITS_PER_COST * ROOT_TWO : UNITS_PER_COST) + 0.5);
}

static Node *node_at(Work *work, GridCell cell)
{
    const uint32_t x = (uint32_t)(cell.column + 2 * GRID_FURTHEST);
    const uint32_t y = (uint32_t)(cell.row + 2 * GRID_FURTHEST);
    const uint64_t key = (uint64_t)(y / BLOCK_SIDE) << 32 | x / BLOCK_SIDE;
    if (!work->last_block || key != work->last_key) {
        work->last_key = key;
        work->last_block = map_get_id(&work->blocks, key);
        if (!work->last_block) {
            work->last_block = arena_alloc(&work->arena, sizeof(Block));
            map_put_id(&work->blocks, key, work->last_block);
        }
    }
    Node *node = &work->last_block->nodes[y % BLOCK_SIDE][x % BLOCK_SIDE];
    if (node->stage == UNASKED) {
        node->cost = work->search->cost(work->search->context, cell);
        node->stage = UNREACHED;
    }
    return node;
}

static bool comes_before(const Candidate *a, const Candidate *b)
{
    if (a->estimate != b->estimate) return a->estimate < b->estimate;
    if (a->left != b->left) return a->left < b->left;
    if (a->drift != b->drift) return a->drift < b->drift;
    return a->cell.row != b->cell.row ? a->cell.row < b->cell.row : a->cell.column < b->cell.column;
}

static void offer(Work *work, GridCell cell, int64_t spent)
{
    const GridSearch *search = work->search;
    const int64_t x = cell.column - search->to.column, y = cell.row - search->to.row;
    const int64_t slanted = search->diagonal ? MIN(llabs(x), llabs(y)) : 0;
    const int64_t left =
        slanted * work->least_diagonal + (llabs(x) + llabs(y) - 2 * slanted) * work->least_straight;
    const int64_t drift = llabs(x * (search->from.row - search->to.row) -
                                y * (search->from.column - search->to.column));
    const Candidate candidate = {spent + left, left, drift, cell};

    ARRAY_PUSH(work->heap, candidate);
    Candidate *heap = work->heap.items;
    size_t at = work->heap.count - 1;
    for (; at > 0 && comes_before(&candidate, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = candidate;
}

static GridCell take_best(Work *work)
{
    Candidate *heap = work->heap.items;
    const GridCell best = heap[0].cell;
    const size_t count = --work->heap.count;
    size_t at = 0;
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && comes_before(&heap[child + 1], &heap[child]);
        if (!comes_before(&heap[child], &heap[count])) break;
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    return best;
}

static void expand(Work *work, GridCell cell, int64_t spent)
{
    // Rounding must not rule out a path that costs just the most allowed.
    const double most = work->search->max_cost * UNITS_PER_COST * (1 + 1e-6);
    const size_t step_count = work->search->diagonal ? COUNT_OF(STEPS) : STRAIGHT_STEPS;
    bool passable[COUNT_OF(STEPS)] = {0};
    for (size_t i = 0; i < step_count; i++) {
        const bool diagonal = i >= STRAIGHT_STEPS;
        if (diagonal && !(passable[i % STRAIGHT_STEPS] && passable[(i + 1) % STRAIGHT_STEPS]))
            continue;
        const GridCell next = {cell.column + STEPS[i].column, cell.row + STEPS[i].row};
        Node *node = node_at(work, next);
        passable[i] = node->cost > 0;
        const int64_t total = spent + units_of(node->cost, diagonal);
        if (!passable[i] || node->stage == CLOSED || (double)total > most ||
            (node->stage == OPEN && total >= node->spent))
            continue;
        *node = (Node){total, node->cost, OPEN, (uint8_t)i};
        offer(work, next, total);
    }
}

static int64_t squared_distance(GridCell a, GridCell b)
{
    const int64_t x = a.column - b.column, y = a.row - b.row;
    return x * x + y * y;
}

// Leaves in `end` the nearest cell to the goal that was reached; of several, the cheapest.
static GridResult explore(Work *work, GridCell *end)
{
    const GridSearch *search = work->search;
    int64_t gap = INT64_MAX, end_spent = 0;
    if (!search->nearest && node_at(work, search->to)->cost <= 0 &&
        squared_distance(search->from, search->to) > 0)
        return GRID_NO_PATH;
    offer(work, search->from, 0);
    while (work->heap.count > 0 && gap > 0) {
        if (search->interrupt && *search->interrupt) return GRID_INTERRUPTED;
        const GridCell cell = take_best(work);
        Node *node = node_at(work, cell);
        if (node->stage == CLOSED) continue;
        node->stage = CLOSED;
        if (work->blocks.count > GRID_MOST_VISITS / (BLOCK_SIDE * BLOCK_SIDE))
            return GRID_TOO_LARGE;
        const int64_t distance = squared_distance(cell, search->to);
        if (distance < gap || (distance == gap && node->spent < end_spent)) {
            gap = distance;
            end_spent = node->spent;
            *end = cell;
        }
        expand(work, cell, node->spent);
    }
    return gap == 0 || search->nearest ? GRID_FOUND : GRID_NO_PATH;
}

static void trace_back(Work *work, GridCell cell, GridPath *path)
{
    ARRAY_PUSH(path->cells, cell);
    while (squared_distance(cell, work->search->from) > 0) {
        const Node *node = node_at(work, cell);
        path->cost += node->cost * (node->step >= STRAIGHT_STEPS ? ROOT_TWO : 1);
        cell = (GridCell){cell.column - STEPS[node->step].column, cell.row - STEPS[node->step].row};
        ARRAY_PUSH(path->cells, cell);
    }
    for (GridCell *a = path->cells.items, *b = a + path->cells.count - 1; a < b; a++, b--) {
        cell = *a;
        *a = *b;
        *b = cell;
    }
}

GridResult grid_search(const GridSearch *search, GridPath *path)
{
    Work work = {.search = search,
                 .least_straight = units_of(search->least_cost, false),
                 .least_diagonal = units_of(search->least_cost, true)};
    GridCell end = search->from;
    path->cells.count = 0;
    path->cost = 0;
    const GridResult result = explore(&work, &end);
    if (result == GRID_FOUND) trace_back(&work, end, path);
    map_free(&work.blocks, NULL);
    arena_free(&work.arena);
    ARRAY_FREE(work.heap);
    return result;
}
