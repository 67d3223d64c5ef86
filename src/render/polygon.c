#include "polygon.h"

#include <string.h>

// Positive if a, b and c go clockwise.
static double turn(Vec2 a, Vec2 b, Vec2 c)
{
    return ((double)b.x - a.x) * ((double)c.y - a.y) - ((double)b.y - a.y) * ((double)c.x - a.x);
}

double polygon_area(const Vec2 *points, size_t count)
{
    double twice = 0;
    for (size_t i = 2; i < count; i++)
        twice += turn(points[0], points[i - 1], points[i]);
    return twice / 2;
}

// Whether c and d are on opposite sides of the line through a and b, by more than rounding.
static bool separates(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    double one = turn(a, b, c), other = turn(a, b, d);
    return one * other < 0 && fmin(fabs(one), fabs(other)) > 1e-4 * fabs(one - other);
}

bool polygon_find_crossing(const Vec2 *points, size_t count, size_t edges[2])
{
    for (size_t i = 0; i + 2 < count; i++) {
        for (size_t k = i + 2; k < count; k++) {
            Vec2 a = points[i], b = points[i + 1], c = points[k];
            Vec2 d = points[k + 1 < count ? k + 1 : 0];
            if (!separates(a, b, c, d) || !separates(c, d, a, b)) continue;
            edges[0] = i;
            edges[1] = k;
            return true;
        }
    }
    return false;
}

static bool same(Vec2 a, Vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

// What is left of the polygon, going clockwise.
typedef struct {
    const Vec2 *points;
    uint16_t indices[MOST_POLYGON_POINTS];
    size_t count;
} Remainder;

// An ear is a corner that can be cut off: it points outward and has no other point in it.
static bool is_ear(const Remainder *rest, const uint16_t corner[3])
{
    Vec2 a = rest->points[corner[0]], b = rest->points[corner[1]], c = rest->points[corner[2]];
    double bend = turn(a, b, c);
    if (bend == 0) // Only a spike: cutting a straight corner would leave a point astride an edge.
        return ((double)b.x - a.x) * ((double)c.x - b.x) +
                   ((double)b.y - a.y) * ((double)c.y - b.y) <=
               0;
    for (size_t i = 0; i < rest->count && bend > 0; i++) {
        Vec2 p = rest->points[rest->indices[i]];
        if (turn(c, a, p) >= 0 && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && !same(p, a) &&
            !same(p, b) && !same(p, c))
            return false;
    }
    return bend > 0;
}

void polygon_triangulate(const Vec2 *points, size_t count, uint16_t *triangles)
{
    Remainder rest = {.points = points, .count = count};
    bool clockwise = polygon_area(points, count) >= 0;
    for (size_t i = 0; i < count; i++)
        rest.indices[i] = (uint16_t)(clockwise ? i : count - 1 - i);
    for (size_t at = 0, misses = 0; rest.count >= 3; at = (at + 1) % rest.count) {
        triangles[0] = rest.indices[(at + rest.count - 1) % rest.count];
        triangles[1] = rest.indices[at];
        triangles[2] = rest.indices[(at + 1) % rest.count];
        // With no ear left, what remains has next to no area.
        if (misses < rest.count && !is_ear(&rest, triangles)) {
            misses++;
            continue;
        }
        if (misses < rest.count) misses = 0;
        triangles += 3;
        rest.count--;
        memmove(&rest.indices[at], &rest.indices[at + 1], (rest.count - at) * sizeof *rest.indices);
    }
}
