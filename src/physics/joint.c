// A joint keeps the frame that it started with, so Box2D's joint can be made again whenever a
// setting or one of its bodies changes. Only motors, which games set every frame, change in place.
#include "base/number_text.h"
#include "internal.h"

#include <assert.h>

#define SHORTEST_LENGTH 0.01f
#define STRONGEST_MOTOR 1e12f

// The fields that all of Box2D's joint definitions have.
#define FILL_COMMON(def, joint)                                                                    \
    ((def).bodyIdA = (joint)->bodies[0]->id, (def).bodyIdB = (joint)->bodies[1]->id,               \
     (def).localAnchorA = (joint)->anchors[0], (def).localAnchorB = (joint)->anchors[1],           \
     (def).collideConnected = (joint)->settings.collide_connected)

static float lower_limit(const Joint *joint)
{
    return fminf(joint->settings.lower_limit, joint->settings.upper_limit);
}

static float upper_limit(const Joint *joint)
{
    return fmaxf(joint->settings.lower_limit, joint->settings.upper_limit);
}

static float limit_radians(float degrees)
{
    return (float)(CLAMP(degrees, -JOINT_MAX_ANGLE, JOINT_MAX_ANGLE) * RADIANS_PER_DEGREE);
}

static float reference_angle(const Joint *joint)
{
    return (float)(remainder(joint->start_angle, 360) * RADIANS_PER_DEGREE);
}

static b2JointId make_revolute(const Joint *joint)
{
    b2RevoluteJointDef def = b2DefaultRevoluteJointDef();
    FILL_COMMON(def, joint);
    def.referenceAngle = reference_angle(joint);
    def.enableLimit = joint->settings.has_limit;
    def.lowerAngle = limit_radians(lower_limit(joint));
    def.upperAngle = limit_radians(upper_limit(joint));
    return b2CreateRevoluteJoint(joint->physics->id, &def);
}

static b2JointId make_distance(const Joint *joint)
{
    const JointSettings *settings = &joint->settings;
    b2DistanceJointDef def = b2DefaultDistanceJointDef();
    FILL_COMMON(def, joint);
    def.length =
        fmaxf(settings->length > 0 ? settings->length : joint->start_length, SHORTEST_LENGTH);
    // A spring of 0 hertz is Box2D's way to say slack.
    def.enableSpring = settings->spring_frequency > 0 || settings->has_limit || settings->has_motor;
    def.hertz = settings->spring_frequency;
    def.dampingRatio = settings->spring_damping;
    if (settings->has_limit) {
        def.enableLimit = true;
        def.minLength = fmaxf(lower_limit(joint), SHORTEST_LENGTH);
        def.maxLength = fmaxf(upper_limit(joint), SHORTEST_LENGTH);
        def.length = CLAMP(def.length, def.minLength, def.maxLength);
    } else if (settings->has_motor) {
        // Wound right in, the joint would lose its direction.
        def.enableLimit = true;
        def.minLength = SHORTEST_LENGTH;
        def.maxLength = PHYSICS_MAX_OFFSET;
    }
    return b2CreateDistanceJoint(joint->physics->id, &def);
}

static b2JointId make_prismatic(const Joint *joint)
{
    b2PrismaticJointDef def = b2DefaultPrismaticJointDef();
    FILL_COMMON(def, joint);
    def.localAxisA = joint->axis;
    def.referenceAngle = reference_angle(joint);
    def.enableLimit = joint->settings.has_limit;
    def.lowerTranslation = lower_limit(joint);
    def.upperTranslation = upper_limit(joint);
    return b2CreatePrismaticJoint(joint->physics->id, &def);
}

static b2JointId make_weld(const Joint *joint)
{
    b2WeldJointDef def = b2DefaultWeldJointDef();
    FILL_COMMON(def, joint);
    def.referenceAngle = reference_angle(joint);
    def.angularHertz = joint->settings.spring_frequency;
    def.angularDampingRatio = joint->settings.spring_damping;
    return b2CreateWeldJoint(joint->physics->id, &def);
}

static b2JointId make_wheel(const Joint *joint)
{
    const JointSettings *settings = &joint->settings;
    b2WheelJointDef def = b2DefaultWheelJointDef();
    FILL_COMMON(def, joint);
    def.localAxisA = joint->axis;
    def.enableSpring = settings->spring_frequency > 0;
    def.hertz = settings->spring_frequency;
    def.dampingRatio = settings->spring_damping;
    // With neither spring nor limit the wheel would slide off, so it is held where it is.
    def.enableLimit = settings->has_limit || !def.enableSpring;
    def.lowerTranslation = settings->has_limit ? lower_limit(joint) : 0;
    def.upperTranslation = settings->has_limit ? upper_limit(joint) : 0;
    return b2CreateWheelJoint(joint->physics->id, &def);
}

