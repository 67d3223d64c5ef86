// SDL's pictures in memory, of 32 bits a pixel.
#pragma once

#include <SDL_surface.h>

#include "base/geometry.h"

// SDL_PIXELFORMAT_ARGB8888, and transparent. NULL if there is no room.
static inline SDL_Surface *argb_surface_create(Size size)
{
    return SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_ARGB8888);
}

static inline void *surface_row(const SDL_Surface *surface, int y)
{
    return (char *)surface->pixels + (ptrdiff_t)y * surface->pitch;
}
