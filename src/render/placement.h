// Where a request lands on the screen.
//
// Classic games were drawn with each rectangle cut to whole pixels before zoom, in single
// precision. The arithmetic here keeps that order, so that they land on the same pixels.
#pragma once

#include "render/renderer.h"

// Where the top left of text goes.
Vec2 place_point(const View *view, Vec2 position);

// Sprites are placed a block at a time, with an array for each field, so that the processor works
// on several at once.
typedef struct {
    float x[QUAD_BLOCK], y[QUAD_BLOCK], degrees[QUAD_BLOCK];
    float width[QUAD_BLOCK], height[QUAD_BLOCK]; // In pixels, before zoom. Negative flips.
    float pivot_x[QUAD_BLOCK], pivot_y[QUAD_BLOCK];
    QuadBlock quads; // Its count, regions and colours are filled along with the above.
} SpriteBlock;

// Leaves the block's count to the caller.
static inline void sprite_block_set(SpriteBlock *block, size_t i, const DrawRequest *request)
{
    const SpriteDraw *sprite = &request->sprite;
    const Region *region = &sprite->image->region;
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

// Gives a sprite that has been set its style, which must outlast the block.
static inline void sprite_block_style(SpriteBlock *block, size_t i, const View *view,
                                      const DrawRequest *request, const SpriteStyle *style)
{
    Vec2 size = region_size(&style->region);
    block->x[i] += view->eye.x * (1 - style->parallax.x);
    block->y[i] += view->eye.y * (1 - style->parallax.y);
    block->width[i] = size.x * request->sprite.scale.x;
    block->height[i] = size.y * request->sprite.scale.y;
    block->quads.region[i] = &style->region;
}

// Fills the block with a request's particles from `first` on, as many as fit.
void sprite_block_of_particles(SpriteBlock *block, const DrawQueue *queue,
                               const ParticleDraw *particles, size_t first);

// Works out the rest of the block's quads. One that is not finite is never in view.
void place_sprites(const View *view, SpriteBlock *block);
