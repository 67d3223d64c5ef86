#include "internal.h"

#define LONGEST_RAY 10000.0f

typedef struct {
    Physics *physics;
    b2Vec2 origin, direction;
    float length;
    bool nearest_only, skips_one_way;
    float reach; // The fraction of the ray that is still of interest.
} RaySearch;

static QueryHit hit_on(const Part *part)
{
    return (QueryHit){.owner = part->body->owner,
                      .is_trigger = part->role == SHAPE_TRIGGER,
                      .body_serial = part->body->serial};
}

// Box2D 3.1 would stop at the skin. Clips the ray to each edge's half plane in turn.
static bool cast_at_polygon(const RaySearch *search, const Part *part, QueryHit *hit)
{
    const b2Transform pose = part->body->pose;
    const b2Vec2 origin = to_local(pose, search->origin);
    const b2Vec2 direction = unrotated(pose.q, search->direction);
    const b2Polygon *polygon = &part->polygon;
    float entry = 0, leaving = search->length;
    int face = -1;
    for (int i = 0; i < polygon->count; i++) {
        const float inside = dot(polygon->normals[i], minus(polygon->vertices[i], origin));
        const float outward = dot(polygon->normals[i], direction);
        if (outward == 0) {
            if (inside < 0) return false;
        } else if (outward > 0) {
            leaving = fminf(leaving, inside / outward);
        } else if (inside / outward > entry) {
            entry = inside / outward;
            face = i;
        }
    }
    if (face < 0 || entry > leaving) return false;
    hit->distance = entry;
    hit->point = from_b2(plus(search->origin, times(search->direction, entry)));
    hit->normal = from_b2(rotated(pose.q, polygon->normals[face]));
    return true;
}

static float collect_ray_hit(b2ShapeId id, b2Vec2 point, b2Vec2 normal, float fraction,
                             void *context)
{
    const float ignore = -1;
    RaySearch *search = context;
    const Part *part = b2Shape_GetUserData(id);
    if (search->skips_one_way && part_is_one_way(part)) return ignore;
    QueryHit hit = hit_on(part);
    if (part->form == SHAPE_BOX || part->form == SHAPE_POLYGON) {
        if (!cast_at_polygon(search, part, &hit)) return ignore;
    } else {
        if (fraction <= 0) return ignore;
        hit.distance = fraction * search->length;
        hit.point = from_b2(point);
        hit.normal = from_b2(normal);
    }
    ARRAY_PUSH(search->physics->hits, hit);

    // The margin lets a collider tie with its own trigger.
    if (search->nearest_only)
        search->reach = fminf(search->reach, (hit.distance * 1.001f + 0.001f) / search->length);
    return search->reach;
}

static int compare_hits(const void *left, const void *right)
{
    const QueryHit *a = left, *b = right;
    if (a->distance != b->distance) return COMPARE(a->distance, b->distance);
    if (a->is_trigger != b->is_trigger) return COMPARE(a->is_trigger, b->is_trigger);
    return COMPARE(a->body_serial, b->body_serial);
}

static int compare_bodies(const void *left, const void *right)
{
    const QueryHit *a = left, *b = right;
    if (a->body_serial != b->body_serial) return COMPARE(a->body_serial, b->body_serial);
    return COMPARE(a->is_trigger, b->is_trigger);
}

// Two segments of a chain, at the point where they meet.
static bool is_same_hit(const QueryHit *a, const QueryHit *b)
{
    return a->body_serial == b->body_serial && a->is_trigger == b->is_trigger &&
           b->distance - a->distance < 1e-4f;
}

static bool is_same_body(const QueryHit *a, const QueryHit *b)
{
    return a->body_serial == b->body_serial;
}

static QueryHits without_repeats(Physics *physics,
                                 bool (*repeats)(const QueryHit *, const QueryHit *))
{
    QueryHit *hits = physics->hits.items;
    size_t kept = 0;
    for (size_t i = 0; i < physics->hits.count; i++) {
        if (kept == 0 || !repeats(&hits[kept - 1], &hits[i])) hits[kept++] = hits[i];
    }
    return (QueryHits){hits, kept};
}

static QueryHits cast(Physics *physics, Ray ray, QueryFilter filter, bool nearest_only)
{
    if (ray.distance <= 0 || (ray.direction.x == 0 && ray.direction.y == 0)) return (QueryHits){0};
    RaySearch search = {.physics = physics,
                        .origin = to_b2(ray.origin),
                        .direction = direction_of(to_b2(ray.direction)),
                        .length = fminf(ray.distance, LONGEST_RAY),
                        .nearest_only = nearest_only,
                        .skips_one_way = filter.skips_one_way,
                        .reach = 1};
    terrains_refresh(physics);
    physics->hits.count = 0;
    b2World_CastRay(physics->id, search.origin, times(search.direction, search.length),
                    query_filter(filter), collect_ray_hit, &search);
    ARRAY_SORT(physics->hits, compare_hits);
    return without_repeats(physics, is_same_hit);
}

QueryHits query_ray_all(Physics *physics, Ray ray, QueryFilter filter)
{
    return cast(physics, ray, filter, false);
}

QueryHits query_ray_nearest(Physics *physics, Ray ray, QueryFilter filter)
{
    QueryHits hits = cast(physics, ray, filter, true);
    hits.count = MIN(hits.count, 1);
    return hits;
}

static bool collect_overlap(b2ShapeId id, void *context)
{
    Physics *physics = context;
    ARRAY_PUSH(physics->hits, hit_on(b2Shape_GetUserData(id)));
    return true;
}

static bool collect_unless_one_way(b2ShapeId id, void *context)
{
    return part_is_one_way(b2Shape_GetUserData(id)) || collect_overlap(id, context);
}

static QueryHits overlap(Physics *physics, b2ShapeProxy area, QueryFilter filter)
{
    terrains_refresh(physics);
    physics->hits.count = 0;
    b2World_OverlapShape(physics->id, &area, query_filter(filter),
                         filter.skips_one_way ? collect_unless_one_way : collect_overlap, physics);
    ARRAY_SORT(physics->hits, compare_bodies);
    return without_repeats(physics, is_same_body);
}

QueryHits query_circle(Physics *physics, Vec2 centre, float radius, QueryFilter filter)
{
    const b2Vec2 point = to_b2(centre);
    return overlap(physics, b2MakeProxy(&point, 1, radius), filter);
}

QueryHits query_box(Physics *physics, Vec2 centre, Vec2 size, float degrees, QueryFilter filter)
{
    const b2Transform pose = {to_b2(centre), rotation_of(degrees)};
    const float x = size.x / 2, y = size.y / 2;
    b2Vec2 corners[] = {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        corners[i] = to_world(pose, corners[i]);
    return overlap(physics, b2MakeProxy(corners, COUNT_OF(corners), 0), filter);
}
