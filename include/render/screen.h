// Where pixels end up: the window, or an image in memory. Nothing else calls SDL's renderer.
//
// Everything is a quad in the game's pixels. Consecutive quads from one texture are sent
// as one batch. A window larger than the game is drawn at a whole multiple of the game's
// resolution and then fitted, so that edges stay sharp and tiles have no seams.
#pragma once

#include "platform/window.h"
#include "render/texels.h"

typedef struct Screen Screen;
typedef struct Texture Texture;

// A rectangle of a texture, in texels.
typedef struct {
    Texture *texture;
    int x, y, w, h;
    bool crowded;    // Other pictures touch it, as in a sheet, and must not bleed in.
    bool transposed; // Mirrored in the diagonal from its top left, before any other flip.
} Region;

// As it is drawn at scale 1.
static inline Vec2 region_size(const Region *region)
{
    Vec2 size = {(float)region->w, (float)region->h};
    return region->transposed ? (Vec2){size.y, size.x} : size;
}

typedef enum { BLEND_ALPHA, BLEND_ADD, BLEND_MULTIPLY } Blend;

extern const char *const BLEND_NAMES[]; // As games spell them. Ends with NULL.

typedef struct {
    Vec2 pivot;
    Rect rect;     // Relative to the pivot, before rotation.
    float degrees; // About the pivot.
    Color color;
    bool flip_x, flip_y;
} Quad;

enum { QUAD_BLOCK = 128, QUAD_FLIP_X = 1, QUAD_FLIP_Y = 2 };

// Up to QUAD_BLOCK quads, with an array for each field.
typedef struct {
    float pivot_x[QUAD_BLOCK], pivot_y[QUAD_BLOCK];
    float left[QUAD_BLOCK], top[QUAD_BLOCK], width[QUAD_BLOCK], height[QUAD_BLOCK];
    float degrees[QUAD_BLOCK], cos[QUAD_BLOCK], sin[QUAD_BLOCK];
    int32_t flips[QUAD_BLOCK];
    int32_t in_view[QUAD_BLOCK]; // The others are not drawn.
    Color color[QUAD_BLOCK];
    const Region *region[QUAD_BLOCK];
    size_t count;
} QuadBlock;

typedef enum {
    TARGET_WINDOW,
    TARGET_CAPTURE, // At the game's resolution, for screen_save_capture.
    TARGET_NOWHERE, // Batches are counted and dropped.
    TARGET_TEXTURE, // Only through screen_begin_texture.
} Target;

// With `window` NULL there is no TARGET_WINDOW. Falls back on the software renderer.
Screen *screen_open(Window *window, Size resolution, bool vsync, Error *error);
void screen_close(Screen *screen); // Accepts NULL. Destroy the textures first.

// For pixel art: draws at the game's resolution, and enlarges that only by whole multiples.
void screen_set_integer_scale(Screen *screen, bool whole);
// From now on, what is drawn to a texture is batched and counted, but makes no pixels. Canvases
// then stay blank, so this is only for a screen that will never be shown or captured.
void screen_mark_unseen(Screen *screen);
// For decoding images.
void screen_set_workers(Screen *screen, Workers *workers);

// These three only for a screen with a window.
Letterbox screen_letterbox(Screen *screen);
Size screen_match_window(Screen *screen);      // Makes its pixels the resolution, and returns that.
int screen_refresh_rate(const Screen *screen); // In hertz.
int screen_largest_texture(const Screen *screen);

void screen_begin(Screen *screen, Target target, Color clear_color);
// Begins on one from texture_create_target, over what it has unless `clear_color` is given. While
// it is being drawn to, quads of the texture itself are left out.
void screen_begin_texture(Screen *screen, Texture *texture, const Color *clear_color);
// Real pixels along one of the game's, between screen_begin and screen_end.
int screen_density(const Screen *screen);
void screen_draw(Screen *screen, const Region *region, const Quad *quad, Blend blend);
void screen_draw_block(Screen *screen, const QuadBlock *block, Blend blend);
// Puts the region's top left, top right, bottom right and bottom left at the corners of any
// parallelogram. Two that share corners have neither gap nor overlap.
void screen_draw_corners(Screen *screen, const Region *region, const Vec2 corners[4], Color color,
                         Blend blend);
// A convex quad with no texture, shaded from corner to corner. For a triangle, repeat the last.
void screen_fill(Screen *screen, const Vec2 corners[4], const Color colors[4], Blend blend);
// Keeps what follows inside a rectangle, or with NULL lets it go anywhere.
void screen_clip(Screen *screen, const Rect *clip);
// Returns how many batches were drawn.
int screen_end(Screen *screen);

// Shows what was drawn to TARGET_WINDOW. With vsync this waits for the display.
void screen_present(Screen *screen);
// Writes what was drawn to TARGET_CAPTURE as a PNG file.
bool screen_save_capture(Screen *screen, const char *path, Error *error);

// A texture takes no memory on the device, and no time, until it is first drawn for real.
Texture *texture_create(Screen *screen, Size size);
// One to draw to, transparent at first.
Texture *texture_create_target(Screen *screen, Size size);
void texture_destroy(Texture *texture); // Accepts NULL.
// The same texels, with linear or nearest filtering. A new texture is the one with nearest, and the
// other goes when that is destroyed.
Texture *texture_filtered(Texture *texture, bool smooth);
// Exchanges the texels of two targets of one size.
void texture_swap(Texture *a, Texture *b);
void texture_write(Texture *texture, Texels texels); // Takes them over.
// Frees the pixels that were written at this place, if they are still waiting for a first draw.
void texture_cancel_write(Texture *texture, int x, int y);
