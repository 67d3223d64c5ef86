// A game's images, packed into atlases as they load.
#pragma once

#include "assets/asset.h"
#include "render/screen.h"

typedef struct Images Images;

typedef struct {
    Region region; // Its size is the image's.
    char *name;
} Image;

Images *images_create(Screen *screen, const Vfs *vfs);
void images_destroy(Images *images); // Accepts NULL.

// Loads the image on first use. It can be unloaded, so look it up again in each frame.
const Image *images_get(Images *images, const char *name, Error *error);
AssetCache *images_cache(Images *images);

// An opaque white square of 8 by 8 pixels, named "".
const Image *images_white(Images *images);
