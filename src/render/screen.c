#include "render/screen.h"

#include <SDL.h>
#include <SDL_image.h>

#include "base/limits.h"
#include "gl_shortcut.h"
#include "platform/files.h"
#include "platform/system.h"
#include "resample.h"

enum {
    BATCH_QUADS = 4096,   // Small enough for the vertices to stay in the processor's cache.
    SHORTCUT_QUADS = 256, // The fewest for which it is worth a second draw call.
    HIGHEST_DENSITY = 8,
    // SDL's software renderer makes a full-size copy of a scaled or rotated quad, however little
    // of it is in view. Beyond this many pixels a side we sample the visible part ourselves.
    LARGEST_SOFTWARE_QUAD = 2048,
};

typedef struct {
    int x, y;
    SDL_Surface *pixels;
} Upload;

struct Texture {
    Screen *screen;
    Size size;
    Vec2 texel; // The size of one, in texture coordinates.
    SDL_Texture *handle;
    ARRAY(Upload) uploads;
};

typedef struct {
    SDL_Texture *handle;
    Size size;
} Canvas;

struct Screen {
    Window *window;
    SDL_Surface *stand_in; // What the renderer of a headless run is attached to.
    SDL_Renderer *renderer;
    GlShortcut *shortcut; // May be NULL.
    bool software, integer_scale;
    int largest_texture;
    Size resolution;
    Canvas window_canvas, capture_canvas, scratch;

    Target target;
    int density;
    SDL_Rect box;
    bool through_canvas;
    int batch_count;

    Texture *texture; // Of the open batch, or NULL.
    Blend blend;
    int quad_count;
    float positions[BATCH_QUADS][8], texture_points[BATCH_QUADS][8];
    Color colors[BATCH_QUADS][4];
    uint16_t indices[BATCH_QUADS * 6];
};

static SDL_Renderer *create_renderer(Screen *screen, bool vsync)
{
    if (!screen->window) {
        screen->stand_in = SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, SDL_PIXELFORMAT_ARGB8888);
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
    if (screen->renderer) SDL_DestroyRenderer(screen->renderer); // With the canvases.
    SDL_FreeSurface(screen->stand_in);
    free(screen->shortcut);
    free(screen);
}

Letterbox screen_letterbox(Screen *screen)
{
    Size points, pixels;
    SDL_GetWindowSize(screen->window, &points.width, &points.height);
    if (SDL_GetRendererOutputSize(screen->renderer, &pixels.width, &pixels.height) != 0)
        pixels = points;
    return (screen->integer_scale ? letterbox_fit_whole : letterbox_fit)(screen->resolution, points,
                                                                         pixels);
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

static SDL_Texture *create_handle(const Screen *screen, Size size, SDL_TextureAccess access)
{
    SDL_Texture *handle = SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_ARGB8888, (int)access,
                                            size.width, size.height);
    if (handle) SDL_SetTextureScaleMode(handle, SDL_ScaleModeNearest);
    return handle;
}

static SDL_Texture *sized_canvas(Screen *screen, Canvas *canvas, Size size,
                                 SDL_TextureAccess access)
{
    if (canvas->handle && canvas->size.width == size.width && canvas->size.height == size.height)
        return canvas->handle;
    if (canvas->handle) SDL_DestroyTexture(canvas->handle);
    *canvas = (Canvas){create_handle(screen, size, access), size};
    return canvas->handle;
}

Texture *texture_create(Screen *screen, Size size)
{
    Texture *texture = mem_alloc(sizeof *texture);
    texture->screen = screen;
    texture->size = size;
    texture->texel = (Vec2){1 / (float)size.width, 1 / (float)size.height};
    return texture;
}

void texture_write(Texture *texture, int x, int y, SDL_Surface *pixels)
{
    ARRAY_PUSH(texture->uploads, (Upload){x, y, pixels});
}

void texture_cancel_write(Texture *texture, int x, int y)
{
    size_t kept = 0;
    for (size_t i = 0; i < texture->uploads.count; i++) {
        Upload upload = texture->uploads.items[i];
        if (upload.x == x && upload.y == y)
            SDL_FreeSurface(upload.pixels);
        else
            texture->uploads.items[kept++] = upload;
    }
    texture->uploads.count = kept;
}

static void drop_uploads(Texture *texture)
{
    for (size_t i = 0; i < texture->uploads.count; i++)
        SDL_FreeSurface(texture->uploads.items[i].pixels);
    ARRAY_FREE(texture->uploads);
}

