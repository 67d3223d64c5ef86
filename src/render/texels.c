#include "render/texels.h"

#include <SDL_atomic.h>
#include <string.h>

#include "image_file.h"
#include "platform/system.h"

Texels texels_of_surface(SDL_Surface *surface)
{
    return (Texels){.size = {surface->w, surface->h}, .surface = surface};
}

void texels_free(Texels *texels)
{
    SDL_FreeSurface(texels->surface);
    free(texels->png.data);
    free(texels->path);
}

static SDL_Surface *with_border(const SDL_Surface *pixels)
{
    SDL_Surface *bordered = argb_surface_create((Size){pixels->w + 2, pixels->h + 2});
    for (int y = 0; bordered && y < bordered->h; y++) {
        const uint32_t *from = surface_row(pixels, CLAMP(y - 1, 0, pixels->h - 1));
        uint32_t *to = surface_row(bordered, y);
        to[0] = from[0];
        memcpy(to + 1, from, (size_t)pixels->w * sizeof *from);
        to[pixels->w + 1] = from[pixels->w - 1];
    }
    return bordered;
}

static void prepare_one(Texels *texels)
{
    if (!texels->surface && (texels->surface = image_file_decode_unmuted(texels->png))) {
        free(texels->path);
        texels->path = NULL;
    }
    if (!texels->surface) texels->surface = argb_surface_create(texels->size);
    if (!texels->surface || !texels->bordered) return;
    SDL_Surface *plain = texels->surface;
    texels->surface = with_border(plain);
    SDL_FreeSurface(plain);
}

typedef struct {
    Texels *all;
    int count;
    SDL_atomic_t taken;
} Backlog;

// Images differ too much in size to be shared out beforehand.
static void work_through(int start, int end, uint32_t thread, void *context)
{
    (void)start, (void)end, (void)thread;
    Backlog *backlog = context;
    for (int i; (i = SDL_AtomicAdd(&backlog->taken, 1)) < backlog->count;)
        prepare_one(&backlog->all[i]);
}

void texels_prepare(Texels *all, size_t count, Workers *workers)
{
    Backlog backlog = {.all = all, .count = (int)count};
    int encoded = 0;
    for (size_t i = 0; i < count; i++)
        encoded += !all[i].surface;
    if (!encoded) {
        work_through(0, 0, 0, &backlog);
        return;
    }
    // Not system_mute_decoder: a worker that printed would wait for ever on its lock.
    int saved_stderr = system_mute_stderr();
    if (workers)
        workers_run(workers, work_through, MIN(encoded, workers_count(workers)), 1, &backlog);
    else
        work_through(0, 0, 0, &backlog);
    system_restore_stderr(saved_stderr);
    for (size_t i = 0; i < count; i++)
        if (all[i].path) report_warning(all[i].path, "this image is damaged, and cannot be drawn");
}
