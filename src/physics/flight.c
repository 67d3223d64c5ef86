// Keeps bodies in free flight on the classic path, however many sub-steps Box2D takes.
//
// A classic step changes the velocity first and then moves the body at the new one. Sub-steps
// spread the change out, so a fall comes up short and a tuned jump goes higher. A body that touches
// nothing is therefore lent the missing share of the change for the length of the step.
#include "internal.h"

#define MISSING_SHARE ((TROUPE_BOX2D_SUB_STEPS - 1) / (2.0f * TROUPE_BOX2D_SUB_STEPS))

static bool is_flying(const Body *body)
{
    return body->collision_count == 0 && !body->joints.first && moving_mass(body) > 0 &&
           b2Body_IsAwake(body->id);
}

void flight_before_step(Body *body, b2Vec2 gain)
{
    if (!is_flying(body)) return;
    Physics *physics = body->physics;
    const float seconds = physics->current_step;
    const b2Vec2 before = b2Body_GetLinearVelocity(body->id);
    const b2Vec2 fall = times(physics->gravity, body->settings.gravity_scale * seconds);
    const b2Vec2 after =
        times(plus(before, plus(fall, gain)), 1 / (1 + seconds * body->settings.linear_damping));
    const b2Vec2 change = minus(after, before);
    const float top_speed = STEP_MAX_TRAVEL / physics->usual_step;
    if (dot(change, change) == 0 || dot(after, after) > top_speed * top_speed) return;

    b2Body_SetLinearVelocity(body->id, plus(before, times(change, MISSING_SHARE)));
    ARRAY_PUSH(physics->flights, (Flight){body, after});
}

void flights_after_step(Physics *physics)
{
    for (size_t i = 0; i < physics->flights.count; i++) {
        const Flight *flight = &physics->flights.items[i];
        if (is_flying(flight->body)) b2Body_SetLinearVelocity(flight->body->id, flight->velocity);
    }
    physics->flights.count = 0;
}
