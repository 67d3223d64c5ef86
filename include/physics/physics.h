// A world of rigid bodies, and the contacts between them.
//
// Lengths are metres, masses kilograms, times seconds and angles degrees clockwise. The rules are
// those that classic games were tuned on, whichever Box2D is linked. Nothing calls back into the
// caller during a step: events wait in a queue, so any call is legal while handling one.
//
// Every number passed to this module must be finite, and within the range that its header gives.
#pragma once

#include "base/geometry.h"
#include "base/pool.h"
#include "platform/workers.h"

// Bounds on magnitudes, which keep single-precision arithmetic from overflowing.
#define PHYSICS_MAX_POSITION 1e6
#define PHYSICS_MAX_OFFSET 1e4 // From a body to its shapes' points and its joints' anchors.
#define PHYSICS_MAX_FACTOR 1e6 // Gravity, and plain ratios such as friction and damping.

typedef struct Physics Physics;

typedef enum { CONTACT_COLLISION, CONTACT_TRIGGER, CONTACT_KIND_COUNT } ContactKind;

// Two bodies began or stopped touching, however many of their shapes are involved. Each enter is
// followed by exactly one exit, unless the world ends first.
typedef struct {
    ContactKind kind;
    bool entered;
    // The owners. `a` has the chain, else the polygon against a circle, else the older body.
    Handle a, b;
    Vec2 point, normal;     // Only when a collision is entered. The normal points from a to b.
    Vec2 relative_velocity; // a's minus b's, before the impact.
} ContactEvent;

// `step_seconds` is the usual step, which sets the speed limits: 2 m and 90 degrees a step.
// Returns NULL if Box2D has no room for another world.
// With `workers`, which may be NULL, Box2D 3.1 shares out large steps; the results are the same.
Physics *physics_create(float step_seconds, Vec2 gravity, Workers *workers);
void physics_destroy(Physics *physics); // Frees its bodies and joints too. Accepts NULL.

void physics_set_gravity(Physics *physics, Vec2 gravity); // Wakes every body.

void physics_step(Physics *physics, float seconds);

// Moves on by this many of the usual step: in one shorter step for slow motion, and in several for
// a game that is speeded up. Waiting forces act for all of that time.
void physics_advance(Physics *physics, double steps);

// Takes the oldest event. Stepping and destroying bodies queue them, for bodies that listen.
bool physics_next_event(Physics *physics, ContactEvent *event);
