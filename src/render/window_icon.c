#include "render/window_icon.h"

#include "assets/asset.h"
#include "image_header.h"
#include "platform/system.h"

enum { LARGEST_ICON = 1024 }; // Pixels a side. An X server may refuse a larger request.

static bool check_size(uint32_t width, uint32_t height, Error *error)
{
    return MAX(width, height) <= LARGEST_ICON ||
           error_set(error, "this image is %ux%u pixels, and an icon may be %d a side at most",
                     width, height, LARGEST_ICON);
}

static SDL_Surface *decode(Bytes bytes, Error *error)
{
    ImageHeader header = image_header_read(bytes);
    if (!check_size(header.width, header.height, error)) return NULL;
    SDL_RWops *source = SDL_RWFromConstMem(bytes.data, (int)bytes.size);
    int saved_stderr = system_mute_decoder();
    SDL_Surface *pixels = header.decode(source);
    system_unmute_decoder(saved_stderr);
    SDL_FreeRW(source);
    if (!pixels) error_set(error, "this image is damaged: %s", SDL_GetError());
    return pixels;
}

bool window_icon_set(Window *window, const Vfs *vfs, const char *name, Error *error)
{
    AssetFile file;
    Bytes bytes;
    if (!asset_find(vfs, ASSET_IMAGE, name, &file, error) ||
        !asset_read_media(vfs, ASSET_IMAGE, file.path, &bytes, error))
        return false;
    SDL_Surface *pixels = decode(bytes, error);
    free(bytes.data);
    if (!pixels) return asset_locate(vfs, file.path, error);
    if (window) SDL_SetWindowIcon(window, pixels);
    SDL_FreeSurface(pixels);
    return true;
}
