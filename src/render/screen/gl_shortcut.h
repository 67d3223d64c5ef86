// Hands a large batch straight to OpenGL.
//
// SDL checks every vertex and index that it is given and copies them out six to a quad, which for
// many sprites takes longer than all our own work. So SDL draws a batch's first quad, which leaves
// the target, viewport, texture, shader and blending set up, and this draws the rest the same way.
#pragma once

#include "base/geometry.h"

typedef struct GlShortcut GlShortcut;

// Call it with the context of SDL's "opengl" renderer current. NULL if that OpenGL is too old.
GlShortcut *gl_shortcut_create(void);

// Four vertices for each quad.
typedef struct {
    const float *positions, *texture_points;
    const Color *colors;
    int quad_count;
    float scale; // For the positions.
} GlBatch;

// Draws all but the first quad, once SDL has drawn and flushed that one. Returns false, having done
// nothing, if SDL did not leave things as expected.
bool gl_shortcut_finish(const GlShortcut *gl, const GlBatch *batch);