// The texture as the renderer knows it, up to date. NULL if the device has no room for it.
static SDL_Texture *ready_handle(Texture *texture, Blend blend)
{
    if (!texture->handle) {
        // Only a streaming texture can be read back, which resampling needs.
        SDL_TextureAccess access =
            texture->screen->software ? SDL_TEXTUREACCESS_STREAMING : SDL_TEXTUREACCESS_STATIC;
        texture->handle = create_handle(texture->screen, texture->size, access);
        if (!texture->handle) return NULL;
    }
    for (size_t i = 0; i < texture->uploads.count; i++) {
        const Upload *upload = &texture->uploads.items[i];
        SDL_Rect area = {upload->x, upload->y, upload->pixels->w, upload->pixels->h};
        SDL_UpdateTexture(texture->handle, &area, upload->pixels->pixels, upload->pixels->pitch);
    }
    drop_uploads(texture);
    SDL_SetTextureBlendMode(texture->handle,
                            blend == BLEND_ADD ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    return texture->handle;
}

static void send_quads(Screen *screen, SDL_Texture *handle, int first, int count)
{
    SDL_RenderGeometryRaw(screen->renderer, handle, screen->positions[first], sizeof(Vec2),
                          (const void *)screen->colors[first], sizeof(Color),
                          screen->texture_points[first], sizeof(Vec2), count * 4, screen->indices,
                          count * 6, sizeof *screen->indices);
    SDL_RenderFlush(screen->renderer);
}

static void send_batch(Screen *screen, SDL_Texture *handle)
{
    int sent = screen->shortcut && screen->quad_count >= SHORTCUT_QUADS;
    if (sent) {
        send_quads(screen, handle, 0, sent);
        GlBatch batch = {screen->positions[0], screen->texture_points[0], screen->colors[0],
                         screen->quad_count, (float)screen->density};
        if (gl_shortcut_finish(screen->shortcut, &batch)) return;
    }
    send_quads(screen, handle, sent, screen->quad_count - sent);
}

static void end_batch(Screen *screen)
{
    if (screen->quad_count && !screen->software && screen->target != TARGET_NOWHERE) {
        SDL_Texture *handle = ready_handle(screen->texture, screen->blend);
        if (handle) send_batch(screen, handle);
    }
    screen->texture = NULL;
    screen->quad_count = 0;
}

void texture_destroy(Texture *texture)
{
    if (texture->screen->texture == texture) end_batch(texture->screen);
    if (texture->handle) SDL_DestroyTexture(texture->handle);
    drop_uploads(texture);
    free(texture);
}

// Corners go top left, top right, bottom right, bottom left, as they are before rotation.
static inline void add_corners(Screen *screen, Vec2 pivot, Rect rect, Rotation by, Color color)
{
    // One expression for all eight numbers, so that it compiles to a few vector instructions.
    static const int is_right[8] = {0, 0, 1, 1, 1, 1, 0, 0},
                     is_bottom[8] = {0, 0, 0, 0, 1, 1, 1, 1};
    static const int is_y[8] = {0, 1, 0, 1, 0, 1, 0, 1};
    float right = rect.x + rect.w, bottom = rect.y + rect.h, position[8];
#pragma GCC unroll 1
    for (int i = 0; i < 8; i++)
        position[i] = choose(is_y[i], pivot.y, pivot.x) +
                      (choose(is_right[i], right, rect.x) * choose(is_y[i], by.sin, by.cos) +
                       choose(is_bottom[i], bottom, rect.y) * choose(is_y[i], by.cos, -by.sin));
    memcpy(screen->positions[screen->quad_count], position, sizeof position);
    uint32_t bits;
    memcpy(&bits, &color, sizeof bits);
    const uint32_t colors[4] = {bits, bits, bits, bits};
    memcpy(screen->colors[screen->quad_count], colors, sizeof colors);
}

static inline void find_texture_points(const Region *region, bool flip_x, bool flip_y,
                                       float points[8])
{
    Vec2 texel = region->texture->texel;
    float u0 = (float)region->x * texel.x, u1 = (float)(region->x + region->w) * texel.x;
    float v0 = (float)region->y * texel.y, v1 = (float)(region->y + region->h) * texel.y;
    points[0] = points[6] = flip_x ? u1 : u0;
    points[2] = points[4] = flip_x ? u0 : u1;
    points[1] = points[3] = flip_y ? v1 : v0;
    points[5] = points[7] = flip_y ? v0 : v1;
}

static void set_tint(SDL_Texture *handle, Color color)
{
    SDL_SetTextureColorMod(handle, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(handle, color.a);
}

static void blit_resampled(Screen *screen, SDL_Texture *handle, const Region *region,
                           const Quad *quad)
{
    SDL_Texture *scratch =
        sized_canvas(screen, &screen->scratch, screen->resolution, SDL_TEXTUREACCESS_STREAMING);
    SDL_Rect area = {region->x, region->y, region->w, region->h};
    Pixels from = {.size = {region->w, region->h}}, to = {.size = screen->resolution};
    if (!scratch || SDL_LockTexture(handle, &area, &from.data, &from.pitch) != 0) return;
    if (SDL_LockTexture(scratch, NULL, &to.data, &to.pitch) == 0) {
        resample_quad(from, quad, to);
        SDL_UnlockTexture(scratch);
    }
    SDL_UnlockTexture(handle);

    SDL_BlendMode mode;
    SDL_GetTextureBlendMode(handle, &mode);
    SDL_SetTextureBlendMode(scratch, mode);
    set_tint(scratch, quad->color);
    SDL_RenderCopy(screen->renderer, scratch, NULL,
                   &(SDL_Rect){0, 0, to.size.width, to.size.height});
}

// The pixel at which an edge falls, by the rule that graphics cards follow. Rounding each edge, not
// each size, is what keeps neighbouring tiles together at any zoom.
static int edge_pixel(float position)
{
    return (int)ceilf(position - 0.5F);
}

// The software renderer copies rectangles far faster than it fills triangles.
static void blit(Screen *screen, const Region *region, const Quad *quad)
{
    SDL_Texture *handle = ready_handle(region->texture, screen->blend);
    if (!handle) return;
    Rect rect = quad->rect;
    bool plain = quad->degrees == 0 && !quad->flip_x && !quad->flip_y &&
                 rect.w == (float)region->w && rect.h == (float)region->h;
    float reach = fmaxf(fabsf(rect.x), fabsf(rect.y));
    if (reach > LIMIT_IMAGE_SIDE || (!plain && fmaxf(rect.w, rect.h) > LARGEST_SOFTWARE_QUAD)) {
        blit_resampled(screen, handle, region, quad);
        return;
    }

    float left = quad->pivot.x + rect.x, top = quad->pivot.y + rect.y;
    SDL_Rect from = {region->x, region->y, region->w, region->h};
    SDL_Rect to = {edge_pixel(left), edge_pixel(top), 0, 0};
    to.w = edge_pixel(left + rect.w) - to.x;
    to.h = edge_pixel(top + rect.h) - to.y;
    if (to.w <= 0 || to.h <= 0) return;
    SDL_Point pivot = {edge_pixel(quad->pivot.x) - to.x, edge_pixel(quad->pivot.y) - to.y};
    int flip = (quad->flip_x ? SDL_FLIP_HORIZONTAL : 0) | (quad->flip_y ? SDL_FLIP_VERTICAL : 0);
    set_tint(handle, quad->color);
    SDL_RenderCopyEx(screen->renderer, handle, &from, &to, fmodf(quad->degrees, 360), &pivot,
                     (SDL_RendererFlip)flip);
}

static inline void join_batch(Screen *screen, Texture *texture, Blend blend)
{
    if (texture == screen->texture && blend == screen->blend && screen->quad_count < BATCH_QUADS)
        return;
    end_batch(screen);
    screen->texture = texture;
    screen->blend = blend;
    screen->batch_count++;
}

void screen_draw(Screen *screen, const Region *region, const Quad *quad, Blend blend)
{
    join_batch(screen, region->texture, blend);
    if (!screen->software) {
        Rotation by = quad->degrees == 0 ? (Rotation){1, 0} : rotation_from_degrees(quad->degrees);
        add_corners(screen, quad->pivot, quad->rect, by, quad->color);
        find_texture_points(region, quad->flip_x, quad->flip_y,
                            screen->texture_points[screen->quad_count]);
    } else if (screen->target != TARGET_NOWHERE) {
        blit(screen, region, quad);
    }
    screen->quad_count++;
}

static inline Quad quad_in_block(const QuadBlock *block, size_t i)
{
    return (Quad){.pivot = {block->pivot_x[i], block->pivot_y[i]},
                  .rect = {block->left[i], block->top[i], block->width[i], block->height[i]},
                  .degrees = block->degrees[i],
                  .color = block->color[i],
                  .flip_x = block->flips[i] & QUAD_FLIP_X,
                  .flip_y = block->flips[i] & QUAD_FLIP_Y};
}

VECTORISED static void add_block_vertices(Screen *screen, const QuadBlock *block, Blend blend)
{
    const Region *region = NULL;
    int32_t flips = 0;
    float points[8] = {0};
    for (size_t i = 0; i < block->count; i++) {
        if (!block->in_view[i]) continue;
        Quad quad = quad_in_block(block, i);
        if (!region || block->region[i] != region || block->flips[i] != flips) {
            region = block->region[i];
            flips = block->flips[i];
            find_texture_points(region, quad.flip_x, quad.flip_y, points);
        }
        join_batch(screen, region->texture, blend);
        add_corners(screen, quad.pivot, quad.rect, (Rotation){block->cos[i], block->sin[i]},
                    quad.color);
        memcpy(screen->texture_points[screen->quad_count++], points, sizeof points);
    }
}

void screen_draw_block(Screen *screen, const QuadBlock *block, Blend blend)
{
    if (!screen->software) add_block_vertices(screen, block, blend);
    for (size_t i = 0; screen->software && i < block->count; i++) {
        Quad quad = quad_in_block(block, i);
        if (block->in_view[i]) screen_draw(screen, block->region[i], &quad, blend);
    }
}

static void clear(Screen *screen, Color color)
{
    SDL_SetRenderDrawColor(screen->renderer, color.r, color.g, color.b, 255);
    SDL_RenderClear(screen->renderer);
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
    screen->through_canvas = size.width != screen->box.w || size.height != screen->box.h;

    clear(screen, (Color){0});
    if (screen->through_canvas) {
        SDL_SetRenderTarget(screen->renderer, sized_canvas(screen, &screen->window_canvas, size,
                                                           SDL_TEXTUREACCESS_TARGET));
        clear(screen, clear_color);
    } else {
        // Clearing ignores the viewport, and would paint over the bars.
        SDL_RenderSetViewport(screen->renderer, &screen->box);
        SDL_SetRenderDrawColor(screen->renderer, clear_color.r, clear_color.g, clear_color.b, 255);
        SDL_RenderFillRect(screen->renderer, NULL);
    }
    SDL_RenderSetScale(screen->renderer, (float)screen->density, (float)screen->density);
}

static void end_in_window(Screen *screen)
{
    SDL_SetRenderTarget(screen->renderer, NULL);
    SDL_RenderSetScale(screen->renderer, 1, 1);
    SDL_RenderSetViewport(screen->renderer, NULL);
    SDL_Texture *canvas = screen->window_canvas.handle;
    if (screen->through_canvas && canvas) {
        bool shrinks = screen->box.w < screen->window_canvas.size.width && !screen->software;
        SDL_SetTextureScaleMode(canvas, shrinks ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
        SDL_RenderCopy(screen->renderer, canvas, NULL, &screen->box);
    }
    SDL_RenderFlush(screen->renderer);
}

void screen_begin(Screen *screen, Target target, Color clear_color)
{
    screen->target = target;
    screen->density = 1;
    screen->batch_count = 0;
    if (target == TARGET_WINDOW) begin_in_window(screen, clear_color);
    if (target == TARGET_CAPTURE) {
        SDL_SetRenderTarget(screen->renderer,
                            sized_canvas(screen, &screen->capture_canvas, screen->resolution,
                                         SDL_TEXTUREACCESS_TARGET));
        clear(screen, clear_color);
    }
}

int screen_end(Screen *screen)
{
    end_batch(screen);
    if (screen->target == TARGET_WINDOW) end_in_window(screen);
    if (screen->target == TARGET_CAPTURE) SDL_SetRenderTarget(screen->renderer, NULL);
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
    bool saved = picture && screen->capture_canvas.handle &&
                 SDL_SetRenderTarget(screen->renderer, screen->capture_canvas.handle) == 0 &&
                 SDL_RenderReadPixels(screen->renderer, NULL, SDL_PIXELFORMAT_RGBA32,
                                      picture->pixels, picture->pitch) == 0 &&
                 IMG_SavePNG_RW(picture, SDL_RWFromFP(file, SDL_FALSE), true) == 0;
    if (!saved) error_set(error, "cannot save the screenshot %s: %s", path, SDL_GetError());
    SDL_SetRenderTarget(screen->renderer, NULL);
    SDL_FreeSurface(picture);
    return file_finish(file, path, error) && saved;
}
