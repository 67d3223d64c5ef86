// Weighs and measures bodies.
//
// Box2D could, but its two versions disagree about a polygon's skin, and both assert when rounding
// leaves a small shape far from the origin without inertia.
#include "internal.h"

// Beyond these the solver's matrices overflow.
#define LIGHTEST 1e-6
#define HEAVIEST 1e9
#define LEAST_GYRATION 0.01 // Metres.
#define MOST_GYRATION 100.0

// Integrals over an area, about the body's origin.
typedef struct {
    double area, x, y, inertia;
} Moments;

static Moments circle_moments(b2Circle circle)
{
    const double x = circle.center.x, y = circle.center.y, radius = circle.radius;
    const double area = 180 * RADIANS_PER_DEGREE * radius * radius;
    return (Moments){area, area * x, area * y, area * (radius * radius / 2 + x * x + y * y)};
}

// Sums the triangles between the centroid and each edge.
static Moments polygon_moments(const b2Polygon *polygon)
{
    const double x = polygon->centroid.x, y = polygon->centroid.y;
    double area = 0, inertia = 0;
    for (int i = 0; i < polygon->count; i++) {
        const b2Vec2 from = polygon->vertices[i], to = polygon->vertices[(i + 1) % polygon->count];
        const double ax = from.x - x, ay = from.y - y, bx = to.x - x, by = to.y - y;
        const double triangle = (ax * by - ay * bx) / 2;
        area += triangle;
        inertia += triangle * (ax * ax + ay * ay + ax * bx + ay * by + bx * bx + by * by) / 6;
    }
    return (Moments){area, area * x, area * y, inertia + area * (x * x + y * y)};
}

static Moments part_moments(const Part *part)
{
    if (part->form == SHAPE_CHAIN) return (Moments){0};
    return part->form == SHAPE_CIRCLE ? circle_moments(part->circle)
                                      : polygon_moments(&part->polygon);
}

float shapes_mass(const ShapeDef *shapes, size_t count)
{
    double mass = 0;
    for (size_t i = 0; i < count; i++) {
        const Part part = part_from(&shapes[i]);
        mass += part.density * part_moments(&part).area;
    }
    return mass > 0 ? (float)CLAMP(mass, LIGHTEST, HEAVIEST) : 0;
}

// With `by_density`, the area is a mass.
static Moments body_moments(const Body *body, bool by_density)
{
    Moments sum = {0};
    for (size_t i = 0; i < body->part_count; i++) {
        const Part *part = &body->parts[i];
        const Moments own = part_moments(part);
        const double weight = by_density ? part->density : 1;
        sum.area += weight * own.area;
        sum.x += weight * own.x;
        sum.y += weight * own.y;
        sum.inertia += weight * own.inertia;
    }
    return sum;
}

static b2MassData weigh(const Body *body)
{
    Moments moments = body_moments(body, true);
    double mass = body->settings.mass > 0 ? body->settings.mass : moments.area;
    if (mass <= 0) return (b2MassData){0};
    if (moments.area <= 0) moments = body_moments(body, false);

    double x = 0, y = 0, gyration = 0;
    if (moments.area > 0) {
        x = moments.x / moments.area;
        y = moments.y / moments.area;
        gyration = sqrt(fmax(moments.inertia / moments.area - x * x - y * y, 0));
    }
    mass = CLAMP(mass, LIGHTEST, HEAVIEST);
    gyration = body->settings.fixed_rotation ? 0 : CLAMP(gyration, LEAST_GYRATION, MOST_GYRATION);
    return (b2MassData){(float)mass, {(float)x, (float)y}, (float)(mass * gyration * gyration)};
}

void body_apply_mass(Body *body)
{
    body->mass = weigh(body);
    if (body->settings.type == BODY_DYNAMIC) b2Body_SetMassData(body->id, body->mass);
}

static float reach_of(const b2Vec2 *points, int count)
{
    float reach = 0;
    for (int i = 0; i < count; i++)
        reach = fmaxf(reach, length_of(points[i]));
    return reach;
}

float part_reach(const Part *part)
{
    if (part->form == SHAPE_CIRCLE) return length_of(part->circle.center) + part->circle.radius;
    if (part->form == SHAPE_CHAIN) return reach_of(part->chain.points, part->chain.count);
    return reach_of(part->polygon.vertices, part->polygon.count);
}

float part_thickness(const Part *part)
{
    if (part->form == SHAPE_CIRCLE) return part->circle.radius;
    if (part->form == SHAPE_CHAIN) return 0;
    const b2Polygon *polygon = &part->polygon;
    float thickness = INFINITY;
    for (int i = 0; i < polygon->count; i++)
        thickness = fminf(thickness,
                          dot(polygon->normals[i], minus(polygon->vertices[i], polygon->centroid)));
    return thickness;
}

void body_measure(Body *body)
{
    body->thickness = INFINITY;
    for (size_t i = 0; i < body->part_count; i++) {
        const Part *part = &body->parts[i];
        body->reach = fmaxf(body->reach, part_reach(part));
        if (part->role == SHAPE_COLLIDER)
            body->thickness = fminf(body->thickness, part_thickness(part));
    }
}
