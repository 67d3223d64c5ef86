#include "render/window_icon.h"

#include <SDL_video.h>

#include "assets/asset.h"
#include "image_file.h"

enum { LARGEST_ICON = 1024 }; // Pixels a side. An X server may refuse a larger request.

static bool check_size(const void *context, ImageSize size, Error *error)
{
    (void)context;
    return MAX(size.width, size.height) <= LARGEST_ICON ||
           error_set(error, "this image is %ux%u pixels, and an icon may be %d a side at most",
                     size.width, size.height, LARGEST_ICON);
}

bool window_icon_set(Window *window, const Vfs *vfs, const char *name, Error *error)
{
    AssetFile file;
    Bytes bytes;
    if (!asset_find(vfs, ASSET_IMAGE, name, &file, error) ||
        !asset_read_media(vfs, ASSET_IMAGE, file.path, &bytes, error))
        return false;
    SDL_Surface *pixels = image_file_decode(bytes, check_size, NULL, error);
    free(bytes.data);
    if (!pixels) return asset_locate(vfs, file.path, error);
    if (window) SDL_SetWindowIcon(window, pixels);
    SDL_FreeSurface(pixels);
    return true;
}
