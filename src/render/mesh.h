// Shapes as quads with no texture.
//
// An edge is made smooth by a fringe one pixel wide, astride it, that fades to nothing. What is
// thinner than a pixel is drawn a pixel wide and fainter.
#pragma once

#include "base/affine.h"
#include "render/shapes.h"

// Lengths are in a shape's own units, which `to_pixels` scales evenly.
typedef struct {
    Screen *screen;
    Affine to_pixels;
    Color color;
    Blend blend;
    bool hard_edges;
} Brush;

// With an `outline` of 0 it is filled.
void mesh_box(const Brush *brush, Rect rect, float radius, float outline);

// In a path for these, no point is the same as the one before it.
void mesh_outline(const Brush *brush, Path path, float width);
void mesh_polygon(const Brush *brush, Path path, const uint16_t *triangles);
