// Platforms that hold what lands on them and let everything else through.
#include "internal.h"

#define STEEPEST_COSINE 0.5f // A surface up to 60 degrees from level is a top.
#define RESTING_DEPTH 0.04f  // More than the solver ever leaves a resting body sunk by.
#define LEAVING_SPEED 0.5f
#define DROP_SECONDS 0.25

bool platform_has_top(const Body *platform, b2Vec2 normal)
{
    return dot(normal, rotated(platform->pose.q, (b2Vec2){0, -1})) >= STEEPEST_COSINE;
}

bool platform_faces(const Body *platform, const Body *visitor, b2Vec2 normal)
{
    return platform->physics->seconds >= visitor->dropping_until &&
           platform_has_top(platform, normal);
}

// `normal` points from the platform to the visitor.
static bool platform_holds(const Body *platform, const Body *visitor, b2Vec2 normal, float depth)
{
    const Physics *physics = platform->physics;
    if (!platform_faces(platform, visitor, normal)) return false;
    // A terrain has no parts of its own, and is many platforms: standing on one says nothing here.
    if (platform->part_count > 0 && bodies_collide(platform, visitor)) return true;

    // A visitor that has just landed is no deeper than one step could have carried it.
    const float rising =
        dot(normal, minus(body_earlier_velocity(visitor), body_earlier_velocity(platform)));
    if (rising > LEAVING_SPEED) return false;
    float deepest = RESTING_DEPTH + fmaxf(-rising, 0) * physics->current_step;
    // It may run on to the next tile while still sunk from a hard landing.
    if (body_is_on_platform(visitor)) deepest += visitor->thickness / 2;
    return depth <= deepest;
}

// Box2D may call this from several threads at once, so it only reads.
static bool allow_contact(b2ShapeId first, b2ShapeId second, b2Manifold *manifold, void *context)
{
    (void)context;
    const Body *a = body_of_shape(first);
    const Body *b = body_of_shape(second);
    float depth = 0;
    for (int i = 0; i < manifold->pointCount; i++)
        depth = fmaxf(depth, -manifold->points[i].separation);

    if (body_is_platform(a)) return platform_holds(a, b, manifold->normal, depth);
    return !body_is_platform(b) || platform_holds(b, a, times(manifold->normal, -1), depth);
}

void one_way_update(Body *body)
{
    Physics *physics = body->physics;
    physics->needs_velocities = true;
    b2World_SetPreSolveCallback(physics->id, allow_contact, NULL);
    for (size_t index = 0; index < body->part_count; index++) {
        const Part *part = &body->parts[index];
        for (int i = 0; i < part->id_count; i++)
            b2Shape_EnablePreSolveEvents(part->ids[i], body_is_platform(body));
    }
}

void body_drop_through(Body *body)
{
    body->dropping_until = body->physics->seconds + DROP_SECONDS;
    body_wake(body);
}
