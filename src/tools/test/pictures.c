#include "pictures.h"

#include <SDL_image.h>
#include <string.h>

#include "platform/files.h"
#include "render/surface.h"

enum { GAP = 8, PNG_SIZE_OFFSET = 16, FADE = 4 };

static const SDL_Color GAP_COLOR = {128, 128, 128, 255}, MARK_COLOR = {255, 0, 96, 255};

static uint32_t big_endian_at(const char *bytes)
{
    uint32_t value;
    memcpy(&value, bytes, sizeof value);
    return SDL_SwapBE32(value);
}

// The size is checked first, since a small file can stand for a vast picture.
static SDL_Surface *decode(Bytes png, Size size, Error *error)
{
    if (png.size < PNG_SIZE_OFFSET + 2 * sizeof(uint32_t) ||
        !string_starts_with(png.data, "\x89PNG")) {
        error_set(error, "it is not a PNG file");
        return NULL;
    }
    uint32_t width = big_endian_at(png.data + PNG_SIZE_OFFSET);
    uint32_t height = big_endian_at(png.data + PNG_SIZE_OFFSET + sizeof width);
    if (width != (uint32_t)size.width || height != (uint32_t)size.height) {
        error_set(error, "it is %u by %u pixels, and the game is %d by %d", width, height,
                  size.width, size.height);
        return NULL;
    }
    SDL_Surface *any = IMG_Load_RW(SDL_RWFromConstMem(png.data, (int)png.size), true);
    SDL_Surface *picture = any ? SDL_ConvertSurfaceFormat(any, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    SDL_FreeSurface(any);
    if (picture && picture->w == size.width && picture->h == size.height) return picture;
    SDL_FreeSurface(picture);
    error_set(error, "it is damaged");
    return NULL;
}

static SDL_Color *row_of(const SDL_Surface *picture, int y)
{
    return surface_row(picture, y);
}

static int distance(SDL_Color stored, SDL_Color actual)
{
    if (stored.a == 0) return 0;
    int red = abs(stored.r - actual.r), green = abs(stored.g - actual.g);
    return MAX(MAX(red, green), abs(stored.b - actual.b));
}

static PictureDifference measure(const SDL_Surface *stored, const SDL_Surface *actual,
                                 int tolerance)
{
    PictureDifference found = {.left = actual->w, .top = actual->h};
    for (int y = 0; y < actual->h; y++) {
        for (int x = 0; x < actual->w; x++) {
            int off = distance(row_of(stored, y)[x], row_of(actual, y)[x]);
            if (off <= tolerance) continue;
            found.count++;
            found.largest = MAX(found.largest, off);
            found.left = MIN(found.left, x);
            found.right = MAX(found.right, x);
            found.top = MIN(found.top, y);
            found.bottom = y;
        }
    }
    return found;
}

static SDL_Color faded(SDL_Color color)
{
    uint8_t grey = (uint8_t)(UINT8_MAX - (UINT8_MAX - (color.r + color.g + color.b) / 3) / FADE);
    return (SDL_Color){grey, grey, grey, UINT8_MAX};
}

static void fill_row(SDL_Color *out, const SDL_Color *stored, const SDL_Color *actual, int width,
                     int tolerance)
{
    for (int x = 0; x < 3 * width + 2 * GAP; x++)
        out[x] = GAP_COLOR;
    for (int x = 0; x < width; x++) {
        out[x] = stored[x];
        out[x + width + GAP] = actual[x];
        out[x + 2 * (width + GAP)] =
            distance(stored[x], actual[x]) > tolerance ? MARK_COLOR : faded(actual[x]);
    }
}

static bool save_difference(const SDL_Surface *stored, const SDL_Surface *actual, int tolerance,
                            const char *path, Error *error)
{
    SDL_Surface *sheet = SDL_CreateRGBSurfaceWithFormat(0, 3 * actual->w + 2 * GAP, actual->h, 32,
                                                        SDL_PIXELFORMAT_RGBA32);
    for (int y = 0; sheet && y < actual->h; y++)
        fill_row(row_of(sheet, y), row_of(stored, y), row_of(actual, y), actual->w, tolerance);
    bool saved = sheet && IMG_SavePNG(sheet, path) == 0;
    SDL_FreeSurface(sheet);
    return saved || error_set(error, "cannot write %s: %s", path, SDL_GetError());
}

bool pictures_compare(Bytes stored, Bytes actual, Size size, int tolerance, int64_t allowed,
                      const char *difference_path, PictureDifference *difference, Error *error)
{
    SDL_Surface *before = decode(stored, size, error);
    SDL_Surface *now = before ? decode(actual, size, error) : NULL;
    if (now) *difference = measure(before, now, tolerance);
    bool compared = now && (difference->count <= allowed ||
                            save_difference(before, now, tolerance, difference_path, error));
    SDL_FreeSurface(before);
    SDL_FreeSurface(now);
    return compared;
}
