#include "render/image_set.h"

#include <string.h>

#include "atlas.h"
#include "render/surface.h"

enum { PAGE_SIDE = 1024, MOST_TEXELS = 300 << 20 };

struct ImageSet {
    Renderer *renderer;
    Atlas atlas;
};

ImageSet *image_set_create(Renderer *renderer)
{
    ImageSet *set = mem_alloc(sizeof *set);
    set->renderer = renderer;
    set->atlas = (Atlas){.screen = renderer->screen,
                         .page_side = MIN(PAGE_SIDE, screen_largest_texture(renderer->screen))};
    return set;
}

void image_set_destroy(ImageSet *set)
{
    if (!set) return;
    atlas_clear(&set->atlas);
    free(set);
}

static void make_transparent(SDL_Surface *pixels, Color key)
{
    const uint32_t opaque = 0xff000000U | (uint32_t)(key.r << 16 | key.g << 8 | key.b);
    for (int y = 0; y < pixels->h; y++) {
        uint32_t *row = surface_row(pixels, y);
        for (int x = 0; x < pixels->w; x++)
            if (row[x] == opaque) row[x] = 0;
    }
}

bool image_set_add(ImageSet *set, const char *path, const Color *key, Region *region, Error *error)
{
    const AssetCache *cache = images_cache(set->renderer->images);
    AssetFile file = {0};
    if (strlen(path) >= sizeof file.path) return error_set(error, "the image's path is too long");
    if (set->atlas.texels > MOST_TEXELS)
        return error_set(error, "the images have more than %d million pixels in all",
                         MOST_TEXELS >> 20);
    snprintf(file.path, sizeof file.path, "%s", path);
    SDL_Surface *pixels = cache->decode(cache->context, &file, error);
    if (!pixels) return asset_locate(cache->vfs, path, error);
    if (key) make_transparent(pixels, *key);
    *region = atlas_add(&set->atlas, pixels);
    region->texture = texture_filtered(region->texture, set->renderer->config->smooth_images);
    return true;
}
