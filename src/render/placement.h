// Where a request lands on the screen.
//
// Classic games were drawn with each rectangle cut to whole pixels before zoom, in single
// precision. The arithmetic here keeps that order, so that they land on the same pixels.
#pragma once

#include "render/renderer.h"

// How one layer's coordinates map to the game's pixels: the camera's matrix, taken apart.
typedef struct {
    Rect bounds;
    Vec2 eye;
    float pixels_per_unit;
    Vec2 centre; // Where the eye lands, before the lens.
    Vec2 lens_x, lens_y, lens_origin;
    float zoom, rotation;
    bool subpixel;
} View;

View view_of_layer(const Config *config, const Camera *camera, Layer layer);

// For a layer with no camera.
Vec2 place_point(const View *view, Vec2 position);

// Sprites are placed a block at a time, with an array for each field, so that the processor works
// on several at once.
typedef struct {
    float x[QUAD_BLOCK], y[QUAD_BLOCK], degrees[QUAD_BLOCK];
    float width[QUAD_BLOCK], height[QUAD_BLOCK]; // In pixels, before zoom. Negative flips.
    float pivot_x[QUAD_BLOCK], pivot_y[QUAD_BLOCK];
    QuadBlock quads; // Its count, regions and colours are filled along with the above.
} SpriteBlock;

static inline void sprite_block_add(SpriteBlock *block, const DrawRequest *request)
{
    const SpriteDraw *sprite = &request->sprite;
    const Region *region = &sprite->image->region;
    size_t i = block->quads.count++;
    block->x[i] = request->position.x;
    block->y[i] = request->position.y;
    block->degrees[i] = sprite->degrees;
    block->width[i] = (float)region->w * sprite->scale.x;
    block->height[i] = (float)region->h * sprite->scale.y;
    block->pivot_x[i] = sprite->pivot.x;
    block->pivot_y[i] = sprite->pivot.y;
    block->quads.region[i] = region;
    block->quads.color[i] = request->color;
}

// Fills the block with a request's particles from `first` on, as many as fit.
void sprite_block_of_particles(SpriteBlock *block, const DrawQueue *queue,
                               const ParticleDraw *particles, size_t first);

// Works out the rest of the block's quads. One that is not finite is never in view.
void place_sprites(const View *view, SpriteBlock *block);