static void apply_motor(const Joint *joint)
{
    const JointSettings *settings = &joint->settings;
    const float force = fminf(settings->motor_force, STRONGEST_MOTOR);
    const float top_speed = STEP_MAX_TRAVEL / joint->physics->usual_step;
    const float top_spin = STEP_MAX_TURN / joint->physics->usual_step;
    const float spin = (float)(settings->motor_speed * RADIANS_PER_DEGREE);
    const float speed = CLAMP(settings->motor_speed, -top_speed, top_speed);
    if (joint->type == JOINT_REVOLUTE) {
        b2RevoluteJoint_EnableMotor(joint->id, settings->has_motor);
        b2RevoluteJoint_SetMotorSpeed(joint->id, CLAMP(spin, -top_spin, top_spin));
        b2RevoluteJoint_SetMaxMotorTorque(joint->id, force);
    } else if (joint->type == JOINT_WHEEL) {
        b2WheelJoint_EnableMotor(joint->id, settings->has_motor);
        b2WheelJoint_SetMotorSpeed(joint->id, CLAMP(spin, -top_spin, top_spin));
        b2WheelJoint_SetMaxMotorTorque(joint->id, force);
    } else if (joint->type == JOINT_PRISMATIC) {
        b2PrismaticJoint_EnableMotor(joint->id, settings->has_motor);
        b2PrismaticJoint_SetMotorSpeed(joint->id, speed);
        b2PrismaticJoint_SetMaxMotorForce(joint->id, force);
    } else if (joint->type == JOINT_DISTANCE) {
        b2DistanceJoint_EnableMotor(joint->id, settings->has_motor);
        b2DistanceJoint_SetMotorSpeed(joint->id, speed);
        b2DistanceJoint_SetMaxMotorForce(joint->id, force);
    }
    body_wake(joint->bodies[0]);
    body_wake(joint->bodies[1]);
}

static void attach(Joint *joint)
{
    if (moving_mass(joint->bodies[0]) == 0 && moving_mass(joint->bodies[1]) == 0) return;
    switch (joint->type) {
    case JOINT_REVOLUTE: joint->id = make_revolute(joint); break;
    case JOINT_DISTANCE: joint->id = make_distance(joint); break;
    case JOINT_PRISMATIC: joint->id = make_prismatic(joint); break;
    case JOINT_WELD: joint->id = make_weld(joint); break;
    case JOINT_WHEEL: joint->id = make_wheel(joint); break;
    }
    apply_motor(joint);
}

static void detach(Joint *joint)
{
    if (B2_IS_NON_NULL(joint->id)) b2DestroyJoint(joint->id);
    joint->id = (b2JointId){0};
}

void joint_remake(Joint *joint)
{
    detach(joint);
    attach(joint);
}

static void break_joint(Joint *joint)
{
    if (joint_is_broken(joint)) return;
    detach(joint);
    for (int i = 0; i < 2; i++) {
        list_remove(&joint->bodies[i]->joints, &joint->ends[i].link);
        joint->bodies[i] = NULL;
    }
}

static Joint *joint_at(const Link *link)
{
    return LIST_ITEM(link, JointEnd, link)->joint;
}

void joints_detach(Body *body)
{
    for (const Link *link = body->joints.first; link; link = link->next)
        detach(joint_at(link));
}

void joints_attach(Body *body)
{
    for (const Link *link = body->joints.first; link; link = link->next)
        attach(joint_at(link));
}

void joints_break(Body *body)
{
    while (body->joints.first)
        break_joint(joint_at(body->joints.first));
}

static Body *ground_of(Physics *physics)
{
    if (!physics->ground)
        physics->ground = body_create(physics, &(BodyDef){.settings.type = BODY_STATIC});
    return physics->ground;
}

static b2Vec2 anchor_gap(const Joint *joint)
{
    return minus(to_world(joint->bodies[1]->pose, joint->anchors[1]),
                 to_world(joint->bodies[0]->pose, joint->anchors[0]));
}

static double angle_between(const Joint *joint)
{
    return body_degrees(joint->bodies[1]) - body_degrees(joint->bodies[0]);
}

