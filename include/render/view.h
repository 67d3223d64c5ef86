// How one layer's coordinates map to the pixels of a picture: the game's, or a canvas's.
#pragma once

#include "render/camera.h"

// The camera's matrix, taken apart.
typedef struct {
    Rect bounds; // Of the picture.
    Vec2 eye;
    float pixels_per_unit;
    Vec2 centre; // Where the eye lands, before the lens.
    Vec2 lens_x, lens_y, lens_origin;
    float zoom, rotation; // The zoom is NaN for a camera that sees nothing.
    bool subpixel;
} View;

// With `camera` NULL, the layer's coordinates are the picture's pixels.
View view_through(const Camera *camera, Size size, bool subpixel);

// The view of something that the camera passes at this rate: 1 for the scene, 0 for a backdrop.
static inline View view_with_parallax(View view, Vec2 parallax)
{
    view.eye = (Vec2){view.eye.x * parallax.x, view.eye.y * parallax.y};
    return view;
}

// From the layer's coordinates to pixels. Unless the view is `subpixel` the eye moves in whole
// pixels before zoom, so that what is placed with this keeps in step with sprites.
Affine view_matrix(const View *view);

// The upright rectangle, in the layer's coordinates, around all that the view shows. It has a NaN
// in it if the view shows nothing.
Rect view_area(const View *view);

// Whether a rectangle, once mapped to pixels, overlaps or touches the picture.
bool view_touches(const View *view, Affine to_pixels, Rect rect);
