// Where actors are: native Transforms, their places in the world, and the index over those.
//
// Work is put off until someone asks. Writing to a Transform marks it and those under it as stale;
// a world placement is worked out when it is read, and the index catches up at the next search.
#pragma once

#include "world/native.h"

typedef struct {
    Affine matrix;   // From local coordinates to the world's.
    double rotation; // Summed along the parents, so it keeps whole turns.
} Placement;

typedef struct Transform {
    Native native;
    Point position, scale; // Relative to the nearest ancestor that has a Transform.
    double rotation;

    World *world;        // NULL unless attached.
    Placement placement; // Once it is gone, its last.
    bool stale;          // Then those under it are too.
    bool unindexed;      // It is in the world's `moved` list.
    Link in_moved;
    QuadtreeEntry entry;
} Transform;

// An actor's Transform is its first by key, which is the one that GetComponent gives. Others on it
// have the same parent, and move nothing.
void transform_attach(World *world, Transform *transform);
void transform_detach(Transform *transform);

// Call these after writing to a Transform, and after giving an actor another parent.
void transform_moved(Transform *transform);
void transforms_invalidate(World *world, Actor *root);

const Placement *transform_placement(Transform *transform);

// These write the local values that give a result in the world. Under a parent with a scale of 0
// there are none, and nothing changes; likewise if they are beyond a float. Shear cannot be kept.
bool transform_set_pose(Transform *transform, Pose pose);
void transform_set_placement(Transform *transform, Placement placement);

// Both leave in `world->found`, by id, the actors whose Transform is in the area or on its edge.
void transforms_find_in_box(World *world, Point low, Point high);
void transforms_find_in_circle(World *world, Point centre, double radius);
