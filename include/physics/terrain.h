// Static ground of any extent, made of patches that can be replaced one at a time.
//
// To everything else it is one body, and its one-way platforms a second: crossing from patch to
// patch, or replacing the patch that something rests on, raises no event.
#pragma once

#include "base/affine.h"
#include "physics/layers.h"
#include "physics/physics.h"

typedef struct Terrain Terrain;

typedef struct {
    Vec2 position;
    float rotation;
    float friction, bounciness; // Of the patches that are set from now on.
    int layer;
    LayerMask meets;
} TerrainSettings;

// Lines that are solid from one side: going along one, the ground is on the right as seen on
// screen. The first and last points of each are no part of it, but say how the surface goes on.
typedef struct {
    ARRAY(Vec2) points; // Of one line after another.
    ARRAY(int) lengths; // At least 4 points each.
} TerrainLines;

// After terrain_invalidate, `refresh` is called before the world is next stepped or queried. It may
// only set patches. Destroy a terrain before its world.
Terrain *terrain_create(Physics *physics, Handle owner, void (*refresh)(void *context),
                        void *context);
void terrain_destroy(Terrain *terrain); // Queues an exit for everything that it touches.
void terrain_invalidate(Terrain *terrain);

void terrain_configure(Terrain *terrain, const TerrainSettings *settings);

// `key` is not 0. The lines are relative to `origin`, which is in the terrain's coordinates, and
// within PHYSICS_MAX_OFFSET of it. With no lines the patch goes.
void terrain_set_patch(Terrain *terrain, uint64_t key, bool one_way, Point origin,
                       const TerrainLines *lines);
size_t terrain_point_count(const Terrain *terrain); // In all its patches.
