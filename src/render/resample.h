// Draws one quad on the processor, at a cost that depends on the view's size and not the quad's.
#pragma once

#include "render/screen.h"

// Rows of 32-bit pixels, `pitch` bytes apart.
typedef struct {
    void *data;
    int pitch;
    Size size;
} Pixels;

// Sets each pixel of `view` to the texel of `image` that the quad puts there, or to transparent.
void resample_quad(Pixels image, const Quad *quad, Pixels view);
