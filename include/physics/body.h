// Rigid bodies. A body lives until body_destroy, or until its world is destroyed.
#pragma once

#include "physics/layers.h"
#include "physics/shape.h"

typedef struct Body Body;

typedef enum { BODY_DYNAMIC, BODY_STATIC, BODY_KINEMATIC } BodyType;

// What can change while a body lives.
typedef struct {
    BodyType type; // Not dynamic if the body has a chain.
    bool precise;  // When fast, it is also swept against bodies that are not static.
    bool fixed_rotation;
    // Stops only what comes from the body's own up direction, unless the body is dynamic. Such a
    // body has no circle collider.
    bool one_way;
    float mass; // 0: from the shapes' densities.
    float gravity_scale;
    float linear_damping, angular_damping; // Per second, at least 0.
    int layer;
    LayerMask meets; // Two bodies meet if each has the other's layer here.
} BodySettings;

// With the settings and shapes, this is all that is needed to make a body again.
typedef struct {
    Vec2 position;
    float rotation; // Counts whole turns.
    Vec2 velocity;
    float angular_velocity;
} BodyState;

typedef struct {
    Handle owner; // Handed back in events and query results.
    BodySettings settings;
    BodyState state;
    const ShapeDef *shapes; // Copied. Polygons and chains have passed shape_check_points.
    size_t shape_count;
} BodyDef;

NEVER_NULL Body *body_create(Physics *physics, const BodyDef *def);

// Breaks its joints, and queues an exit for everything that it touches.
void body_destroy(Body *body);

void body_configure(Body *body, const BodySettings *settings);

// From now on, contacts of this kind raise events. One already under way raises only its exit.
void body_listen(Body *body, ContactKind kind);

BodyState body_state(const Body *body);
Vec2 body_position(const Body *body);
float body_rotation(const Body *body);
Vec2 body_velocity(const Body *body);
float body_angular_velocity(const Body *body);
float body_mass(const Body *body); // What it weighs while it is dynamic.
bool body_is_awake(const Body *body);

// These teleport: the velocity is kept, and a sleeping body sleeps on.
void body_set_position(Body *body, Vec2 position);
void body_set_rotation(Body *body, float degrees);

// These take any finite value, and wake the body unless it is zero.
void body_set_velocity(Body *body, Vec2 velocity);
void body_set_angular_velocity(Body *body, float degrees_per_second);

void body_wake(Body *body);

// These take any finite amount, and wake the body. Forces and torques last for the next step.
// `point` is in the world; NULL means the centre of mass. Torques are N m, clockwise.
void body_add_force(Body *body, Vec2 force, const Vec2 *point);
void body_add_impulse(Body *body, Vec2 impulse, const Vec2 *point);
void body_add_torque(Body *body, float torque);
void body_add_angular_impulse(Body *body, float impulse);

// Ignores one-way platforms for a quarter of a second: long enough to fall into one.
void body_drop_through(Body *body);
