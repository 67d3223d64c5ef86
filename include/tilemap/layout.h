// Where Tiled puts the tiles and objects of a map. Results are in the pixels of their layer.
#pragma once

#include "tilemap/tiled.h"

typedef ARRAY(Point) PointArray;
typedef ARRAY(const MapObject *) ObjectList;

// Both map the pixels of a tile's picture to where they go. `shown` is the tile of the cell or
// object, or a frame of its animation.
Affine layout_cell(const TiledMap *map, Cell cell, const Tile *shown, int32_t column, int32_t row);
Affine layout_tile_object(const TiledMap *map, const MapObject *object, const Tile *shown);

// From the object's own coordinates, in which its position is the origin.
Affine layout_object(const MapObject *object);

// Its middle, or for a point, polygon or polyline its position.
Point layout_object_centre(const TiledMap *map, const MapObject *object);

// Fills `points` with the line around an object that is not a tile. Returns whether it is closed.
bool layout_outline(const MapObject *object, PointArray *points);

// The cells whose tiles may show in the area, if none sticks out of its cell by more than `reach`.
CellBox layout_cells_near(const TiledMap *map, Area area, double reach);

// Fills `found` with the layer's objects whose bounds touch the area, in drawing order.
void layout_find_objects(const MapLayer *layer, Area area, ObjectList *found);

#define AREA_NOWHERE ((Area){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static inline Area area_including(Area area, Point p)
{
    return (Area){{MIN(area.low.x, p.x), MIN(area.low.y, p.y)},
                  {MAX(area.high.x, p.x), MAX(area.high.y, p.y)}};
}

static inline Area area_grown(Area area, double by)
{
    return (Area){{area.low.x - by, area.low.y - by}, {area.high.x + by, area.high.y + by}};
}

static inline Area area_moved(Area area, double x, double y)
{
    return (Area){{area.low.x + x, area.low.y + y}, {area.high.x + x, area.high.y + y}};
}

static inline bool area_touches(Area a, Area b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

// The upright area around the image of another.
Area area_mapped(Affine map, Area area);
Area area_of_cells(const TiledMap *map, CellBox box);
