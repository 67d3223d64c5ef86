// One whole picture of a queue: its layers in order, and the light on its scene.
#pragma once

#include "painter.h"
#include "render/canvases.h"

typedef struct {
    Shot shot;
    Texture *texture; // What to draw on; with NULL, `target`.
    Target target;
    bool clears; // A `target` is always cleared.
    SceneFilter filter;
} Picture;

static inline SceneFilter whole_scene(Color clear_color)
{
    return (SceneFilter){clear_color, INT32_MIN, INT32_MAX, .lights = true, .ui = true};
}

// Returns the number of batches that it took.
int draw_picture(Renderer *renderer, const Picture *picture);
