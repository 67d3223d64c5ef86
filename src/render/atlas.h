// Packs small pictures into a few large textures, so that drawing them in any order is one batch.
#pragma once

#include "base/array.h"
#include "render/screen.h"

// Set `screen` and `page_side`; the rest starts zeroed.
typedef struct {
    Screen *screen;
    int page_side;
    ARRAY(struct AtlasPage *) pages;
    ARRAY(Texture *) loners; // One for each picture too large to share a page.
    size_t texels;           // In all its textures.
} Atlas;

// Both take over the pixels, which are SDL_PIXELFORMAT_ARGB8888.
Region atlas_add(Atlas *atlas, SDL_Surface *pixels);
Region atlas_add_texels(Atlas *atlas, Texels texels);

// Makes room for other pictures. A texture is freed with the last picture in it.
void atlas_remove(Atlas *atlas, Region region);

// Frees every region. The atlas can be used again.
void atlas_clear(Atlas *atlas);
