// Box2D finds no contacts between bodies that start asleep, and would leave one hanging when its
// support goes. So a body that was asleep dozes instead: it takes part in one step, and is then put
// back and to sleep, unless something has moved it.
#include "physics/resume.h"

#include "internal.h"

#define STIRRING_SPEED 0.01f // Metres and radians a second.

JointFrame joint_frame(const Joint *joint, Handle *connected)
{
    *connected = joint->bodies[0]->owner;
    return (JointFrame){from_b2(joint->anchors[0]), from_b2(joint->axis), joint->start_angle,
                        joint->start_length};
}

void body_resume(Body *body, BodyState state, bool asleep)
{
    body->force_x = body->force_y = body->torque = 0;
    body->dropping_until = 0;
    body_set_position(body, state.position);
    body_set_rotation(body, state.rotation);
    if (body->settings.type == BODY_STATIC) return;
    body_wake(body);
    body_set_velocity(body, state.velocity);
    body_set_angular_velocity(body, state.angular_velocity);
    body->is_dozing = asleep;
    if (asleep) ARRAY_PUSH(body->physics->dozers, (Dozer){.body = body->handle});
}

static void put_to_sleep(Body *body, const BodyState *state)
{
    const Physics *physics = body->physics;
    // Half of what falling freely would have given it.
    const float gain = length_of(physics->gravity) * fabsf(body->settings.gravity_scale) *
                       physics->current_step / 2;
    const float speed = length_of(b2Body_GetLinearVelocity(body->id)) +
                        fabsf(b2Body_GetAngularVelocity(body->id)) * body->reach;
    if (speed > gain + STIRRING_SPEED) return;
    body_set_position(body, state->position);
    body_set_rotation(body, state->rotation);
    b2Body_SetAwake(body->id, false);
}

// NULL at the end of a body's chain.
static ResumedTouch *resumed_at(const Physics *physics, size_t number)
{
    return number ? &physics->resumed.items[number - 1] : NULL;
}

void body_visit_touches(const Body *body, ContactKind kind, TouchVisit visit, void *context)
{
    touches_visit_entered(body, kind, visit, context);
    for (const ResumedTouch *touch = resumed_at(body->physics, body->last_resumed); touch;
         touch = resumed_at(body->physics, touch->earlier))
        if (touch->kind == kind) visit(touch->other_owner, context);
}

void body_resume_touch(Body *body, ContactKind kind, Handle other_owner)
{
    if (touches_include(body, kind, other_owner)) return; // Both have outlived the old world.
    ARRAY_PUSH(body->physics->resumed, (ResumedTouch){.body = body->handle,
                                                      .owner = body->owner,
                                                      .other_owner = other_owner,
                                                      .kind = kind,
                                                      .earlier = body->last_resumed});
    body->last_resumed = body->physics->resumed.count;
}

static bool claim_from(const Body *body, const Body *other, ContactKind kind)
{
    for (ResumedTouch *touch = resumed_at(body->physics, body->last_resumed); touch;
         touch = resumed_at(body->physics, touch->earlier))
        if (!touch->found && touch->kind == kind && handle_equal(touch->other_owner, other->owner))
            return touch->found = true;
    return false;
}

bool resume_claim_touch(const Body *a, const Body *b, ContactKind kind)
{
    return claim_from(a, b, kind) || claim_from(b, a, kind);
}

void resume_before_step(Physics *physics)
{
    for (size_t i = 0; i < physics->dozers.count; i++) {
        const Body *body = pool_get(&physics->bodies, physics->dozers.items[i].body);
        if (body) physics->dozers.items[i].state = body_state(body);
    }
}

void resume_after_step(Physics *physics)
{
    for (size_t i = 0; i < physics->resumed.count; i++) {
        const ResumedTouch *touch = &physics->resumed.items[i];
        Body *body = pool_get(&physics->bodies, touch->body);
        if (body) body->last_resumed = 0;
        if (touch->found) continue;
        ARRAY_PUSH(physics->events,
                   (ContactEvent){.kind = touch->kind, .a = touch->owner, .b = touch->other_owner});
    }
    for (size_t i = 0; i < physics->dozers.count; i++) {
        Body *body = pool_get(&physics->bodies, physics->dozers.items[i].body);
        if (!body || !body->is_dozing) continue;
        put_to_sleep(body, &physics->dozers.items[i].state);
        body->is_dozing = false;
    }
    physics->resumed.count = physics->dozers.count = 0;
}
