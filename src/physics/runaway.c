// Contains a solver that diverges.
//
// Joints that contradict each other, or that a teleport has pulled far apart, can make Box2D's
// impulses grow without bound, and one NaN then spreads to everything that it touches.
#include "internal.h"

#include <string.h>

// No honest joint changes the velocity of the heavier of its bodies by this much in a step.
#define WILDEST_SPEED 5000.0

// A 3.1 built with its asserts on would stop at the first NaN, before it can be put right. So it is
// told to go on, as a release build does. A NaN also trips checks that are not plainly on numbers,
// but those could be our own fault, and are shown.
static int is_fatal(const char *condition, const char *file, int line)
{
    const char *const checks_on_numbers[] = {"b2IsValid", "b2IsNormalized", "B2_HUGE"};
    for (size_t i = 0; i < COUNT_OF(checks_on_numbers); i++)
        if (strstr(condition, checks_on_numbers[i])) return false;
    report_warning(NULL, "a check in Box2D failed at %s:%d: %s", file, line, condition);
    return false;
}

void runaways_init(void)
{
    b2SetAssertFcn(is_fatal);
}

static void calm_joint(Joint *joint)
{
    const double mass = fmaxf(moving_mass(joint->bodies[0]), moving_mass(joint->bodies[1]));
    const b2Vec2 force = b2Joint_GetConstraintForce(joint->id);
    const double impulse = hypotf(force.x, force.y) * joint->physics->current_step;
    if (impulse < mass * WILDEST_SPEED) return;
    joint_remake(joint);
    for (int i = 0; i < 2; i++) {
        body_set_velocity(joint->bodies[i], (Vec2){0, 0});
        body_set_angular_velocity(joint->bodies[i], 0);
    }
}

static void put_back_runaways(Physics *physics)
{
    for (size_t i = 0; i < physics->runaways.count; i++) {
        joints_break(physics->runaways.items[i]);
        body_restore(physics->runaways.items[i]);
    }
    physics->runaways.count = 0;

    // Box2D 2.4 also writes its results to the static bodies involved, and does not say which.
    for (uint32_t i = 0; i < physics->bodies.slot_count; i++) {
        Body *body = pool_at(&physics->bodies, i);
        if (body && body->settings.type == BODY_STATIC) body_restore(body);
    }
}

void runaways_stop(Physics *physics)
{
    if (physics->runaways.count > 0) put_back_runaways(physics);
    for (uint32_t i = 0; i < physics->joints.slot_count; i++) {
        Joint *joint = pool_at(&physics->joints, i);
        if (joint && B2_IS_NON_NULL(joint->id)) calm_joint(joint);
    }
}
