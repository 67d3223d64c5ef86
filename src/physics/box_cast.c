// Moves an upright box in a straight line until it meets a shape. Box2D only finds the shapes that
// are near. The geometry is done here, with no skins, so that both versions give the same answer.
#include "internal.h"

#define LONGEST_CAST 10000.0f
#define GRAZE 0.001f // An overlap no deeper than this is a touch, which the box slides along.
#define PARALLEL 1e-6f
#define SEARCH_MARGIN 0.05f

typedef struct {
    b2Vec2 centre, half, direction;
    float length;
    bool skips_one_way;
    const Part *part; // The one being tried.
    bool found;
    QueryHit nearest;
} BoxCast;

// The stretch of the way over which the box overlaps a convex shape, on the axes tried so far.
typedef struct {
    float entry, leaving;
    b2Vec2 normal;
    bool starts_outside;
} Overlap;

static bool is_before(const QueryHit *a, const QueryHit *b)
{
    if (a->distance != b->distance) return a->distance < b->distance;
    if (a->is_trigger != b->is_trigger) return b->is_trigger;
    if (a->body_serial != b->body_serial) return a->body_serial < b->body_serial;
    return a->normal.y != b->normal.y ? a->normal.y < b->normal.y : a->normal.x < b->normal.x;
}

static void offer(BoxCast *cast, float distance, b2Vec2 normal)
{
    const Body *body = cast->part->body;
    const bool is_trigger = cast->part->role == SHAPE_TRIGGER;
    if (distance > cast->length) return;
    if (!is_trigger && body_is_platform(body) && !platform_has_top(body, normal)) return;
    distance = fmaxf(distance, 0);
    const QueryHit hit = {.owner = body->owner,
                          .is_trigger = is_trigger,
                          .point = from_b2(plus(cast->centre, times(cast->direction, distance))),
                          .normal = {normal.x + 0.0f, normal.y + 0.0f}, // No negative zeros.
                          .distance = distance,
                          .body_serial = body->serial};
    if (!cast->found || is_before(&hit, &cast->nearest)) cast->nearest = hit;
    cast->found = true;
}

// False if the box never overlaps the points along this axis.
static bool narrow(const BoxCast *cast, const b2Vec2 *points, int count, b2Vec2 axis,
                   Overlap *overlap)
{
    if (dot(axis, cast->direction) < 0) axis = times(axis, -1);
    const float reach = cast->half.x * fabsf(axis.x) + cast->half.y * fabsf(axis.y);
    float low = INFINITY, high = -INFINITY;
    for (int i = 0; i < count; i++) {
        low = MIN(low, dot(points[i], axis) - reach);
        high = MAX(high, dot(points[i], axis) + reach);
    }
    const float speed = dot(axis, cast->direction);
    if (high <= GRAZE) return false;
    if (speed < PARALLEL) return low < -GRAZE;

    overlap->starts_outside |= low >= -GRAZE;
    overlap->leaving = MIN(overlap->leaving, (high - GRAZE) / speed);
    if (low / speed > overlap->entry) {
        overlap->entry = low / speed;
        overlap->normal = times(axis, -1);
    }
    return true;
}

// A segment or a convex polygon, measured from the box's centre.
static void cast_at_convex(BoxCast *cast, const b2Vec2 *points, int count)
{
    Overlap overlap = {.entry = -INFINITY, .leaving = INFINITY};
    if (!narrow(cast, points, count, (b2Vec2){0, 1}, &overlap) ||
        !narrow(cast, points, count, (b2Vec2){1, 0}, &overlap))
        return;
    for (int i = 0; i < count; i++) {
        const b2Vec2 edge = minus(points[(i + 1) % count], points[i]);
        if (edge.x == 0 || edge.y == 0) continue;
        const b2Vec2 axis = direction_of((b2Vec2){edge.y, -edge.x});
        if (!narrow(cast, points, count, axis, &overlap)) return;
    }
    if (overlap.starts_outside && overlap.entry < overlap.leaving)
        offer(cast, overlap.entry, overlap.normal);
}

