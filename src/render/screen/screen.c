#include <SDL_image.h>

#include "base/limits.h"
#include "internal.h"
#include "platform/files.h"
#include "platform/system.h"
#include "render/overlay.h"
#include "render/surface.h"

enum { HIGHEST_DENSITY = 8 };

static SDL_Renderer *create_renderer(Screen *screen, bool vsync)
{
    if (!screen->window) {
        screen->stand_in = argb_surface_create((Size){1, 1});
        return SDL_CreateSoftwareRenderer(screen->stand_in);
    }
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    int saved_stderr = system_mute_stderr();
    SDL_Renderer *renderer =
        SDL_CreateRenderer(screen->window, -1, vsync ? SDL_RENDERER_PRESENTVSYNC : 0);
    if (!renderer) {
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
        renderer = SDL_CreateRenderer(screen->window, -1, SDL_RENDERER_SOFTWARE);
    }
    system_restore_stderr(saved_stderr);
    return renderer;
}

Screen *screen_open(Window *window, Size resolution, bool vsync, Error *error)
{
    Screen *screen = mem_alloc(sizeof *screen);
    screen->window = window;
    screen->resolution = resolution;
    screen->target = TARGET_NOWHERE;
    screen->density = 1;
    screen->solid.storage = &screen->solid;
    screen->renderer = create_renderer(screen, vsync);
    SDL_RendererInfo info;
    if (!screen->renderer || SDL_GetRendererInfo(screen->renderer, &info) != 0) {
        error_set(error, "cannot start drawing: %s", SDL_GetError());
        screen_close(screen);
        return NULL;
    }
    screen->software = info.flags & SDL_RENDERER_SOFTWARE;
    if (strcmp(info.name, "opengl") == 0) screen->shortcut = gl_shortcut_create();
    int largest = MIN(info.max_texture_width, info.max_texture_height);
    screen->largest_texture = largest > 0 ? MIN(largest, LIMIT_IMAGE_SIDE) : LIMIT_IMAGE_SIDE;

    static const int two_triangles[6] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < BATCH_QUADS * 6; i++)
        screen->indices[i] = (uint16_t)(i / 6 * 4 + two_triangles[i % 6]);
    return screen;
}

void screen_close(Screen *screen)
{
    if (!screen) return;
    if (screen->renderer) SDL_DestroyRenderer(screen->renderer); // With the buffers.
    SDL_FreeSurface(screen->stand_in);
    ARRAY_FREE(screen->patch);
    free(screen->shortcut);
    free(screen);
}

Letterbox screen_letterbox(Screen *screen)
{
    Size points, pixels = screen_window_pixels(screen);
    SDL_GetWindowSize(screen->window, &points.width, &points.height);
    return (screen->integer_scale ? letterbox_fit_whole : letterbox_fit)(screen->resolution, points,
                                                                         pixels);
}

void screen_set_workers(Screen *screen, Workers *workers)
{
    screen->workers = workers;
}

Size screen_match_window(Screen *screen)
{
    Size pixels;
    if (SDL_GetRendererOutputSize(screen->renderer, &pixels.width, &pixels.height) == 0)
        screen->resolution = (Size){MAX(pixels.width, 1), MAX(pixels.height, 1)};
    return screen->resolution;
}

void screen_set_integer_scale(Screen *screen, bool whole)
{
    screen->integer_scale = whole;
}

int screen_refresh_rate(const Screen *screen)
{
    enum { USUAL_RATE = 60 };
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(screen->window), &mode) == 0;
    return known && mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_RATE;
}

int screen_largest_texture(const Screen *screen)
{
    return screen->largest_texture;
}

int screen_density(const Screen *screen)
{
    return screen->density;
}

static void clear(Screen *screen, Color color)
{
    SDL_SetRenderDrawColor(screen->renderer, color.r, color.g, color.b, color.a);
    SDL_RenderClear(screen->renderer);
}

void screen_aim(Screen *screen)
{
    bool in_box = screen->target == TARGET_WINDOW && !screen->surface;
    SDL_SetRenderTarget(screen->renderer, screen->surface);
    SDL_RenderSetScale(screen->renderer, 1, 1);
    SDL_RenderSetViewport(screen->renderer, in_box ? &screen->box : NULL);
    SDL_RenderSetScale(screen->renderer, (float)screen->density, (float)screen->density);
    SDL_RenderSetClipRect(screen->renderer, screen->clipped ? &screen->clip : NULL);
}

static int edge_within(float position, int start, int length)
{
    return edge_pixel(fminf(fmaxf(position, (float)start), (float)(start + length)));
}

SDL_Rect pixels_within(Vec2 low, Vec2 high, SDL_Rect bounds)
{
    int x = edge_within(low.x, bounds.x, bounds.w), y = edge_within(low.y, bounds.y, bounds.h);
    return (SDL_Rect){x, y, MAX(edge_within(high.x, bounds.x, bounds.w) - x, 0),
                      MAX(edge_within(high.y, bounds.y, bounds.h) - y, 0)};
}

