// Comparing a screenshot with a stored one.
#pragma once

#include "base/error.h"
#include "base/geometry.h"

typedef struct {
    int64_t count;                // Of pixels.
    int largest;                  // In one colour channel.
    int left, top, right, bottom; // Around those pixels, inclusive.
} PictureDifference;

// Both are the contents of PNG files, and `actual` is of `size`. A pixel differs if a channel is
// more than `tolerance` off, unless it is wholly transparent in `stored`. If more than `allowed`
// do, the two pictures and their difference are written side by side to `difference_path`. Fails if
// `stored` is not a picture of that size, or the file cannot be written.
bool pictures_compare(Bytes stored, Bytes actual, Size size, int tolerance, int64_t allowed,
                      const char *difference_path, PictureDifference *difference, Error *error);
