// Images from anywhere in a game's folder, which are packed together and freed together.
#pragma once

#include "render/renderer.h"

typedef struct ImageSet ImageSet;

ImageSet *image_set_create(Renderer *renderer);
void image_set_destroy(ImageSet *set); // Accepts NULL.

// `path` is in the Vfs. Pixels of the colour `key`, unless that is NULL, become transparent. The
// region has the game's default filter.
bool image_set_add(ImageSet *set, const char *path, const Color *key, Region *region, Error *error);
