// Draws one quad on the processor, at a cost that depends on the view's size and not the quad's.
#pragma once

#include "raster.h"

// Sets each pixel of `view` to the texel of `image` that the quad puts there, or to transparent.
void resample_quad(Pixels image, const Quad *quad, Pixels view);
