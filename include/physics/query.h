// Rays and overlap tests. Results belong to the world, and last until its next query.
#pragma once

#include "physics/layers.h"
#include "physics/physics.h"

typedef struct {
    LayerMask layers;
    bool colliders, triggers;
    bool skips_one_way;
} QueryFilter;

typedef struct {
    Vec2 origin;
    Vec2 direction; // Of any length. A zero direction hits nothing.
    float distance; // Cut to 10 km, so it may be infinite.
} Ray;

typedef struct {
    Handle owner;
    bool is_trigger;
    Vec2 point, normal; // Casts only.
    float distance;     // Casts only.
    uint64_t body_serial;
} QueryHit;

typedef struct {
    const QueryHit *items;
    size_t count;
} QueryHits;

// Nearest first; at one distance, colliders first. Shapes that hold the origin are not hit.
QueryHits query_ray_all(Physics *physics, Ray ray, QueryFilter filter);
QueryHits query_ray_nearest(Physics *physics, Ray ray, QueryFilter filter); // At most one.

// The first shape that an upright box meets, if any. The hit's point is where the box's centre
// stops. Shapes that the box starts in are not hit, and one-way platforms only on their tops.
QueryHits query_box_cast(Physics *physics, Ray way, Vec2 size, QueryFilter filter);

// One hit for each body, oldest first. Sizes are from 0 to SHAPE_MAX_SIZE.
QueryHits query_circle(Physics *physics, Vec2 centre, float radius, QueryFilter filter);
QueryHits query_box(Physics *physics, Vec2 centre, Vec2 size, float degrees, QueryFilter filter);
