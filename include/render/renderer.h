// From draw requests to quads on the screen: the camera, the classic rounding, and culling.
#pragma once

#include "assets/config.h"
#include "platform/workers.h"
#include "render/camera.h"
#include "render/draw_queue.h"
#include "render/interpolation.h"

// The drawing state of one run.
typedef struct Renderer {
    Screen *screen;
    const Config *config;
    Images *images;
    Fonts *fonts;
    DrawQueue queue;
    Camera camera;             // Read when drawing, so its last value applies to the whole frame.
    History history;           // Kept only if the game interpolates.
    Workers *workers;          // Optional, and set after renderer_init.
    struct Stretch *stretches; // For them to fill.
    struct Canvases *canvases;
    Texture *light_map; // NULL until a scene is lit.
    Size light_map_size;
    bool draws_glow; // The lights are being drawn for the second time, over the lit scene.
} Renderer;

void renderer_init(Renderer *renderer, Screen *screen, const Vfs *vfs, const Config *config);
void renderer_free(Renderer *renderer); // Accepts a zeroed renderer.

// As draw_queue_keep_assets, with what is waiting to be drawn to canvases.
void renderer_keep_assets(const Renderer *renderer, Map *in_use);

// The views through which this update's scene is to be drawn: first the camera's, then those of
// the canvases that have asked for it so far. What no view shows need not be in the queue.
size_t renderer_scene_view_count(const Renderer *renderer);
View renderer_scene_view(const Renderer *renderer, size_t index);

// Shows `visit` the actor of each request that, drawn now, would overlap or touch the view. They
// come a few at a time and in no useful order.
typedef void (*OwnerVisitor)(const Handle *actors, size_t count, void *context);
void renderer_visit_owners_in_view(Renderer *renderer, OwnerVisitor visit, void *context);

// Draws the queue. Returns the number of batches that it took.
int renderer_draw(Renderer *renderer, Target target);

// The same, a fraction of the way from the update before (0) to this one (1).
int renderer_draw_between(Renderer *renderer, Target target, float fraction);
