// What the parts of the screen share. screen.c has the targets, texture.c the textures, batch.c
// turns quads into vertices, and hardware.c or software.c draws those.
//
// Images are kept with straight alpha, as classic games blend them. Linear filtering and
// multiplying need colours that are premultiplied by alpha, which is also what drawing leaves in a
// transparent target.
#pragma once

#include <SDL.h>

#include "base/array.h"
#include "gl_shortcut.h"
#include "raster.h"

enum { BATCH_QUADS = 4096 }; // Small enough for the vertices to stay in the processor's cache.

struct Texture {
    Screen *screen;
    Size size;
    Vec2 texel; // The size of one, in texture coordinates.
    bool smooth, is_target;
    Texture *storage; // Itself, unless it is `smooth`. The fields below are used only in that.

    Texture *smoothed;
    SDL_Texture *handle;
    ARRAY(Texels) uploads;
    // Made when first needed: with a graphics card, of an image; without one, of a target.
    SDL_Texture *premultiplied;
    uint32_t *readable;
    bool copy_is_fresh;
};

// A texture of the screen's own, which is made again when another size is wanted.
typedef struct {
    SDL_Texture *handle;
    Size size;
} Buffer;

struct Screen {
    Window *window;
    Workers *workers;      // May be NULL.
    SDL_Surface *stand_in; // What the renderer of a headless run is attached to.
    SDL_Renderer *renderer;
    GlShortcut *shortcut; // May be NULL.
    bool software, integer_scale;
    bool unseen; // See screen_mark_unseen.
    int largest_texture;
    Size resolution;
    Buffer window_buffer, capture_buffer, scratch;
    ARRAY(uint32_t) patch; // The part of the target that software.c is drawing on.
    Texture solid;         // Stands for no texture.

    Target target;
    SDL_Texture *surface;    // What is drawn on; NULL for the window itself.
    const Texture *drawn_to; // For TARGET_TEXTURE.
    Size size;               // Before density.
    int density;
    SDL_Rect box;
    bool clipped;
    SDL_Rect clip; // The whole target, unless `clipped`.
    int batch_count;

    Texture *texture; // Of the open batch, or NULL.
    Blend blend;
    int quad_count; // Whose vertices are waiting.
    float positions[BATCH_QUADS][8], texture_points[BATCH_QUADS][8];
    Color colors[BATCH_QUADS][4];
    uint16_t indices[BATCH_QUADS * 6];
};

// The pixel at which an edge falls, by the rule that graphics cards follow. Rounding each edge, not
// each size, is what keeps neighbouring tiles together at any zoom.
static inline int edge_pixel(float position)
{
    return (int)ceilf(position - 0.5F);
}

// The pixels between two corners that are also in `bounds`. There may be none.
SDL_Rect pixels_within(Vec2 low, Vec2 high, SDL_Rect bounds);

// Points SDL at the target that has been begun, with its viewport, scale and clip.
void screen_aim(Screen *screen);
// Whether the open batch is drawn with premultiplied colours.
static inline bool batch_is_premultiplied(const Screen *screen)
{
    const Texture *texture = screen->texture;
    return screen->software || texture == &screen->solid || texture->smooth || texture->is_target ||
           screen->blend == BLEND_MULTIPLY;
}

static inline Color color_premultiplied(Color color)
{
    return (Color){(uint8_t)((color.r * color.a + 127) / 255),
                   (uint8_t)((color.g * color.a + 127) / 255),
                   (uint8_t)((color.b * color.a + 127) / 255), color.a};
}

// Draws the vertices that are waiting.
void screen_flush(Screen *screen);
void screen_end_batch(Screen *screen);

SDL_Texture *buffer_sized(Screen *screen, Buffer *buffer, Size size, SDL_TextureAccess access);

// The texture as the renderer knows it, up to date. NULL if the device has no room for it.
SDL_Texture *texture_handle(Texture *texture);
// The same with premultiplied colours, and set to the texture's filter. Not for software.
SDL_Texture *texture_premultiplied_handle(Texture *texture);
// Only for software. `data` is NULL on failure, and good until the texture is next changed.
Pixels texture_pixels(Texture *texture);

void hardware_draw_batch(Screen *screen);

// The software renderer copies rectangles far faster than anything fills triangles. Returns false,
// having done nothing, for a quad that it would get wrong.
bool software_copy(Screen *screen, const Region *region, const Quad *quad);
void software_draw_batch(Screen *screen);
