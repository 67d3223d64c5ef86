#include "internal.h"

static SDL_Texture *create_handle(const Screen *screen, Size size, SDL_TextureAccess access)
{
    SDL_Texture *handle = SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_ARGB8888, (int)access,
                                            size.width, size.height);
    if (handle) SDL_SetTextureScaleMode(handle, SDL_ScaleModeNearest);
    return handle;
}

SDL_Texture *buffer_sized(Screen *screen, Buffer *buffer, Size size, SDL_TextureAccess access)
{
    if (buffer->handle && buffer->size.width == size.width && buffer->size.height == size.height)
        return buffer->handle;
    if (buffer->handle) SDL_DestroyTexture(buffer->handle);
    *buffer = (Buffer){create_handle(screen, size, access), size};
    return buffer->handle;
}

Texture *texture_create(Screen *screen, Size size)
{
    Texture *texture = mem_alloc(sizeof *texture);
    texture->screen = screen;
    texture->size = size;
    texture->texel = (Vec2){1 / (float)size.width, 1 / (float)size.height};
    texture->storage = texture;
    return texture;
}

Texture *texture_create_target(Screen *screen, Size size)
{
    Texture *texture = texture_create(screen, size);
    texture->is_target = true;
    return texture;
}

Texture *texture_filtered(Texture *texture, bool smooth)
{
    Texture *storage = texture->storage;
    if (!smooth) return storage;
    if (!storage->smoothed) {
        storage->smoothed = texture_create(storage->screen, storage->size);
        storage->smoothed->smooth = true;
        storage->smoothed->is_target = storage->is_target;
        storage->smoothed->storage = storage;
    }
    return storage->smoothed;
}

void texture_swap(Texture *a, Texture *b)
{
    SDL_Texture *handle = a->handle;
    a->handle = b->handle;
    b->handle = handle;
    a->copy_is_fresh = b->copy_is_fresh = false;
}

void texture_write(Texture *texture, Texels texels)
{
    ARRAY_PUSH(texture->uploads, texels);
}

void texture_cancel_write(Texture *texture, int x, int y)
{
    size_t kept = 0;
    for (size_t i = 0; i < texture->uploads.count; i++) {
        Texels upload = texture->uploads.items[i];
        if (upload.x == x && upload.y == y)
            texels_free(&upload);
        else
            texture->uploads.items[kept++] = upload;
    }
    texture->uploads.count = kept;
}

static void drop_uploads(Texture *texture)
{
    for (size_t i = 0; i < texture->uploads.count; i++)
        texels_free(&texture->uploads.items[i]);
    ARRAY_FREE(texture->uploads);
}

void texture_destroy(Texture *texture)
{
    if (!texture) return;
    Screen *screen = texture->screen;
    if (screen->texture && screen->texture->storage == texture) screen_end_batch(screen);
    if (texture->handle) SDL_DestroyTexture(texture->handle);
    if (texture->premultiplied) SDL_DestroyTexture(texture->premultiplied);
    drop_uploads(texture);
    free(texture->readable);
    free(texture->smoothed);
    free(texture);
}

// Leaves `target` with `source`, if there is one, drawn over nothing.
static void start_afresh(Screen *screen, SDL_Texture *target, SDL_Texture *source)
{
    SDL_SetRenderTarget(screen->renderer, target);
    SDL_SetRenderDrawColor(screen->renderer, 0, 0, 0, 0);
    SDL_RenderClear(screen->renderer);
    if (source) {
        SDL_SetTextureBlendMode(source, SDL_BLENDMODE_BLEND);
        SDL_RenderCopy(screen->renderer, source, NULL, NULL);
    }
    screen_aim(screen);
}

static bool give_handle(Texture *texture)
{
    Screen *screen = texture->screen;
    // Only a streaming texture can be read back, which drawing in software needs.
    SDL_TextureAccess access = texture->is_target ? SDL_TEXTUREACCESS_TARGET
                               : screen->software ? SDL_TEXTUREACCESS_STREAMING
                                                  : SDL_TEXTUREACCESS_STATIC;
    texture->handle = create_handle(screen, texture->size, access);
    if (texture->handle && texture->is_target) start_afresh(screen, texture->handle, NULL);
    return texture->handle != NULL;
}

SDL_Texture *texture_handle(Texture *texture)
{
    Texture *storage = texture->storage;
    if (!storage->handle && !give_handle(storage)) return NULL;
    texels_prepare(storage->uploads.items, storage->uploads.count, storage->screen->workers);
    for (size_t i = 0; i < storage->uploads.count; i++) {
        const Texels *upload = &storage->uploads.items[i];
        if (!upload->surface) continue;
        SDL_Rect area = {upload->x, upload->y, upload->surface->w, upload->surface->h};
        SDL_UpdateTexture(storage->handle, &area, upload->surface->pixels, upload->surface->pitch);
        storage->copy_is_fresh = false;
    }
    drop_uploads(storage);
    return storage->handle;
}

SDL_Texture *texture_premultiplied_handle(Texture *texture)
{
    Texture *storage = texture->storage;
    SDL_Texture *handle = texture_handle(texture);
    if (handle && !storage->is_target) {
        if (!storage->premultiplied)
            storage->premultiplied =
                create_handle(storage->screen, storage->size, SDL_TEXTUREACCESS_TARGET);
        if (storage->premultiplied && !storage->copy_is_fresh)
            start_afresh(storage->screen, storage->premultiplied, handle);
        handle = storage->premultiplied;
        storage->copy_is_fresh = handle != NULL;
    }
    if (handle)
        SDL_SetTextureScaleMode(handle,
                                texture->smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    return handle;
}

static Pixels target_pixels(Texture *target)
{
    Screen *screen = target->screen;
    int pitch = target->size.width * (int)sizeof *target->readable;
    if (!target->readable)
        target->readable = mem_alloc((size_t)pitch * (size_t)target->size.height);
    if (!target->copy_is_fresh) {
        SDL_SetRenderTarget(screen->renderer, target->handle);
        SDL_RenderReadPixels(screen->renderer, NULL, SDL_PIXELFORMAT_ARGB8888, target->readable,
                             pitch);
        screen_aim(screen);
        target->copy_is_fresh = true;
    }
    return (Pixels){target->readable, pitch, target->size};
}

Pixels texture_pixels(Texture *texture)
{
    SDL_Texture *handle = texture_handle(texture);
    Pixels pixels = {.size = texture->size};
    if (handle && texture->is_target) return target_pixels(texture->storage);
    // In software a lock only gives the texture's own address.
    if (handle && SDL_LockTexture(handle, NULL, &pixels.data, &pixels.pitch) == 0)
        SDL_UnlockTexture(handle);
    return pixels;
}
