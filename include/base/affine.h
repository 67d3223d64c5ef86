// Affine maps of the plane, in double precision so that long chains of them stay accurate.
#pragma once

#include <float.h>

#include "base/geometry.h"

typedef struct {
    double x, y;
} Point;

// Takes (x, y) to (a x + b y + tx, c x + d y + ty).
typedef struct {
    double a, b, tx;
    double c, d, ty;
} Affine;

#define AFFINE_IDENTITY ((Affine){1, 0, 0, 0, 1, 0})

// Scales, then rotates, then translates. Exact at multiples of 90 degrees.
Affine affine_trs(Point translation, double degrees, Point scale);

// The map that applies `inner` first.
Affine affine_multiply(Affine outer, Affine inner);

// False, leaving `inverse` alone, for a map that flattens the plane.
bool affine_invert(Affine map, Affine *inverse);

// The scale of a map whose rotation is known. Any shear is left out.
Point affine_scale(Affine map, double degrees);

static inline Point affine_apply(Affine map, Point p)
{
    return (Point){map.a * p.x + map.b * p.y + map.tx, map.c * p.x + map.d * p.y + map.ty};
}

static inline bool affine_mirrors(Affine map)
{
    return map.a * map.d < map.b * map.c;
}

// False for NaN too.
static inline bool point_fits_vec2(Point p)
{
    return fabs(p.x) <= FLT_MAX && fabs(p.y) <= FLT_MAX;
}

static inline Vec2 point_to_vec2(Point p)
{
    return (Vec2){(float)p.x, (float)p.y};
}
