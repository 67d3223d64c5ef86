// The solid parts of a map in a physics world, as merged outlines.
//
// They are made a chunk at a time, and only when the world is next stepped or queried. So changing
// a tile costs the same on any map, and many changes close together cost little more than one.
#pragma once

#include "physics/terrain.h"
#include "tilemap/grid.h"

typedef struct Colliders Colliders;

typedef struct {
    MapPlacement placement;
    float friction, bounciness;
    int layer;
    LayerMask meets;
} ColliderSettings;

// Fails if the physics cannot take the map at this place and scale.
bool colliders_check(const TiledMap *map, const MapPlacement *placement, Error *error);

// Configure them before the world is used. The grid must outlive them.
Colliders *colliders_create(TileGrid *grid, Physics *physics, Handle owner);
void colliders_destroy(Colliders *colliders); // Accepts NULL.

// The placement has passed the check. Costs nothing if the settings are as they were.
void colliders_configure(Colliders *colliders, const ColliderSettings *settings);

// After a cell has been set; `old` is what it held.
void colliders_note_cell(Colliders *colliders, const MapLayer *layer, int32_t column, int32_t row,
                         Cell old);
// After any other change to the grid.
void colliders_note_everything(Colliders *colliders);
