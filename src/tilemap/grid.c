#include "tilemap/grid.h"

#include <inttypes.h>

void grid_init(TileGrid *grid, const TiledMap *map)
{
    *grid = (TileGrid){.map = map,
                       .layers = mem_alloc((map->layers.count + 1) * sizeof *grid->layers),
                       .is_actor = mem_alloc((map->objects.count + 1) * sizeof *grid->is_actor)};
    grid_reset(grid);
}

void grid_reset(TileGrid *grid)
{
    for (size_t i = 0; i < grid->map->layers.count; i++) {
        const MapLayer *layer = grid->map->layers.items[i];
        layer_cells_free(&grid->layers[i].cells);
        grid->layers[i] =
            (GridLayer){{.under = &layer->cells}, layer->reach, layer->visible, layer->opacity};
    }
    grid->box = grid->map->box;
    grid->chunk_count = 0;
}

void grid_free(TileGrid *grid)
{
    grid_reset(grid);
    free(grid->layers);
    free(grid->is_actor);
    ARRAY_FREE(grid->near_chunks);
    ARRAY_FREE(grid->near_objects);
}

bool grid_set(TileGrid *grid, const MapLayer *layer, int32_t column, int32_t row, Cell cell,
              Error *error)
{
    const TiledMap *map = grid->map;
    const CellBox room =
        map->infinite ? (CellBox){-CELL_FURTHEST, -CELL_FURTHEST, CELL_FURTHEST, CELL_FURTHEST}
                      : map->box;
    if (!cell_box_has(room, column, row))
        return error_set(error,
                         "column %" PRId32 ", row %" PRId32
                         " is outside the map, whose columns are "
                         "%" PRId32 " to %" PRId32 " and rows %" PRId32 " to %" PRId32,
                         column, row, room.left, room.right - 1, room.top, room.bottom - 1);
    const Tile *tile = tiled_tile(map, cell);
    if (!tile && (cell & CELL_ID))
        return error_set(error, "no tileset of %s has a tile with the id %" PRIu32, map->shown_path,
                         cell & CELL_ID);
    cell = tile ? cell & (CELL_ID | CELL_FLIPS) : 0;
    if (cell == grid_get(grid, layer, column, row)) return true;

    GridLayer *own = &grid->layers[layer->index];
    if (!layer_cells_set(&own->cells, column, row, cell, &grid->chunk_count))
        return error_set(error, "the changed tiles are spread over too large an area");
    if (tile) own->reach = MAX(own->reach, tile->reach);
    grid->box = cell_box_including(grid->box, column, row);
    return true;
}