static void cast_corner_at_circle(BoxCast *cast, b2Vec2 corner, b2Vec2 centre, float radius)
{
    const b2Vec2 to_centre = minus(centre, corner);
    const float along = dot(to_centre, cast->direction);
    const float aside = length_of(minus(to_centre, times(cast->direction, along)));
    if (along <= 0 || aside >= radius - GRAZE) return;
    const float distance = along - sqrtf(radius * radius - aside * aside);
    offer(cast, distance, direction_of(minus(times(cast->direction, distance), to_centre)));
}

// Either a corner of the box meets the circle, or a side meets an end of one of its diameters.
static void cast_at_circle(BoxCast *cast, b2Vec2 centre, float radius)
{
    const b2Vec2 half = cast->half;
    const b2Vec2 gap = {fmaxf(fabsf(centre.x) - half.x, 0), fmaxf(fabsf(centre.y) - half.y, 0)};
    if (length_of(gap) < radius - GRAZE) return;
    const b2Vec2 diamond[] = {{centre.x - radius, centre.y},
                              {centre.x, centre.y - radius},
                              {centre.x + radius, centre.y},
                              {centre.x, centre.y + radius}};
    cast_at_convex(cast, diamond, COUNT_OF(diamond));
    for (int i = 0; i < 4; i++) {
        const b2Vec2 corner = {i & 1 ? half.x : -half.x, i & 2 ? half.y : -half.y};
        cast_corner_at_circle(cast, corner, centre, radius);
    }
}

// A terrain's outlines are solid from outside only.
static void cast_at_chain(BoxCast *cast, b2Transform pose)
{
    const Part *part = cast->part;
    b2Vec2 ends[2] = {{0, 0}, to_world(pose, part->chain.points[0])};
    for (int i = 1; i < part->chain.count; i++) {
        ends[0] = ends[1];
        ends[1] = to_world(pose, part->chain.points[i]);
        const b2Vec2 outward = {ends[1].y - ends[0].y, ends[0].x - ends[1].x};
        if (!part->patch || dot(outward, cast->direction) < 0) cast_at_convex(cast, ends, 2);
    }
}

static bool cast_at_shape(b2ShapeId id, void *context)
{
    BoxCast *cast = context;
    const Part *part = b2Shape_GetUserData(id);
    if (part == cast->part || (cast->skips_one_way && part_is_one_way(part))) return true;
    cast->part = part;
    b2Transform pose = (part->patch ? part->patch : part->body)->pose;
    pose.p = minus(pose.p, cast->centre);
    if (part->form == SHAPE_CHAIN) {
        cast_at_chain(cast, pose);
    } else if (part->form == SHAPE_CIRCLE) {
        cast_at_circle(cast, to_world(pose, part->circle.center), part->circle.radius);
    } else {
        b2Vec2 points[COUNT_OF(part->polygon.vertices)];
        for (int i = 0; i < part->polygon.count; i++)
            points[i] = to_world(pose, part->polygon.vertices[i]);
        cast_at_convex(cast, points, part->polygon.count);
    }
    return true;
}

QueryHits query_box_cast(Physics *physics, Ray way, Vec2 size, QueryFilter filter)
{
    if (way.distance <= 0 || (way.direction.x == 0 && way.direction.y == 0)) return (QueryHits){0};
    BoxCast cast = {.centre = to_b2(way.origin),
                    .half = times(to_b2(size), 0.5f),
                    .direction = direction_of(to_b2(way.direction)),
                    .length = fminf(way.distance, LONGEST_CAST),
                    .skips_one_way = filter.skips_one_way};
    const b2Vec2 ends[] = {cast.centre, plus(cast.centre, times(cast.direction, cast.length))};
    const b2ShapeProxy area = b2MakeProxy(ends, 2, length_of(cast.half) + SEARCH_MARGIN);
    terrains_refresh(physics);
    b2World_OverlapShape(physics->id, &area, query_filter(filter), cast_at_shape, &cast);
    physics->hits.count = 0;
    if (cast.found) ARRAY_PUSH(physics->hits, cast.nearest);
    return (QueryHits){physics->hits.items, physics->hits.count};
}
