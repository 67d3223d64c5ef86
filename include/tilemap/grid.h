// One use of a map: what has been changed in it, and which of its objects are actors.
#pragma once

#include "tilemap/layout.h"

typedef struct {
    LayerCells cells; // Over those of the map's layer.
    float reach;
    bool visible;
    double opacity;
} GridLayer;

typedef struct {
    const TiledMap *map; // Outlives the grid.
    GridLayer *layers;   // One for each of the map's.
    CellBox box;         // An infinite map's grows to take in new tiles.
    size_t chunk_count;  // Changed ones.
    bool *is_actor;      // For each object: it is neither drawn nor solid here.

    ChunkList near_chunks; // Scratch.
    ObjectList near_objects;
} TileGrid;

void grid_init(TileGrid *grid, const TiledMap *map);
void grid_free(TileGrid *grid);

// Undoes every change to the layers.
void grid_reset(TileGrid *grid);

static inline Cell grid_get(const TileGrid *grid, const MapLayer *layer, int32_t column,
                            int32_t row)
{
    return layer_cells_get(&grid->layers[layer->index].cells, column, row);
}

// Fails for a cell outside the map, and for a tile that it does not have.
bool grid_set(TileGrid *grid, const MapLayer *layer, int32_t column, int32_t row, Cell cell,
              Error *error);

static inline bool grid_has_as_actor(const TileGrid *grid, const MapObject *object)
{
    return grid->is_actor[object - grid->map->objects.items];
}

// Where a map is in the world.
typedef struct {
    Point position;
    double rotation;
    Point scale; // Units for each of the map's pixels.
} MapPlacement;

static inline Affine map_placement_matrix(const MapPlacement *placement)
{
    return affine_trs(placement->position, placement->rotation, placement->scale);
}