// Attaching wakes both bodies, which a saved joint must not.
static void attach_as_saved(Joint *joint, const JointFrame *frame)
{
    joint->anchors[0] = to_b2(frame->connected_anchor);
    joint->start_angle = frame->angle;
    joint->start_length = frame->length;
    if (frame->axis.x != 0 || frame->axis.y != 0) joint->axis = direction_of(to_b2(frame->axis));
    const bool dozing[2] = {joint->bodies[0]->is_dozing, joint->bodies[1]->is_dozing};
    attach(joint);
    for (int i = 0; i < 2; i++)
        joint->bodies[i]->is_dozing = dozing[i];
}

Joint *joint_create(const JointDef *def, Error *error)
{
    assert(def->body != def->connected);
    Body *body = def->body;
    Body *connected = def->connected ? def->connected : ground_of(body->physics);
    const b2Vec2 anchor = to_world(body->pose, to_b2(def->anchor));
    const b2Vec2 far_anchor = def->type == JOINT_DISTANCE ? to_b2(def->connected_anchor)
                                                          : to_local(connected->pose, anchor);
    const float span = length_of(minus(to_world(connected->pose, far_anchor), anchor));
    if (span > PHYSICS_MAX_OFFSET ||
        (def->connected && length_of(def->frame ? to_b2(def->frame->connected_anchor)
                                                : far_anchor) > PHYSICS_MAX_OFFSET)) {
        error_set(error, "a joint cannot reach further than %s", NUMBER_TEXT(PHYSICS_MAX_OFFSET));
        return NULL;
    }

    Handle handle;
    Joint *joint = pool_add(&body->physics->joints, &handle);
    *joint = (Joint){.physics = body->physics,
                     .handle = handle,
                     .type = def->type,
                     .settings = def->settings,
                     .bodies = {connected, body},
                     .anchors = {far_anchor, to_b2(def->anchor)},
                     .start_length = span};
    joint->start_angle = angle_between(joint);
    if (def->type == JOINT_PRISMATIC || def->type == JOINT_WHEEL)
        joint->axis =
            unrotated(connected->pose.q, rotated(body->pose.q, direction_of(to_b2(def->axis))));
    for (int i = 0; i < 2; i++) {
        joint->ends[i].joint = joint;
        list_append(&joint->bodies[i]->joints, &joint->ends[i].link);
    }
    if (def->frame)
        attach_as_saved(joint, def->frame);
    else
        attach(joint);
    return joint;
}

void joint_destroy(Joint *joint)
{
    break_joint(joint);
    pool_release(&joint->physics->joints, joint->handle);
}

static bool same_motor(const JointSettings *a, const JointSettings *b)
{
    return a->has_motor == b->has_motor && a->motor_speed == b->motor_speed &&
           a->motor_force == b->motor_force;
}

static bool same_but_for_motor(const JointSettings *a, const JointSettings *b)
{
    return a->collide_connected == b->collide_connected && a->length == b->length &&
           a->has_limit == b->has_limit && a->lower_limit == b->lower_limit &&
           a->upper_limit == b->upper_limit && a->spring_frequency == b->spring_frequency &&
           a->spring_damping == b->spring_damping;
}

void joint_configure(Joint *joint, const JointSettings *settings)
{
    const JointSettings old = joint->settings;
    joint->settings = *settings;
    if (B2_IS_NULL(joint->id)) return;
    // A motor frees a rod, which then stays as long as the motor left it.
    const bool switched = joint->type == JOINT_DISTANCE && old.has_motor != settings->has_motor;
    if (switched && old.has_motor && settings->spring_frequency == 0)
        joint->start_length = joint_travel(joint);
    if (switched || !same_but_for_motor(&old, settings))
        joint_remake(joint);
    else if (!same_motor(&old, settings))
        apply_motor(joint);
}

bool joint_is_broken(const Joint *joint)
{
    return !joint->bodies[0];
}

float joint_angle(const Joint *joint)
{
    return joint_is_broken(joint) ? 0 : (float)(angle_between(joint) - joint->start_angle);
}

float joint_travel(const Joint *joint)
{
    if (joint_is_broken(joint)) return 0;
    if (joint->type != JOINT_PRISMATIC && joint->type != JOINT_WHEEL)
        return length_of(anchor_gap(joint));
    return dot(anchor_gap(joint), rotated(joint->bodies[0]->pose.q, joint->axis));
}

Vec2 joint_force(const Joint *joint)
{
    return B2_IS_NULL(joint->id) ? (Vec2){0, 0} : from_b2(b2Joint_GetConstraintForce(joint->id));
}
