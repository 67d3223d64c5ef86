#include "render/texels.h"

#include <SDL_image.h>
#include <zlib.h>

#include "base/error.h"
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

static uint32_t number_at(const unsigned char *bytes)
{
    uint32_t value;
    memcpy(&value, bytes, sizeof value);
    return SDL_SwapBE32(value);
}

// A chunk is a length, a name, that many bytes and a checksum.
static bool has_whole_chunks(const unsigned char *at, const unsigned char *end)
{
    enum { FRAME_BYTES = 12 };
    for (bool has_data = false; end - at >= FRAME_BYTES;) {
        uint32_t length = number_at(at);
        const unsigned char *name = at + 4;
        if (length > (size_t)(end - at - FRAME_BYTES) ||
            crc32_z(0, name, 4 + (size_t)length) != number_at(name + 4 + length))
            return false;
        if (memcmp(name, "IEND", 4) == 0) return has_data;
        has_data |= memcmp(name, "IDAT", 4) == 0;
        at += FRAME_BYTES + (size_t)length;
    }
    return false;
}

bool texels_can_wait(Bytes file)
{
    enum { SIGNATURE_BYTES = 8, WIDTH = 16, HEIGHT = 20, FORMAT = 24, FEWEST_PIXELS = 64 * 64 };
    static const char START[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    static const char RGB[5] = {8, 2}, RGBA[5] = {8, 6}; // 8 bits, and not interlaced.
    const unsigned char *bytes = (const unsigned char *)file.data;
    return file.size > FORMAT + sizeof RGB && memcmp(bytes, START, WIDTH) == 0 &&
           (memcmp(bytes + FORMAT, RGB, sizeof RGB) == 0 ||
            memcmp(bytes + FORMAT, RGBA, sizeof RGBA) == 0) &&
           (uint64_t)number_at(bytes + WIDTH) * number_at(bytes + HEIGHT) >= FEWEST_PIXELS &&
           has_whole_chunks(bytes + SIGNATURE_BYTES, bytes + file.size);
}

static SDL_Surface *blank_surface(Size size)
{
    return SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_ARGB8888);
}

static SDL_Surface *decode(Bytes png)
{
    SDL_RWops *source = SDL_RWFromConstMem(png.data, (int)png.size);
    SDL_Surface *decoded = IMG_LoadPNG_RW(source);
    SDL_FreeRW(source);
    SDL_Surface *pixels =
        decoded ? SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(decoded);
    return pixels;
}

static uint32_t *row_of(const SDL_Surface *surface, int y)
{
    return (uint32_t *)(void *)((char *)surface->pixels + (size_t)y * (size_t)surface->pitch);
}

static SDL_Surface *with_border(const SDL_Surface *pixels)
{
    SDL_Surface *bordered = blank_surface((Size){pixels->w + 2, pixels->h + 2});
    for (int y = 0; bordered && y < bordered->h; y++) {
        const uint32_t *from = row_of(pixels, CLAMP(y - 1, 0, pixels->h - 1));
        uint32_t *to = row_of(bordered, y);
        to[0] = from[0];
        memcpy(to + 1, from, (size_t)pixels->w * sizeof *from);
        to[pixels->w + 1] = from[pixels->w - 1];
    }
    return bordered;
}

static void prepare_one(Texels *texels)
{
    if (!texels->surface && (texels->surface = decode(texels->png))) {
        free(texels->path);
        texels->path = NULL;
    }
    if (!texels->surface) texels->surface = blank_surface(texels->size);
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
