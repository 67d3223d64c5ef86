// From draw requests to quads on the screen: the camera, the classic rounding, and culling.
#pragma once

#include "assets/config.h"
#include "render/draw_queue.h"

enum { PIXELS_PER_UNIT = 100 };

typedef struct {
    Vec2 position; // In units; shown at the centre of the view.
    float zoom;
} Camera;

// The drawing state of one run.
typedef struct {
    Screen *screen;
    const Config *config;
    Images *images;
    Fonts *fonts;
    DrawQueue queue;
    Camera camera; // Read when drawing, so its last value applies to the whole frame.
} Renderer;

void renderer_init(Renderer *renderer, Screen *screen, const Vfs *vfs, const Config *config);
void renderer_free(Renderer *renderer); // Accepts a zeroed renderer.

// Whether a request, as it would be drawn now, overlaps or touches the view.
bool renderer_in_view(Renderer *renderer, Layer layer, const DrawRequest *request);

// Draws the queue. Returns the number of batches that it took.
int renderer_draw(Renderer *renderer, Target target);
