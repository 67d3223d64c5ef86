// Which parts of a map are solid, as polygons in the map's pixels.
#pragma once

#include "tilemap/grid.h"

typedef struct {
    size_t start, count; // In the set's points.
    Area bounds;
    bool closed;   // Then it runs clockwise on screen. Else it is a line, solid from both sides.
    bool is_box;   // It fills its bounds.
    bool is_guide; // Not solid itself, but it hides the walls that it touches.
} Solid;

typedef struct {
    PointArray points;
    ARRAY(Solid) solids;
} SolidSet;

// Zeroed, it is empty.
typedef struct {
    SolidSet full, one_way;
    PointArray outline; // Scratch.
    bool overflowed;    // Some were left out.
} Solids;

void solids_free(Solids *solids);

// Whether anything in the layer can be solid.
bool layer_can_be_solid(const MapLayer *layer);

// The solidity of the firmest part of a tile that lies in this layer: never SOLIDITY_UNSAID.
Solidity tile_solidity(const MapLayer *layer, const Tile *tile);
Solidity object_solidity(const TileGrid *grid, const MapObject *object);

// Replaces the sets with the shapes that touch the area.
void solids_gather(Solids *solids, TileGrid *grid, Area area);

// Where a platform goes on from a floor, the corner of either would trip what slides onto it. So
// each set is given guides from the other: the full one a strip under each top of a platform, and
// the one-way one the solids themselves.
void solids_add_guides(Solids *solids, double depth);

// Whether a fully solid object of the layer covers the point.
bool solid_object_at(Solids *scratch, TileGrid *grid, const MapLayer *layer, Point point);

bool solid_holds(const SolidSet *set, const Solid *solid, Point point);
