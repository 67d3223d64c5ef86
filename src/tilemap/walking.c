#include "tilemap/walking.h"

#include "solids.h"

typedef struct {
    const Walker *walker;
    ARRAY(const MapLayer *) layers; // Those that can matter, from the top down.
    Solids scratch;
} Walk;

static Walk begin_walk(const Walker *walker)
{
    Walk walk = {.walker = walker};
    const TiledMap *map = walker->grid->map;
    for (size_t i = map->layers.count; i-- > 0;) {
        const MapLayer *layer = map->layers.items[i];
        const bool in_place = layer->parallax.x == 1 && layer->parallax.y == 1;
        const bool used =
            walker->uses_layer ? walker->uses_layer[i] : in_place || layer_can_be_solid(layer);
        if (used && (layer->kind == MAP_TILES ||
                     (layer->object_count > 0 && map->has_solids && layer_can_be_solid(layer))))
            ARRAY_PUSH(walk.layers, layer);
    }
    return walk;
}

static void end_walk(Walk *walk)
{
    ARRAY_FREE(walk->layers);
    solids_free(&walk->scratch);
}

static float given_cost(const Walker *walker, uint32_t id)
{
    return walker->cost_of ? walker->cost_of(walker->context, id) : NAN;
}

// Negative where it is solid. Otherwise the topmost tile with a cost decides, so that a bridge can
// lie over water.
static float cost_or_solid(Walk *walk, GridCell at)
{
    TileGrid *grid = walk->walker->grid;
    const Size size = grid->map->cell_size;
    const Point middle = {(at.column + 0.5) * size.width, (at.row + 0.5) * size.height};
    float cost = NAN;
    bool is_empty = true;
    for (size_t i = 0; i < walk->layers.count; i++) {
        const MapLayer *layer = walk->layers.items[i];
        if (layer->kind == MAP_OBJECTS) {
            if (solid_object_at(&walk->scratch, grid, layer, middle)) return -1;
            continue;
        }
        const Cell cell = grid_get(grid, layer, at.column, at.row);
        const Tile *tile = tiled_tile(grid->map, cell);
        if (!tile) continue;
        const float given = given_cost(walk->walker, cell & CELL_ID);
        if (isnan(given) && tile_solidity(layer, tile) == SOLIDITY_FULL) return -1;
        if (isnan(cost)) cost = isnan(given) ? tile->cost : given;
        is_empty = false;
    }
    if (is_empty) cost = given_cost(walk->walker, 0);
    return isnan(cost) ? 1 : cost;
}

static float cost_at(void *context, GridCell at)
{
    Walk *walk = context;
    if (!cell_box_has(walk->walker->grid->box, at.column, at.row)) return 0;
    return fmaxf(cost_or_solid(walk, at), 0);
}

bool grid_is_solid(TileGrid *grid, int32_t column, int32_t row)
{
    const Walker walker = {.grid = grid};
    Walk walk = begin_walk(&walker);
    const bool is_solid = cost_or_solid(&walk, (GridCell){column, row}) < 0;
    end_walk(&walk);
    return is_solid;
}

GridResult grid_find_path(const Walker *walker, GridSearch search, GridPath *path)
{
    Walk walk = begin_walk(walker);
    search.cost = cost_at;
    search.context = &walk;
    search.least_cost = MIN(search.least_cost, walker->grid->map->least_cost);
    const GridResult result = grid_search(&search, path);
    end_walk(&walk);
    return result;
}
