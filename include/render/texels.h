// Pixels on their way to a texture.
//
// Those of an ordinary PNG file are decoded only when the texture is first drawn. So a headless run
// never pays for them, and the images of a new scene are decoded together, on every core.
#pragma once

#include "base/error.h"
#include "base/geometry.h"
#include "base/text.h"
#include "platform/workers.h"

typedef struct SDL_Surface SDL_Surface;

// Owns what it points to.
typedef struct {
    Size size;            // Without the border.
    SDL_Surface *surface; // SDL_PIXELFORMAT_ARGB8888. NULL until `png` is decoded.
    Bytes png;
    char *path; // Of that file, for messages.
    // Its edge is to be repeated one texel outward: a sample that rounding pushes over the edge
    // then finds the picture's own colour, not a neighbour's.
    bool bordered;
    int x, y; // Where it goes in the texture.
} Texels;

Texels texels_of_surface(SDL_Surface *surface);
void texels_free(Texels *texels);

// Gives each its final surface. One that fails to decode after all is reported, and transparent.
// `workers` may be NULL.
void texels_prepare(Texels *all, size_t count, Workers *workers);
