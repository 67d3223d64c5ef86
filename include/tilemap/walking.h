// What the cells of a map mean to something that walks on it.
#pragma once

#include "base/grid_search.h"
#include "tilemap/grid.h"

// Whether the cell has a solid tile, or its middle is in a solid object. One-way platforms do not
// count.
bool grid_is_solid(TileGrid *grid, int32_t column, int32_t row);

typedef struct {
    TileGrid *grid;
    const bool *uses_layer; // For each; NULL for all.
    // Optional. A cost for a tile id, or for 0 where no layer has a tile; NaN for the usual one.
    float (*cost_of)(void *context, uint32_t id);
    void *context;
} Walker;

// `search` has all but its cost function. Its `least_cost` need only allow for `cost_of`.
GridResult grid_find_path(const Walker *walker, GridSearch search, GridPath *path);
