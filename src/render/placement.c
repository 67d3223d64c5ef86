#include "placement.h"

#include <string.h>

// truncf for values below `limit`, in a form that vectorises. A limit of 0 leaves all as they are.
static inline float snap(float value, float limit)
{
    bool cut = fabsf(value) < limit;
    return choose(cut, (float)(int32_t)choose(cut, value, 0), value);
}

static float snap_limit(const View *view)
{
    return view->subpixel ? 0 : 1e9F;
}

Vec2 place_point(const View *view, Vec2 position)
{
    Vec2 at = point_to_vec2(affine_apply(view_matrix(view), (Point){position.x, position.y}));
    return (Vec2){snap(at.x, snap_limit(view)), snap(at.y, snap_limit(view))};
}

VECTORISED void sprite_block_of_particles(SpriteBlock *restrict block, const DrawQueue *queue,
                                          const ParticleDraw *particles, size_t first)
{
    ParticleColumns columns = draw_queue_particles(queue, particles);
    const Region *region = &particles->image->region;
    float width = (float)region->w, height = (float)region->h;
    size_t count = block->quads.count = MIN(particles->count - first, QUAD_BLOCK);
    memcpy(block->quads.color, columns.color + first, count * sizeof(Color));
    for (size_t i = 0; i < count; i++) {
        block->x[i] = columns.x[first + i];
        block->y[i] = columns.y[first + i];
        block->degrees[i] = columns.degrees[first + i];
        block->width[i] = width * columns.scale[first + i];
        block->height[i] = height * columns.scale[first + i];
        block->pivot_x[i] = block->pivot_y[i] = 0.5F;
        block->quads.region[i] = region;
    }
}

// Two rectangles are apart only if they are apart along a side of one of them. `gap` is from the
// view's centre to the quad's, and the sizes are halves. Any NaN makes this false.
static inline int touches(Vec2 gap, Vec2 half, Rotation by, Vec2 room)
{
    Vec2 turned_gap = vec2_rotate(gap, (Rotation){by.cos, -by.sin});
    float c = fabsf(by.cos), s = fabsf(by.sin);
    return (fabsf(gap.x) <= room.x + half.x * c + half.y * s) &
           (fabsf(gap.y) <= room.y + half.x * s + half.y * c) &
           (fabsf(turned_gap.x) <= half.x + room.x * c + room.y * s) &
           (fabsf(turned_gap.y) <= half.y + room.x * s + room.y * c);
}

// No branches in here: they would keep the loop from being vectorised.
VECTORISED static void place_block(View view, SpriteBlock *block)
{
    QuadBlock *quads = &block->quads;
    float limit = snap_limit(&view), zoom = view.zoom;
    Vec2 room = {view.bounds.w / 2, view.bounds.h / 2};
    for (size_t i = 0, count = quads->count; i < count; i++) {
        float w = fabsf(block->width[i]), h = fabsf(block->height[i]);
        Vec2 pivot = {block->pivot_x[i] * w, block->pivot_y[i] * h};
        float left = (block->x[i] - view.eye.x) * view.pixels_per_unit + view.centre.x - pivot.x;
        float top = (block->y[i] - view.eye.y) * view.pixels_per_unit + view.centre.y - pivot.y;
        pivot = (Vec2){snap(pivot.x, limit), snap(pivot.y, limit)};
        float x = snap(left, limit) + pivot.x, y = snap(top, limit) + pivot.y;

        Vec2 at = {x * view.lens_x.x + y * view.lens_y.x + view.lens_origin.x,
                   x * view.lens_x.y + y * view.lens_y.y + view.lens_origin.y};
        Rect rect = {-pivot.x * zoom, -pivot.y * zoom, snap(w, limit) * zoom,
                     snap(h, limit) * zoom};
        float degrees = snap(block->degrees[i], limit) - view.rotation;
        bool finite = fabsf(at.x + at.y + rect.x + rect.y + rect.w + rect.h + degrees) < INFINITY;
        Rotation by = rotation_from_moderate_degrees(choose(finite, degrees, 0));

        Vec2 half = {rect.w / 2, rect.h / 2};
        Vec2 centre = vec2_rotate((Vec2){rect.x + half.x, rect.y + half.y}, by);
        Vec2 gap = {at.x + centre.x - room.x, at.y + centre.y - room.y};
        quads->in_view[i] = finite & touches(gap, half, by, room);
        quads->flips[i] =
            (block->width[i] < 0) * QUAD_FLIP_X | (block->height[i] < 0) * QUAD_FLIP_Y;
        quads->pivot_x[i] = at.x;
        quads->pivot_y[i] = at.y;
        quads->left[i] = rect.x;
        quads->top[i] = rect.y;
        quads->width[i] = rect.w;
        quads->height[i] = rect.h;
        quads->degrees[i] = degrees;
        quads->cos[i] = by.cos;
        quads->sin[i] = by.sin;
    }
}

VECTORISED static bool any_large_angle(const SpriteBlock *block)
{
    int large = 0;
    for (size_t i = 0, count = block->quads.count; i < count; i++)
        large |= fabsf(block->degrees[i]) > MODERATE_DEGREES;
    return large;
}

void place_sprites(const View *view, SpriteBlock *block)
{
    if (any_large_angle(block))
        for (size_t i = 0; i < block->quads.count; i++)
            block->degrees[i] = fmodf(block->degrees[i], 360);
    place_block(*view, block);
}
