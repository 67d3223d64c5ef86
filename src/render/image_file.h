// Image files: PNG, JPEG, GIF, BMP and WebP. Anything else is taken for a damaged PNG.
#pragma once

#include "base/error.h"
#include "render/surface.h"

typedef struct {
    uint32_t width, height;
} ImageSize;

// What the header claims; 0 by 0 if it does not say. A few bytes can ask a decoder for gigabytes.
ImageSize image_file_size(Bytes file);

// Whether it is a PNG that is worth putting off, and whose checksums show that it will decode.
bool image_file_can_wait(Bytes file);

typedef bool SizeCheck(const void *context, ImageSize size, Error *error);

// Gives SDL_PIXELFORMAT_ARGB8888. `check` sees the size that is claimed before anything is decoded,
// and then the true one.
SDL_Surface *image_file_decode(Bytes file, SizeCheck *check, const void *context, Error *error);
// The same for a file whose size has been checked. The decoder may print its complaints.
SDL_Surface *image_file_decode_unmuted(Bytes file);
