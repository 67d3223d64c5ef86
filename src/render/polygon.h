// Cuts a polygon into triangles.
#pragma once

#include "render/shapes.h"

// Positive for one that goes clockwise.
double polygon_area(const Vec2 *points, size_t count);

// Looks for two edges that cross, each known by the point that it leaves. Touching is not crossing.
bool polygon_find_crossing(const Vec2 *points, size_t count, size_t edges[2]);

// Writes three indices for each of `count` - 2 triangles, some of which may have no area. The
// polygon has 3 to MOST_POLYGON_POINTS points, and edges that do not cross.
void polygon_triangulate(const Vec2 *points, size_t count, uint16_t *triangles);
