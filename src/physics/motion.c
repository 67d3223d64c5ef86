// The poses and velocities of bodies, and what pushes them.
#include "internal.h"

// Far beyond what a step allows, and far from overflowing.
#define FASTEST 1e6

static void activate(Body *body)
{
    if (body->is_active || body->settings.type == BODY_STATIC) return;
    body->is_active = true;
    ARRAY_PUSH(body->physics->active, body->handle);
}

static b2Vec2 limited(double x, double y, double longest)
{
    const double length = hypot(x, y);
    const double factor = length > longest ? longest / length : 1;
    return (b2Vec2){(float)(x * factor), (float)(y * factor)};
}

// Radians a second.
static double fastest_spin(const Body *body)
{
    return STEP_MAX_TURN / body->physics->usual_step;
}

static double degrees_within_turn(b2Rot q)
{
    return atan2((double)q.s, (double)q.c) / RADIANS_PER_DEGREE;
}

void body_note_rotation(Body *body, float degrees)
{
    body->pose.q = rotation_of(degrees);
    body->turns = round((degrees - degrees_within_turn(body->pose.q)) / 360);
    body->given_rotation = degrees;
}

double body_degrees(const Body *body)
{
    return 360 * body->turns + degrees_within_turn(body->pose.q);
}

// Drawing truncates angles, so 90 must not come back as 89.99999.
float body_rotation(const Body *body)
{
    const double degrees = body_degrees(body), given = body->given_rotation;
    return (float)(fabs(degrees - given) < 1e-4 + 2e-7 * fabs(given) ? given : degrees);
}

Vec2 body_position(const Body *body)
{
    return from_b2(body->pose.p);
}

Vec2 body_velocity(const Body *body)
{
    return from_b2(b2Body_GetLinearVelocity(body->id));
}

float body_angular_velocity(const Body *body)
{
    return (float)(b2Body_GetAngularVelocity(body->id) / RADIANS_PER_DEGREE);
}

BodyState body_state(const Body *body)
{
    return (BodyState){body_position(body), body_rotation(body), body_velocity(body),
                       body_angular_velocity(body)};
}

b2Vec2 body_earlier_velocity(const Body *body)
{
    return body->earlier_step == body->physics->step ? body->earlier_velocity : (b2Vec2){0, 0};
}

bool body_is_awake(const Body *body)
{
    return b2Body_IsAwake(body->id) && !body->is_dozing;
}

void body_wake(Body *body)
{
    b2Body_SetAwake(body->id, true);
    body->is_dozing = false;
    activate(body);
}

void body_set_position(Body *body, Vec2 position)
{
    body->pose.p = to_b2(position);
    b2Body_SetTransform(body->id, body->pose.p, body->pose.q);
}

void body_set_rotation(Body *body, float degrees)
{
    body_note_rotation(body, degrees);
    b2Body_SetTransform(body->id, body->pose.p, body->pose.q);
}

void body_set_velocity(Body *body, Vec2 velocity)
{
    b2Body_SetLinearVelocity(body->id, limited(velocity.x, velocity.y, FASTEST));
    body->is_dozing &= velocity.x == 0 && velocity.y == 0;
    activate(body);
}

static void set_spin(Body *body, double radians_per_second)
{
    const double most = body->settings.fixed_rotation ? 0 : fastest_spin(body);
    b2Body_SetAngularVelocity(body->id, (float)CLAMP(radians_per_second, -most, most));
    body->is_dozing &= radians_per_second == 0;
    activate(body);
}

void body_set_angular_velocity(Body *body, float degrees_per_second)
{
    set_spin(body, degrees_per_second * RADIANS_PER_DEGREE);
}

// Wakes a dynamic body. False if pushing it would do nothing.
static bool start_push(Body *body)
{
    if (body->settings.type != BODY_DYNAMIC) return false;
    body_wake(body);
    return body->mass.mass > 0;
}

static double moment_about_centre(const Body *body, Vec2 push, const Vec2 *point)
{
    if (!point) return 0;
    const b2Vec2 arm = minus(to_b2(*point), to_world(body->pose, body->mass.center));
    return (double)arm.x * push.y - (double)arm.y * push.x;
}

void body_add_force(Body *body, Vec2 force, const Vec2 *point)
{
    if (!start_push(body)) return;
    body->force_x += force.x;
    body->force_y += force.y;
    body->torque += moment_about_centre(body, force, point);
    body->is_pushed = true;
}

void body_add_torque(Body *body, float torque)
{
    if (!start_push(body)) return;
    body->torque += torque;
    body->is_pushed = true;
}

static void add_spin(Body *body, double angular_impulse)
{
    const double inertia = body->mass.rotationalInertia;
    if (inertia > 0 && angular_impulse != 0)
        set_spin(body, b2Body_GetAngularVelocity(body->id) + angular_impulse / inertia);
}

