#include "render/images.h"

#include <SDL_image.h>

#include "atlas.h"
#include "base/limits.h"
#include "image_file.h"

enum { PAGE_SIDE = 2048, WHITE_SIDE = 8 };

struct Images {
    AssetCache cache;
    Atlas atlas;
    Image *white;
    Map lent;
    bool smooth;
    Map exceptions; // The names of the images that have the other filter.
};

typedef struct {
    Image image;
    Atlas *atlas;
} PackedImage;

static Image *add_image(Images *images, const char *name, Texels texels)
{
    PackedImage *packed = mem_alloc(sizeof *packed);
    packed->image = (Image){atlas_add_texels(&images->atlas, texels), mem_copy_string(name)};
    packed->atlas = &images->atlas;
    return &packed->image;
}

static void free_image(void *asset)
{
    Image *image = asset;
    free(image->name);
    free(image);
}

static void release_image(void *asset)
{
    PackedImage *packed = asset;
    Region region = packed->image.region;
    region.texture = texture_filtered(region.texture, false);
    atlas_remove(packed->atlas, region);
    free_image(packed);
}

static bool check_size(const void *context, ImageSize size, Error *error)
{
    const Images *images = context;
    uint32_t width = size.width, height = size.height;
    uint32_t largest = (uint32_t)screen_largest_texture(images->atlas.screen);
    uint32_t limit = (uint32_t)vfs_limits(images->cache.vfs)->image_side;
    if (limit < largest && MAX(width, height) > limit)
        return error_set(
            error, "this image is %ux%u pixels (the limit is %u a side)" LIMIT_ADVICE(image_side),
            width, height, limit);
    if (width && height && width <= largest && height <= largest) return true;
    return error_set(error, "this image is %ux%u pixels; each side must be from 1 to %u", width,
                     height, largest);
}

static void *decode_image(const void *context, const AssetFile *file, Error *error)
{
    const Images *images = context;
    Bytes bytes;
    if (!asset_read_media(images->cache.vfs, ASSET_IMAGE, file->path, &bytes, error)) return NULL;
    SDL_Surface *pixels = image_file_decode(bytes, check_size, images, error);
    free(bytes.data);
    return pixels;
}

static Image *with_filter(const Images *images, Image *image)
{
    bool excepted = map_get(&images->exceptions, image->name) != NULL;
    image->region.texture = texture_filtered(image->region.texture, images->smooth != excepted);
    return image;
}

static void *finish_image(void *context, const AssetFile *file, void *decoded, Error *error)
{
    (void)error;
    return with_filter(context, add_image(context, file->name, texels_of_surface(decoded)));
}

// Unlike a preload, this leaves the decoding for later if it can.
static void *load_image(void *context, const AssetFile *file, Error *error)
{
    Images *images = context;
    Bytes bytes;
    if (!asset_read_media(images->cache.vfs, ASSET_IMAGE, file->path, &bytes, error)) return NULL;
    ImageSize size = image_file_size(bytes);
    if (image_file_can_wait(bytes) && check_size(images, size, error)) {
        Texels texels = {.size = {(int)size.width, (int)size.height},
                         .png = bytes,
                         .path = vfs_shown_path(images->cache.vfs, file->path)};
        return with_filter(images, add_image(images, file->name, texels));
    }
    SDL_Surface *pixels = image_file_decode(bytes, check_size, images, error);
    free(bytes.data);
    return pixels ? finish_image(images, file, pixels, error) : NULL;
}

static void discard_image(void *decoded)
{
    SDL_FreeSurface(decoded);
}

Images *images_create(Screen *screen, const Vfs *vfs, bool smooth)
{
    // Left to the first use, two threads might do it at once.
    IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG | IMG_INIT_WEBP);
    Images *images = mem_alloc(sizeof *images);
    images->smooth = smooth;
    images->cache = (AssetCache){
        .vfs = vfs,
        .kind = ASSET_IMAGE,
        .context = images,
        .load = load_image,
        .decode = decode_image,
        .finish = finish_image,
        .discard = discard_image,
        .release = release_image,
    };
    images->atlas =
        (Atlas){.screen = screen, .page_side = MIN(PAGE_SIDE, screen_largest_texture(screen))};

    SDL_Surface *white = argb_surface_create((Size){WHITE_SIDE, WHITE_SIDE});
    SDL_FillRect(white, NULL, 0xffffffff);
    images->white = add_image(images, "", texels_of_surface(white));
    return images;
}

void images_destroy(Images *images)
{
    if (!images) return;
    free_image(images->white);
    images->cache.release = free_image; // The atlas goes whole, which is quicker.
    asset_cache_free(&images->cache);
    atlas_clear(&images->atlas);
    map_free(&images->lent, NULL);
    map_free(&images->exceptions, NULL);
    free(images);
}

__attribute__((noinline)) static Image *find(Images *images, const char *name, Error *error)
{
    Image *lent = map_get(&images->lent, name);
    return lent ? lent : asset_cache_get(&images->cache, name, error);
}

const Image *images_get(Images *images, const char *name, Error *error)
{
    return images->lent.count ? find(images, name, error)
                              : asset_cache_get(&images->cache, name, error);
}

bool images_set_smooth(Images *images, const char *name, bool smooth, Error *error)
{
    Image *image = find(images, name, error);
    if (!image) return false;
    if (smooth != images->smooth)
        map_put(&images->exceptions, image->name, images);
    else
        map_remove(&images->exceptions, image->name);
    with_filter(images, image);
    return true;
}

void images_lend(Images *images, Image *image)
{
    map_put(&images->lent, image->name, with_filter(images, image));
}

void images_withdraw(Images *images, const Image *image)
{
    map_remove(&images->lent, image->name);
}

AssetCache *images_cache(Images *images)
{
    return &images->cache;
}

const Image *images_white(Images *images)
{
    return images->white;
}
