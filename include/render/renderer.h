// From draw requests to quads on the screen: the camera, the classic rounding, and culling.
#pragma once

#include "assets/config.h"
#include "render/camera.h"
#include "render/draw_queue.h"
#include "render/interpolation.h"

// How one layer's coordinates map to the game's pixels: the camera's matrix, taken apart.
typedef struct {
    Rect bounds;
    Vec2 eye;
    float pixels_per_unit;
    Vec2 centre; // Where the eye lands, before the lens.
    Vec2 lens_x, lens_y, lens_origin;
    float zoom, rotation;
    bool subpixel;
} View;

// The drawing state of one run.
typedef struct {
    Screen *screen;
    const Config *config;
    Images *images;
    Fonts *fonts;
    DrawQueue queue;
    Camera camera;   // Read when drawing, so its last value applies to the whole frame.
    History history; // Kept only if the game interpolates.
} Renderer;

void renderer_init(Renderer *renderer, Screen *screen, const Vfs *vfs, const Config *config);
void renderer_free(Renderer *renderer); // Accepts a zeroed renderer.

// Whether a request, as it would be drawn in its layer's view, overlaps or touches that.
View renderer_view(const Renderer *renderer, Layer layer);
bool renderer_in_view(Renderer *renderer, const View *view, const DrawRequest *request);

// Draws the queue. Returns the number of batches that it took.
int renderer_draw(Renderer *renderer, Target target);

// The same, a fraction of the way from the update before (0) to this one (1).
int renderer_draw_between(Renderer *renderer, Target target, float fraction);
