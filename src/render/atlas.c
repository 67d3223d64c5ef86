#include "atlas.h"

#include <SDL.h>
#include <stb_rect_pack.h>

typedef struct AtlasPage {
    Texture *texture;
    stbrp_context packer;
    stbrp_node nodes[];
} AtlasPage;

static Texture *create_texture(Atlas *atlas, Size size)
{
    atlas->texels += (size_t)size.width * (size_t)size.height;
    return texture_create(atlas->screen, size);
}

static void add_page(Atlas *atlas)
{
    int side = atlas->page_side;
    AtlasPage *page = mem_alloc(sizeof *page + (size_t)side * sizeof *page->nodes);
    page->texture = create_texture(atlas, (Size){side, side});
    stbrp_init_target(&page->packer, side, side, page->nodes, side);
    ARRAY_PUSH(atlas->pages, page);
}

static uint32_t *row_of(const SDL_Surface *surface, int y)
{
    return (uint32_t *)(void *)((char *)surface->pixels + (size_t)y * (size_t)surface->pitch);
}

// A copy with its edge repeated one texel outward: a sample that rounding pushes over the edge
// then finds the picture's own colour, not a neighbour's.
static SDL_Surface *with_border(const SDL_Surface *pixels)
{
    SDL_Surface *bordered = SDL_CreateRGBSurfaceWithFormat(0, pixels->w + 2, pixels->h + 2, 32,
                                                           SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; bordered && y < bordered->h; y++) {
        const uint32_t *from = row_of(pixels, CLAMP(y - 1, 0, pixels->h - 1));
        uint32_t *to = row_of(bordered, y);
        to[0] = from[0];
        memcpy(to + 1, from, (size_t)pixels->w * sizeof *from);
        to[pixels->w + 1] = from[pixels->w - 1];
    }
    return bordered;
}

Region atlas_add(Atlas *atlas, SDL_Surface *pixels)
{
    Region region = {.w = pixels->w, .h = pixels->h};
    bool shares = MAX(region.w, region.h) + 2 <= atlas->page_side &&
                  region.w * region.h <= atlas->page_side * atlas->page_side / 4;
    SDL_Surface *bordered = shares ? with_border(pixels) : NULL;
    if (!bordered) {
        region.texture = create_texture(atlas, (Size){region.w, region.h});
        ARRAY_PUSH(atlas->loners, region.texture);
        texture_write(region.texture, 0, 0, pixels);
        return region;
    }
    SDL_FreeSurface(pixels);

    stbrp_rect place = {.w = bordered->w, .h = bordered->h};
    for (size_t i = 0; !region.texture; i++) {
        if (i == atlas->pages.count) add_page(atlas);
        AtlasPage *page = atlas->pages.items[i];
        if (stbrp_pack_rects(&page->packer, &place, 1)) region.texture = page->texture;
    }
    texture_write(region.texture, place.x, place.y, bordered);
    region.x = place.x + 1;
    region.y = place.y + 1;
    return region;
}

void atlas_clear(Atlas *atlas)
{
    for (size_t i = 0; i < atlas->pages.count; i++) {
        texture_destroy(atlas->pages.items[i]->texture);
        free(atlas->pages.items[i]);
    }
    for (size_t i = 0; i < atlas->loners.count; i++)
        texture_destroy(atlas->loners.items[i]);
    ARRAY_FREE(atlas->pages);
    ARRAY_FREE(atlas->loners);
    atlas->texels = 0;
}
