// Draws the requests of one layer on the screen's current target.
#pragma once

#include "render/renderer.h"

// One picture of a queue.
typedef struct {
    DrawQueue *queue; // Only the renderer's own has particles or a past.
    Camera camera;
    Size size;
    float fraction; // Of the way from the update before.
} Shot;

// In pixels: a move of more than this in one update is a teleport.
static inline float longest_smooth_move(Size picture)
{
    return (float)MIN(picture.width, picture.height) / 3;
}

// The queue must be sorted. Draws those from place `first` in drawing order up to `end`.
void paint_layer(Renderer *renderer, const Shot *shot, Layer layer, size_t first, size_t end);
