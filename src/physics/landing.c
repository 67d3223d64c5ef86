// Gives an impact on a static or kinematic body the outcome that it has in a classic step.
//
// There the body stops at the surface, and rebounds for the rest of the step. Box2D 3.1 lets all
// but the fastest bodies sink in for that step, then eases them out over many more, so every bounce
// comes up short. The body is moved to where it would have been.
#include "internal.h"

#define SLOWEST_IMPACT 0.5f
#define RESTING_DEPTH 0.005f

// `normal` points from the obstacle to the body; `depth` is from before the step.
static void lift_out(Body *body, const Body *obstacle, b2Vec2 normal, float depth)
{
    const float seconds = body->physics->current_step;
    const float surface_speed = dot(normal, b2Body_GetLinearVelocity(obstacle->id));
    const float arriving = surface_speed - dot(normal, body_earlier_velocity(body));
    const b2Vec2 velocity = b2Body_GetLinearVelocity(body->id);
    const float leaving = dot(normal, velocity) - surface_speed;
    // Leave alone a gentle touch, a body that was put there, and one that tips over a corner.
    if (arriving < SLOWEST_IMPACT || depth > arriving * seconds + RESTING_DEPTH ||
        leaving < -0.1f * arriving)
        return;

    // The rebound began in the step before, so this one's gravity has to act on it.
    const float rebound = fmaxf(leaving, 0);
    const float fall = dot(normal, body->physics->gravity) * body->settings.gravity_scale * seconds;
    const float slowing = CLAMP(-fall, 0, rebound);
    if (slowing > 0) b2Body_SetLinearVelocity(body->id, minus(velocity, times(normal, slowing)));

    const float classic_gap = rebound * depth / arriving + (rebound - slowing) * seconds;
    const float gap = dot(normal, body->travel) - surface_speed * seconds - depth;
    const float lift = fminf(classic_gap - gap, body->thickness);
    if (!(lift > RESTING_DEPTH)) return;
    body->travel = plus(body->travel, times(normal, lift));
    body_set_position(body, from_b2(plus(body->pose.p, times(normal, lift))));
}

void landing_correct(Body *a, Body *b, const b2Manifold *manifold)
{
    const bool a_lands = a->settings.type == BODY_DYNAMIC;
    Body *body = a_lands ? a : b;
    const Body *obstacle = a_lands ? b : a;
    if (obstacle->settings.type == BODY_DYNAMIC || body->joints.first) return;

    float depth = -manifold->points[0].separation;
    if (manifold->pointCount > 1) depth = fmaxf(depth, -manifold->points[1].separation);
    lift_out(body, obstacle, times(manifold->normal, a_lands ? -1 : 1), depth);
}
