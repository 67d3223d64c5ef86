// Carrying bodies and joints over from a saved world, so that they go on as if never interrupted.
#pragma once

#include "physics/joint.h"

// What a joint noted of its bodies when it was made.
typedef struct JointFrame {
    Vec2 connected_anchor, axis; // In the coordinates of the connected body.
    double angle;                // Between the two.
    float length;                // Between the anchors.
} JointFrame;

// Of a joint that is not broken. `connected` gets the other body's owner, a null handle for the
// world.
JointFrame joint_frame(const Joint *joint, Handle *connected);

// Replaces the body's pose and velocities, and drops the forces that wait on it.
void body_resume(Body *body, BodyState state, bool asleep);

// Shows the owners of what the body touches. Of the two bodies of a touch, only one shows it.
typedef void (*TouchVisit)(Handle other_owner, void *context);
void body_visit_touches(const Body *body, ContactKind kind, TouchVisit visit, void *context);

// Takes such a touch as entered already: the next step raises no enter for it, but an exit if the
// two are apart.
void body_resume_touch(Body *body, ContactKind kind, Handle other_owner);
