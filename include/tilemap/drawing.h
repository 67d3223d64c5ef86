// Draws a map. Each layer is one request, and what is in view is found when that is drawn.
#pragma once

#include "tilemap/grid.h"

typedef struct {
    MapPlacement placement;
    double milliseconds; // For animated tiles.
    Color color;
    int32_t order; // Of the layers that have none of their own.
    DrawOwner owner;
} MapLook;

// The grid is each request's asset, and has to outlast them. Fails if the frame is over its limit.
bool grid_queue_draws(TileGrid *grid, const MapLook *look, DrawQueue *queue, Error *error);
