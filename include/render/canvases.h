// Images that a game draws to.
//
// Drawing to one is really done, whether or not the frame is shown, so nothing piles up. It is done
// at once, but for a picture of the scene, which is complete only when the update ends: from the
// first of those on, an update's passes wait for its end, in order.
#pragma once

#include "render/renderer.h"

enum {
    LIMIT_CANVASES = 4096,
    LIMIT_CANVAS_PIXELS = 128 << 20, // In all of them.
    LIMIT_CANVAS_PASSES = 4096,      // Waiting.
};

typedef struct Canvas Canvas;
typedef struct CanvasPass CanvasPass;

// It is transparent, and takes the place of any canvas of that name.
bool canvas_create(Renderer *renderer, const char *name, Size size, Error *error);
// Those under "canvases" in rendering.config: the game's, and then each mod's.
bool canvases_create_declared(Renderer *renderer, Error *error);
// The result is good until the next update begins. `error` may be NULL.
Canvas *canvas_find(const Renderer *renderer, const char *name, Error *error);
// What has already been asked of it is still drawn.
void canvas_destroy(Renderer *renderer, Canvas *canvas);

// For the passes that follow. With NULL it looks through the game's camera, as it does at first.
void canvas_set_camera(Canvas *canvas, const Camera *camera);

// How much of the game a picture of the scene takes in.
typedef struct {
    Color clear_color;
    int32_t min_order, max_order; // In the scene layer.
    bool lights, ui;
} SceneFilter;

// These three fail if too much is waiting.
bool canvas_clear(Renderer *renderer, Canvas *canvas, Color color, Error *error);
bool canvas_draw_scene(Renderer *renderer, Canvas *canvas, SceneFilter filter, Error *error);
// Until canvas_end_pass, the renderer's queue is the canvas's. Passes may nest.
CanvasPass *canvas_begin_pass(Renderer *renderer, Canvas *canvas, Error *error);
void canvas_end_pass(Renderer *renderer, CanvasPass *pass);

// The first comes after the queue has been emptied or held, and the second after all else.
void canvases_begin_update(Renderer *renderer);
void canvases_finish_update(Renderer *renderer);
