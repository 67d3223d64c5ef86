#include "base/affine.h"

// (cos, sin). Whole quarter turns are taken out first, which is what makes them exact.
static Point direction_of(double degrees)
{
    if (degrees == 0) return (Point){1, 0};
    int quarters = 0;
    double radians = remquo(degrees, 90, &quarters) * RADIANS_PER_DEGREE;
    Point direction = {cos(radians), sin(radians)};
    for (int turns = quarters & 3; turns > 0; turns--)
        direction = (Point){0 - direction.y, direction.x};
    return direction;
}

Affine affine_trs(Point translation, double degrees, Point scale)
{
    Point d = direction_of(degrees);
    return (Affine){scale.x * d.x, 0 - scale.y * d.y, translation.x,
                    scale.x * d.y, scale.y * d.x,     translation.y};
}

Affine affine_multiply(Affine outer, Affine inner)
{
    Point origin = affine_apply(outer, (Point){inner.tx, inner.ty});
    return (Affine){
        outer.a * inner.a + outer.b * inner.c, outer.a * inner.b + outer.b * inner.d, origin.x,
        outer.c * inner.a + outer.d * inner.c, outer.c * inner.b + outer.d * inner.d, origin.y,
    };
}

bool affine_invert(Affine map, Affine *inverse)
{
    double determinant = map.a * map.d - map.b * map.c;
    if (!isnormal(determinant)) return false;
    *inverse = (Affine){
        map.d / determinant,
        (0 - map.b) / determinant,
        (map.b * map.ty - map.d * map.tx) / determinant,
        (0 - map.c) / determinant,
        map.a / determinant,
        (map.c * map.tx - map.a * map.ty) / determinant,
    };
    return true;
}

Point affine_scale(Affine map, double degrees)
{
    Affine rest = affine_multiply(affine_trs((Point){0}, -degrees, (Point){1, 1}), map);
    return (Point){rest.a, rest.d};
}
