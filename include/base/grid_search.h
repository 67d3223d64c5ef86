// The cheapest path between two cells of a grid, by A*.
//
// A step costs what the cell that it enters costs, times the square root of 2 if it is diagonal.
// Costs are summed as integers, so equally cheap paths are told apart in the same way everywhere.
// Time and memory follow the cells that are looked at, not the size of the grid.
#pragma once

#include "base/array.h"

#define GRID_LOWEST_COST 0.001
#define GRID_HIGHEST_COST 10000.0

enum { GRID_FURTHEST = 1 << 21, GRID_MOST_VISITS = 8000000 };

typedef struct {
    int32_t column, row; // Within GRID_FURTHEST of 0.
} GridCell;

typedef struct {
    // 0 for a cell that cannot be entered, as none outside the grid can; else from `least_cost` to
    // GRID_HIGHEST_COST. Asked at most once for a cell.
    float (*cost)(void *context, GridCell cell);
    void *context;
    float least_cost; // At least GRID_LOWEST_COST. The higher, the faster the search.
    GridCell from, to;
    bool diagonal;   // Allows a diagonal step if both of the cells beside it can be entered.
    bool nearest;    // If `to` cannot be reached, goes to the cell nearest to it that can.
    double max_cost; // May be infinite.
    const volatile bool *interrupt; // Unless NULL, the search is given up once this is true.
} GridSearch;

typedef struct {
    ARRAY(GridCell) cells; // From the start to the end, with both.
    double cost;
} GridPath;

typedef enum { GRID_FOUND, GRID_NO_PATH, GRID_TOO_LARGE, GRID_INTERRUPTED } GridResult;

// Replaces what `path` holds.
GridResult grid_search(const GridSearch *search, GridPath *path);
