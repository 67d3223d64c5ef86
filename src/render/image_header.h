// What an image file says of itself. A few bytes can ask a decoder for gigabytes, so its size has
// to be known first.
#pragma once

#include <SDL.h>

#include "base/base.h"

typedef struct {
    uint32_t width, height; // 0 if the header does not say, which leaves it to the decoder.
    // For this format alone: left to guess, SDL_image would also try SVG, TIFF and others.
    SDL_Surface *(*decode)(SDL_RWops *source);
} ImageHeader;

// For a PNG, JPEG, GIF, BMP or WebP file. Anything else is taken for a damaged PNG.
ImageHeader image_header_read(Bytes file);
