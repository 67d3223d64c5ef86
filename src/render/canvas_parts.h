// What canvases.c, which keeps the canvases, shares with canvas_passes.c, which draws to them.
#pragma once

#include "render/canvases.h"

struct Canvas {
    Image image;
    Size size;
    Texture *texture;
    Texture *spare; // For pictures between updates, which must not stay. May be NULL.
    bool destroyed, has_camera, has_former_camera;
    bool shows_between; // The two textures have changed places.
    Camera camera;
    Camera former_camera; // That of its picture of the scene in the update before.
};

struct CanvasPass {
    enum { PASS_CLEAR, PASS_SCENE, PASS_QUEUE } kind;
    Canvas *canvas;
    bool has_camera;
    Camera camera;
    SceneFilter filter; // PASS_CLEAR has only the colour.
    DrawQueue queue;    // While the pass is open, this holds the queue that it displaced.
};

// A camera through which a waiting pass may see the scene.
typedef struct {
    const Camera *camera;
    Size size;
} SceneSight;

typedef struct Canvases {
    Map by_name;
    ARRAY(Canvas *) all; // With the destroyed ones that may still be in use.
    size_t pixels;       // Of all those.

    ARRAY(CanvasPass *) passes; // Owns them.
    ARRAY(CanvasPass *) idle;
    ARRAY(CanvasPass *) waiting;
    ARRAY(SceneSight) sights;
    size_t waiting_bytes;
    bool finished; // The waiting passes have been drawn, and are kept for pictures between updates.
} Canvases;

void canvases_free(Canvases *canvases);

// Forgets the passes of an update that has finished.
void canvas_passes_retire(Canvases *canvases);
void canvas_passes_keep_assets(const Canvases *canvases, Map *in_use);

// Draws this update's pictures of the scene again, a fraction of the way from the update before,
// until canvases_restore puts the real ones back. Returns the number of batches.
int canvases_show_between(Renderer *renderer, float fraction);
void canvases_restore(Canvases *canvases);