void body_add_impulse(Body *body, Vec2 impulse, const Vec2 *point)
{
    if (!start_push(body)) return;
    const double mass = body->mass.mass;
    const b2Vec2 old = b2Body_GetLinearVelocity(body->id);
    b2Body_SetLinearVelocity(body->id,
                             limited(old.x + impulse.x / mass, old.y + impulse.y / mass, FASTEST));
    add_spin(body, moment_about_centre(body, impulse, point));
}

void body_add_angular_impulse(Body *body, float impulse)
{
    if (start_push(body)) add_spin(body, impulse);
}

void motion_scale_pushes(Physics *physics, double factor)
{
    for (size_t i = 0; i < physics->active.count; i++) {
        Body *body = pool_get(&physics->bodies, physics->active.items[i]);
        if (!body) continue;
        body->force_x *= factor;
        body->force_y *= factor;
        body->torque *= factor;
    }
}

// Hands the waiting force and torque to Box2D. Returns the velocity that the force will add.
static b2Vec2 apply_push(Body *body, double seconds)
{
    const double mass = body->mass.mass;
    const b2Vec2 force = limited(body->force_x, body->force_y, mass * FASTEST / seconds);
    const double most = body->mass.rotationalInertia * 2 * fastest_spin(body) / seconds;
    const float torque = (float)CLAMP(body->torque, -most, most);
    body->force_x = body->force_y = body->torque = 0;
    body->is_pushed = false;
    if (body->settings.type != BODY_DYNAMIC || mass <= 0) return (b2Vec2){0, 0};

    b2Body_ApplyForceToCenter(body->id, force, true);
    b2Body_ApplyTorque(body->id, torque, true);
    return times(force, (float)(seconds / mass));
}

// Box2D 3.1 never sweeps one bullet against another, and every classic body is precise. So a body
// is a bullet only while it is fast, and the slow ones remain there to be hit.
static void set_bullet(Body *body, b2Vec2 travel)
{
    const float safe = body->thickness / 2;
    const bool bullet = body->settings.precise && body->settings.type == BODY_DYNAMIC &&
                        dot(travel, travel) > safe * safe;
    if (bullet == body->is_bullet) return;
    body->is_bullet = bullet;
    b2Body_SetBullet(body->id, bullet);
}

void motion_before_step(Physics *physics)
{
    const float seconds = physics->current_step;
    for (size_t i = 0; i < physics->active.count; i++) {
        Body *body = pool_get(&physics->bodies, physics->active.items[i]);
        if (!body) continue;
        body->is_active = false;
        const b2Vec2 gain = body->is_pushed ? apply_push(body, seconds) : (b2Vec2){0, 0};
        if (physics->needs_velocities || body->settings.precise || body->is_bullet) {
            body->earlier_velocity = b2Body_GetLinearVelocity(body->id);
            body->earlier_step = physics->step;
            set_bullet(body, times(plus(body->earlier_velocity, gain), seconds));
        }
        if (TROUPE_BOX2D_SUB_STEPS > 1) flight_before_step(body, gain);
    }
    physics->active.count = 0;
}

static void follow_rotation(Body *body, b2Rot to)
{
    const b2Rot from = body->pose.q;
    const bool passed_half_turn = !signbit(from.s) != !signbit(to.s) && from.c + to.c < 0;
    if (passed_half_turn) body->turns += signbit(from.s) ? -1 : 1;
}

// Box2D 3.1 does not limit what its last passes add to a velocity. Asking is slow enough to save
// for bodies that have a joint, may gain from bounces, or just turned by over 45 degrees.
static bool keep_speed_in_bounds(Body *body, b2Rot to)
{
    const float turn_cosine = body->pose.q.c * to.c + body->pose.q.s * to.s;
    if (!body->joints.first && !body->physics->gains_energy && turn_cosine > 0.7f) return true;

    const b2Vec2 velocity = b2Body_GetLinearVelocity(body->id);
    const float spin = b2Body_GetAngularVelocity(body->id);
    if (!isfinite(velocity.x + velocity.y + spin)) return false;
    const float top_speed = STEP_MAX_TRAVEL / body->physics->usual_step;
    if (dot(velocity, velocity) > 2 * top_speed * top_speed)
        b2Body_SetLinearVelocity(body->id, limited(velocity.x, velocity.y, top_speed));
    if (fabsf(spin) > fastest_spin(body)) set_spin(body, spin);
    return true;
}

void motion_after_step(Physics *physics)
{
    const b2BodyEvents events = b2World_GetBodyEvents(physics->id);
    for (int i = 0; i < events.moveCount; i++) {
        const b2BodyMoveEvent *move = &events.moveEvents[i];
        Body *body = move->userData;
        if (!pose_is_credible(body, move->transform) ||
            !keep_speed_in_bounds(body, move->transform.q)) {
            ARRAY_PUSH(physics->runaways, body);
            continue;
        }
        follow_rotation(body, move->transform.q);
        body->travel = minus(move->transform.p, body->pose.p);
        body->pose = move->transform;
        activate(body);
    }
    if (TROUPE_BOX2D_SINKS_ON_IMPACT) crossings_undo(physics);
}
