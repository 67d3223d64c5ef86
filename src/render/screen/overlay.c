#include "render/overlay.h"

#include "internal.h"

Size screen_window_pixels(Screen *screen)
{
    Size pixels;
    if (SDL_GetRendererOutputSize(screen->renderer, &pixels.width, &pixels.height) != 0)
        SDL_GetWindowSize(screen->window, &pixels.width, &pixels.height);
    return pixels;
}

void screen_make_room(Screen *screen, Size least)
{
    Size size, room = {INT32_MAX, INT32_MAX};
    SDL_GetWindowSize(screen->window, &size.width, &size.height);
    int factor =
        MAX((least.width - 1) / MAX(size.width, 1), (least.height - 1) / MAX(size.height, 1)) + 1;
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) == 0) room = (Size){desktop.w, desktop.h};
    if (factor > 1)
        SDL_SetWindowSize(screen->window, MIN(size.width * factor, room.width),
                          MIN(size.height * factor, room.height));
}

void screen_overlay(Screen *screen, Texture *texture, int x, int y, uint8_t alpha)
{
    SDL_Texture *handle = texture_handle(texture);
    if (!handle) return;
    SDL_SetTextureBlendMode(handle, SDL_BLENDMODE_BLEND);
    SDL_SetTextureAlphaMod(handle, alpha);
    SDL_RenderCopy(screen->renderer, handle, NULL,
                   &(SDL_Rect){x, y, texture->size.width, texture->size.height});
}