void screen_clip(Screen *screen, const Rect *clip)
{
    SDL_Rect area = {0, 0, screen->size.width, screen->size.height};
    if (clip)
        area = pixels_within((Vec2){clip->x, clip->y}, (Vec2){clip->x + clip->w, clip->y + clip->h},
                             area);
    if (memcmp(&area, &screen->clip, sizeof area) == 0) return;
    screen_end_batch(screen);
    screen->clipped = clip != NULL;
    screen->clip = area;
    if (screen->target != TARGET_NOWHERE)
        SDL_RenderSetClipRect(screen->renderer, clip ? &area : NULL);
}

static void begin(Screen *screen, Target target, Size size)
{
    screen->target = target;
    screen->size = size;
    screen->clip = (SDL_Rect){0, 0, size.width, size.height};
    screen->batch_count = 0;
}

static void begin_in_window(Screen *screen, Color clear_color)
{
    Rect box = screen_letterbox(screen).box;
    screen->box = (SDL_Rect){(int)box.x, (int)box.y, (int)box.w, (int)box.h};
    Size game = screen->resolution;
    if (!screen->software && !screen->integer_scale) {
        int highest = MIN(screen->largest_texture / MAX(game.width, game.height), HIGHEST_DENSITY);
        screen->density = MAX(MIN((screen->box.w + game.width - 1) / game.width, highest), 1);
    }
    Size size = {game.width * screen->density, game.height * screen->density};
    clear(screen, (Color){0, 0, 0, 255});
    if (screen->software || size.width != screen->box.w || size.height != screen->box.h)
        screen->surface =
            buffer_sized(screen, &screen->window_buffer, size, SDL_TEXTUREACCESS_TARGET);
    screen_aim(screen);
    if (screen->surface) {
        clear(screen, clear_color);
    } else {
        // Clearing ignores the viewport, and would paint over the bars.
        SDL_SetRenderDrawColor(screen->renderer, clear_color.r, clear_color.g, clear_color.b, 255);
        SDL_RenderFillRect(screen->renderer, NULL);
    }
}

void screen_begin(Screen *screen, Target target, Color clear_color)
{
    begin(screen, target, screen->resolution);
    clear_color.a = 255;
    if (target == TARGET_WINDOW) begin_in_window(screen, clear_color);
    if (target == TARGET_CAPTURE) {
        screen->surface = buffer_sized(screen, &screen->capture_buffer, screen->resolution,
                                       SDL_TEXTUREACCESS_TARGET);
        screen_aim(screen);
        clear(screen, clear_color);
    }
}

void screen_mark_unseen(Screen *screen)
{
    screen->unseen = true;
}

void screen_begin_texture(Screen *screen, Texture *texture, const Color *clear_color)
{
    screen->surface = screen->unseen ? NULL : texture_handle(texture);
    begin(screen, screen->surface ? TARGET_TEXTURE : TARGET_NOWHERE, texture->size);
    if (!screen->surface) return;
    screen->drawn_to = texture->storage;
    texture->storage->copy_is_fresh = false;
    screen_aim(screen);
    if (clear_color) clear(screen, color_premultiplied(*clear_color));
}

static void show_window_buffer(Screen *screen)
{
    const Buffer *buffer = &screen->window_buffer;
    bool shrinks = screen->box.w < buffer->size.width && !screen->software;
    SDL_SetTextureScaleMode(buffer->handle, shrinks ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    SDL_RenderCopy(screen->renderer, buffer->handle, NULL, &screen->box);
}

int screen_end(Screen *screen)
{
    screen_end_batch(screen);
    Target target = screen->target;
    bool buffered = target == TARGET_WINDOW && screen->surface;
    screen->target = TARGET_NOWHERE;
    screen->surface = NULL;
    screen->drawn_to = NULL;
    screen->density = 1;
    screen->clipped = false;
    if (target != TARGET_NOWHERE) screen_aim(screen);
    if (buffered) show_window_buffer(screen);
    if (target == TARGET_WINDOW) SDL_RenderFlush(screen->renderer);
    return screen->batch_count;
}

void screen_present(Screen *screen)
{
    SDL_RenderPresent(screen->renderer);
}

bool screen_save_capture(Screen *screen, const char *path, Error *error)
{
    FILE *file = file_create(path, error);
    if (!file) return false;
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(
        0, screen->resolution.width, screen->resolution.height, 32, SDL_PIXELFORMAT_RGBA32);
    bool saved = picture && screen->capture_buffer.handle &&
                 SDL_SetRenderTarget(screen->renderer, screen->capture_buffer.handle) == 0 &&
                 SDL_RenderReadPixels(screen->renderer, NULL, SDL_PIXELFORMAT_RGBA32,
                                      picture->pixels, picture->pitch) == 0 &&
                 IMG_SavePNG_RW(picture, SDL_RWFromFP(file, SDL_FALSE), true) == 0;
    if (!saved) error_set(error, "cannot save the screenshot %s: %s", path, SDL_GetError());
    SDL_SetRenderTarget(screen->renderer, NULL);
    SDL_FreeSurface(picture);
    return file_finish(file, path, error) && saved;
}
