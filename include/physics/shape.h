// The shapes of a body, in the body's own coordinates.
#pragma once

#include "base/error.h"
#include "physics/physics.h"

// For a box's sides and a circle's radius. Shapes are cut to 50 km across, the most Box2D takes.
#define SHAPE_MIN_SIZE 0.001
#define SHAPE_MAX_SIZE 1e6

enum { SHAPE_MAX_POLYGON_POINTS = 8, SHAPE_MAX_CHAIN_POINTS = 100000 };

typedef enum { SHAPE_BOX, SHAPE_CIRCLE, SHAPE_POLYGON, SHAPE_CHAIN } ShapeForm;

typedef enum {
    SHAPE_COLLIDER, // Meets colliders.
    SHAPE_TRIGGER,  // Notices triggers. It cannot be a chain.
    SHAPE_PHANTOM,  // Only gives mass.
} ShapeRole;

typedef struct {
    ShapeForm form;
    ShapeRole role;
    Vec2 offset;
    Vec2 size;    // A box's full width and height.
    float radius; // A circle's.
    // A convex polygon's corners, or the line that a chain follows, in either direction. A chain is
    // solid from both sides, has no mass, and closes if it ends on its first point.
    const Vec2 *points;
    size_t point_count;
    float density, friction, bounciness; // At least 0.
} ShapeDef;

// What a dynamic body with these shapes weighs, unless its settings say otherwise.
float shapes_mass(const ShapeDef *shapes, size_t count);

// Whether the points can make the polygon or chain. The message continues "'field' ...".
bool shape_check_points(const ShapeDef *shape, Error *error);
