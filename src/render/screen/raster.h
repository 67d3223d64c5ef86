// Fills triangles on the processor, by the rules that graphics cards follow. SDL's software
// renderer rounds their corners to whole pixels, and has no filtering or premultiplied blending.
#pragma once

#include "render/screen.h"

// Rows of ARGB pixels, `pitch` bytes apart.
typedef struct {
    void *data;
    int pitch;
    Size size;
} Pixels;

static inline uint32_t *pixels_row(Pixels pixels, int y)
{
    return (uint32_t *)(void *)((char *)pixels.data + (size_t)y * (size_t)pixels.pitch);
}

// Pixels are done this many at a time, so a target needs room for as many after its last.
enum { RASTER_LANES = 8 };

typedef struct {
    Pixels target;
    int left, top;  // Where its first pixel is.
    Pixels texture; // `data` is NULL for none.
    bool smooth;
    bool straight; // The texture's colours are not premultiplied.
    Blend blend;
} Raster;

// Four vertices, as in a batch. Positions are finite, and colours premultiplied.
void raster_quad(const Raster *raster, const float positions[8], const float texture_points[8],
                 const Color colors[4]);
