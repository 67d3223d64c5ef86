// Stops a bullet at a moving obstacle that Box2D 3.1 let it pass.
//
// 3.1 sweeps a bullet against the poses that other bodies end the step in, and never against
// another bullet. So it misses a wall that came to meet the bullet, and any thin one that is fast
// itself. Here the bullet's centre is traced as each such body saw it move. After a crossing the
// bullet is put back on the surface, and the next step finds the contact.
#include "internal.h"

#define CONTACT_DEPTH 0.002f

typedef struct {
    Body *obstacle;
    b2Vec2 point, normal; // On the obstacle, where it ended the step.
    float fraction;       // Of the step.
} Crossing;

typedef struct {
    Body *bullet;
    b2Vec2 centre; // At the end of the step.
    b2QueryFilter filter;
    Body *suspect;
    Crossing first;
} Search;

static bool joint_exempts(const Body *a, const Body *b)
{
    for (const Link *link = a->joints.first; link; link = link->next) {
        const Joint *joint = LIST_ITEM(link, JointEnd, link)->joint;
        if ((joint->bodies[0] == b || joint->bodies[1] == b) && !joint->settings.collide_connected)
            return true;
    }
    return false;
}

static bool could_stop(const Body *obstacle, const Body *bullet)
{
    return obstacle != bullet && obstacle->is_active &&
           (obstacle->settings.meets >> bullet->settings.layer & 1) &&
           !joint_exempts(bullet, obstacle);
}

static float note_crossing(b2ShapeId id, b2Vec2 point, b2Vec2 normal, float fraction, void *context)
{
    Search *search = context;
    Body *body = body_of_shape(id);
    if (body == search->suspect && fraction > 0 && fraction < search->first.fraction &&
        (!body_is_platform(body) || platform_faces(body, search->bullet, normal)))
        search->first = (Crossing){body, point, normal, fraction};
    return 1;
}

static bool trace_against(b2ShapeId id, void *context)
{
    Search *search = context;
    Body *body = body_of_shape(id);
    if (!could_stop(body, search->bullet)) return true;

    const b2Vec2 path = minus(search->bullet->travel, body->travel);
    if (length_of(path) <= search->bullet->thickness / 2) return true;
    search->suspect = body;
    b2World_CastRay(body->physics->id, minus(search->centre, path), path, search->filter,
                    note_crossing, search);
    return true;
}

static float trace_against_hit(b2ShapeId id, b2Vec2 point, b2Vec2 normal, float fraction,
                               void *context)
{
    (void)point, (void)normal, (void)fraction;
    trace_against(id, context);
    return 1;
}

// How far the body's colliders reach from `centre`.
static float extent_along(const Body *body, b2Vec2 centre, b2Vec2 direction)
{
    float extent = 0;
    for (size_t index = 0; index < body->part_count; index++) {
        const Part *part = &body->parts[index];
        if (part->role != SHAPE_COLLIDER || part->form == SHAPE_CHAIN) continue;
        const b2ShapeProxy shape = part_proxy(part);
        for (int i = 0; i < shape.count; i++)
            extent = fmaxf(extent, dot(minus(shape.points[i], centre), direction) + shape.radius);
    }
    return extent;
}

static void shift(Body *body, b2Vec2 by)
{
    body->travel = plus(body->travel, by);
    body_set_position(body, from_b2(plus(body->pose.p, by)));
}

static void put_back(Body *bullet, b2Vec2 centre, Crossing crossing)
{
    // Two bullets both go back to where they met.
    if (crossing.obstacle->is_bullet) {
        const b2Vec2 back = times(crossing.obstacle->travel, crossing.fraction - 1);
        shift(crossing.obstacle, back);
        crossing.point = plus(crossing.point, back);
    }
    const float extent = extent_along(bullet, centre, times(crossing.normal, -1));
    const b2Vec2 place = plus(crossing.point, times(crossing.normal, extent - CONTACT_DEPTH));
    shift(bullet, minus(place, centre));
}

static const Part *collider_of(const Body *body)
{
    for (size_t index = 0; index < body->part_count; index++) {
        const Part *part = &body->parts[index];
        if (part->role == SHAPE_COLLIDER && part->form != SHAPE_CHAIN) return part;
    }
    return NULL;
}

// Box2D may have stopped it at the back of the very wall that was pushing it.
static bool was_cut_short(const Body *bullet)
{
    const b2Vec2 due = times(b2Body_GetLinearVelocity(bullet->id), bullet->physics->current_step);
    return length_of(minus(due, bullet->travel)) > bullet->thickness / 2;
}

// No body moved further than `longest` in the step.
static void stop_bullet(Body *bullet, float longest)
{
    const Part *collider = collider_of(bullet);
    const float distance = length_of(bullet->travel);
    if (!collider || distance + longest <= bullet->thickness) return;

    const b2WorldId world = bullet->physics->id;
    const b2Vec2 middle =
        collider->form == SHAPE_CIRCLE ? collider->circle.center : collider->polygon.centroid;
    Search search = {
        .bullet = bullet,
        .centre = to_world(bullet->pose, middle),
        .filter = query_filter((QueryFilter){.layers = bullet->settings.meets, .colliders = true}),
        .first.fraction = 1};
    if (distance <= bullet->thickness / 2 || was_cut_short(bullet)) {
        const b2Vec2 ends[] = {minus(search.centre, bullet->travel), search.centre};
        const b2ShapeProxy around = b2MakeProxy(ends, COUNT_OF(ends), longest);
        b2World_OverlapShape(world, &around, search.filter, trace_against, &search);
    } else {
        // A ray is far cheaper. An oncoming obstacle may have ended up behind the bullet's start.
        const b2Vec2 wake = times(bullet->travel, 1 + longest / distance);
        b2World_CastRay(world, minus(search.centre, wake), wake, search.filter, trace_against_hit,
                        &search);
    }
    if (search.first.obstacle) put_back(bullet, search.centre, search.first);
}

void crossings_undo(Physics *physics)
{
    float longest_squared = 0;
    for (size_t i = 0; i < physics->active.count; i++) {
        const Body *body = pool_get(&physics->bodies, physics->active.items[i]);
        longest_squared = fmaxf(longest_squared, dot(body->travel, body->travel));
    }
    const float longest = sqrtf(longest_squared);
    for (size_t i = 0; i < physics->active.count; i++) {
        Body *body = pool_get(&physics->bodies, physics->active.items[i]);
        if (body->is_bullet) stop_bullet(body, longest);
    }
}
