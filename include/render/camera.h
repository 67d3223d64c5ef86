// The camera, and the one matrix through which it sees the scene.
#pragma once

#include "base/affine.h"
#include "base/geometry.h"

typedef struct {
    Vec2 position; // In units; shown at the centre of the view.
    float zoom;
    float rotation;        // The camera turns clockwise, so the scene seems to turn the other way.
    Vec2 shake;            // Added to the position for now.
    float pixels_per_unit; // Before zoom.
} Camera;

static inline Vec2 camera_eye(const Camera *camera)
{
    return (Vec2){camera->position.x + camera->shake.x, camera->position.y + camera->shake.y};
}

// The camera's matrix is applied in two steps, because classic games are rounded to whole pixels
// in between. This is the second: zoom and rotation, from the pixels of a picture whose centre is
// the eye to the game's pixels.
Affine camera_lens(const Camera *camera, Size view);

// From units to the game's pixels.
Affine camera_matrix(const Camera *camera, Size view);

// The position nearest to the camera's at which all that it sees is inside `bounds`. Along an axis
// on which the view is the larger, that is the middle.
Vec2 camera_confined(const Camera *camera, Size view, Rect bounds);
