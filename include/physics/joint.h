// Joints, which tie a body to another body or to the world.
#pragma once

#include "physics/body.h"

#define JOINT_MAX_ANGLE 178.0 // Box2D cannot limit a revolute joint at a half turn.
#define JOINT_MAX_FREQUENCY 1000.0

typedef struct Joint Joint;

typedef enum {
    JOINT_REVOLUTE,
    JOINT_DISTANCE,
    JOINT_PRISMATIC,
    JOINT_WELD,
    JOINT_WHEEL,
} JointType;

// What can change while a joint lives. A type ignores what it has no use for.
typedef struct {
    bool collide_connected;
    // Distance. 0: as far as the anchors were apart at the start, or when the motor was turned off.
    float length;

    // Revolute: degrees from the start, cut to JOINT_MAX_ANGLE. Prismatic and wheel: travel along
    // the axis. Distance: the lengths between which it is slack. In either order.
    bool has_limit;
    float lower_limit, upper_limit;

    // Revolute and wheel: degrees a second, and N m. Prismatic and distance: m/s and N.
    bool has_motor;
    float motor_speed, motor_force;

    // Distance, wheel and weld (which bends). In hertz, 0 for no spring; 1 is critical damping.
    float spring_frequency, spring_damping;
} JointSettings;

typedef struct {
    JointType type;
    Body *body;
    Body *connected; // NULL for the world. Never `body`.
    Vec2 anchor;     // On `body`, in its coordinates.
    // Distance only: the other end, in the coordinates of `connected`. The other types hold the
    // bodies together as they stand.
    Vec2 connected_anchor;
    Vec2 axis; // Prismatic and wheel: in the coordinates of `body`. Not zero.
    JointSettings settings;
    const struct JointFrame *frame; // Of a saved joint, in place of how the bodies stand; or NULL.
} JointDef;

// The joint lives until joint_destroy, also after it has broken. Fails if an anchor is further than
// PHYSICS_MAX_OFFSET from a body that it would hold.
Joint *joint_create(const JointDef *def, Error *error);
void joint_destroy(Joint *joint);

void joint_configure(Joint *joint, const JointSettings *settings);

// A joint breaks when one of its bodies is destroyed, or is thrown a kilometre in one step by
// joints that cannot be satisfied. The three readings are 0 from then on.
bool joint_is_broken(const Joint *joint);
float joint_angle(const Joint *joint);  // How far `body` has turned against the other.
float joint_travel(const Joint *joint); // Along the axis; for the rest, between the anchors.
Vec2 joint_force(const Joint *joint);   // On `body` in the last step, in newtons.
