// A game's images, packed into atlases as they load.
#pragma once

#include "assets/asset.h"
#include "render/screen.h"

typedef struct Images Images;

typedef struct {
    Region region; // Its size is the image's.
    char *name;
} Image;

Images *images_create(Screen *screen, const Vfs *vfs, bool smooth); // `smooth` is the default.
void images_destroy(Images *images);                                // Accepts NULL.

// Loads the image on first use. It can be unloaded, so look it up again in each frame.
const Image *images_get(Images *images, const char *name, Error *error);
AssetCache *images_cache(Images *images);

// Gives an image linear or nearest filtering, which it keeps if it is loaded or lent again.
bool images_set_smooth(Images *images, const char *name, bool smooth, Error *error);

// Has images_get answer with an image of the caller's, until it is withdrawn.
void images_lend(Images *images, Image *image);
void images_withdraw(Images *images, const Image *image);

// The part of an image in a rectangle of its pixels, which must lie inside it.
static inline Region image_part(const Image *image, int x, int y, int w, int h)
{
    Region whole = image->region;
    return (Region){
        whole.texture, whole.x + x, whole.y + y, w, h, .crowded = w != whole.w || h != whole.h};
}

// An opaque white square of 8 by 8 pixels, named "".
const Image *images_white(Images *images);
