#include "internal.h"

// In texels: how far inside a crowded region its edges are sampled, so that rounding cannot reach a
// neighbour.
#define NEAREST_MARGIN (1.0F / 32)

const char *const BLEND_NAMES[] = {
    [BLEND_ALPHA] = "alpha", [BLEND_ADD] = "additive", [BLEND_MULTIPLY] = "multiply", NULL};

void screen_flush(Screen *screen)
{
    if (screen->quad_count && screen->target != TARGET_NOWHERE &&
        screen->texture->storage != screen->drawn_to && !SDL_RectEmpty(&screen->clip)) {
        for (int i = 0; i < screen->quad_count && batch_is_premultiplied(screen); i++)
            for (int k = 0; k < 4; k++)
                screen->colors[i][k] = color_premultiplied(screen->colors[i][k]);
        (screen->software ? software_draw_batch : hardware_draw_batch)(screen);
    }
    screen->quad_count = 0;
}

void screen_end_batch(Screen *screen)
{
    screen_flush(screen);
    screen->texture = NULL;
}

static inline void join_batch(Screen *screen, Texture *texture, Blend blend)
{
    if (texture == screen->texture && blend == screen->blend && screen->quad_count < BATCH_QUADS)
        return;
    screen_end_batch(screen);
    screen->texture = texture;
    screen->blend = blend;
    screen->batch_count++;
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
    if (region->crowded) {
        u0 += NEAREST_MARGIN * texel.x;
        u1 -= NEAREST_MARGIN * texel.x;
        v0 += NEAREST_MARGIN * texel.y;
        v1 -= NEAREST_MARGIN * texel.y;
    }
    if (region->transposed) {
        points[1] = points[7] = flip_x ? v1 : v0;
        points[3] = points[5] = flip_x ? v0 : v1;
        points[0] = points[2] = flip_y ? u1 : u0;
        points[4] = points[6] = flip_y ? u0 : u1;
        return;
    }
    points[0] = points[6] = flip_x ? u1 : u0;
    points[2] = points[4] = flip_x ? u0 : u1;
    points[1] = points[3] = flip_y ? v1 : v0;
    points[5] = points[7] = flip_y ? v0 : v1;
}

static bool are_finite(const Vec2 corners[4])
{
    float sum = 0;
    for (int i = 0; i < 4; i++)
        sum += corners[i].x + corners[i].y;
    return isfinite(sum);
}

// Returns the quad's texture points, for the caller to fill in.
static float *add_vertices(Screen *screen, Texture *texture, const Vec2 corners[4],
                           const Color colors[4], Blend blend)
{
    join_batch(screen, texture, blend);
    memcpy(screen->positions[screen->quad_count], corners, sizeof *screen->positions);
    memcpy(screen->colors[screen->quad_count], colors, sizeof *screen->colors);
    return screen->texture_points[screen->quad_count++];
}

void screen_fill(Screen *screen, const Vec2 corners[4], const Color colors[4], Blend blend)
{
    if (!are_finite(corners)) return;
    memset(add_vertices(screen, &screen->solid, corners, colors, blend), 0,
           sizeof *screen->texture_points);
}

static inline bool would_bleed(const Region *region)
{
    return region->crowded && region->texture->smooth;
}

// Exact at both ends.
static Vec2 along(Vec2 from, Vec2 to, float fraction)
{
    return (Vec2){from.x * (1 - fraction) + to.x * fraction,
                  from.y * (1 - fraction) + to.y * fraction};
}

// Linear filtering reads half a texel beyond what it draws. So the outer half texel of a crowded
// region is drawn apart, stretched from the centres of its outermost texels.
static void add_with_rim(Screen *screen, const Region *region, const Vec2 corners[4], Color color,
                         Blend blend)
{
    Vec2 texel = region->texture->texel, size = {(float)region->w, (float)region->h};
    const float across[4] = {0, 0.5F / size.x, 1 - 0.5F / size.x, 1};
    const float down[4] = {0, 0.5F / size.y, 1 - 0.5F / size.y, 1};
    Vec2 top_right = corners[region->transposed ? 3 : 1];
    Vec2 bottom_left = corners[region->transposed ? 1 : 3];
    const Color colors[4] = {color, color, color, color};
    for (int cell = 0; cell < 9; cell++) {
        Vec2 places[4], points[4];
        for (int k = 0; k < 4; k++) {
            int column = cell % 3 + (k == 1 || k == 2), row = cell / 3 + (k >= 2);
            places[k] = along(along(corners[0], top_right, across[column]),
                              along(bottom_left, corners[2], across[column]), down[row]);
            points[k] = (Vec2){((float)region->x + (column < 2 ? 0.5F : size.x - 0.5F)) * texel.x,
                               ((float)region->y + (row < 2 ? 0.5F : size.y - 0.5F)) * texel.y};
        }
        memcpy(add_vertices(screen, region->texture, places, colors, blend), points, sizeof points);
    }
}

// Whether the corners put each texel on one pixel, with no turn or flip.
static bool is_plain(const Region *region, const Vec2 corners[4])
{
    Vec2 low = corners[0], high = corners[2];
    return low.y == corners[1].y && low.x == corners[3].x && !region->texture->smooth &&
           fabsf(low.x) + fabsf(low.y) < 1e6F && fabsf(high.x - low.x - (float)region->w) < 0.01F &&
           fabsf(high.y - low.y - (float)region->h) < 0.01F &&
           edge_pixel(high.x) - edge_pixel(low.x) == region->w &&
           edge_pixel(high.y) - edge_pixel(low.y) == region->h;
}

void screen_draw_corners(Screen *screen, const Region *region, const Vec2 corners[4], Color color,
                         Blend blend)
{
    if (!are_finite(corners)) return;
    if (would_bleed(region)) {
        add_with_rim(screen, region, corners, color, blend);
    } else if (screen->software && !region->transposed && is_plain(region, corners)) {
        Quad quad = {.pivot = {(float)edge_pixel(corners[0].x), (float)edge_pixel(corners[0].y)},
                     .rect = {0, 0, (float)region->w, (float)region->h},
                     .color = color};
        screen_draw(screen, region, &quad, blend);
    } else {
        const Color colors[4] = {color, color, color, color};
        find_texture_points(region, false, false,
                            add_vertices(screen, region->texture, corners, colors, blend));
    }
}

static void add_quad(Screen *screen, const Region *region, const Quad *quad)
{
    Rotation by = quad->degrees == 0 ? (Rotation){1, 0} : rotation_from_degrees(quad->degrees);
    add_corners(screen, quad->pivot, quad->rect, by, quad->color);
    if (!would_bleed(region)) {
        find_texture_points(region, quad->flip_x, quad->flip_y,
                            screen->texture_points[screen->quad_count++]);
        return;
    }
    Vec2 upright[4], flipped[4];
    memcpy(upright, screen->positions[screen->quad_count], sizeof upright);
    for (int i = 0; i < 4; i++)
        flipped[i] = upright[i ^ (quad->flip_x ? 1 : 0) ^ (quad->flip_y ? 3 : 0)];
    add_with_rim(screen, region, flipped, quad->color, screen->blend);
}

void screen_draw(Screen *screen, const Region *region, const Quad *quad, Blend blend)
{
    join_batch(screen, region->texture, blend);
    if (!screen->software ||
        (screen->target != TARGET_NOWHERE && !software_copy(screen, region, quad)))
        add_quad(screen, region, quad);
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

static void draw_from_block(Screen *screen, const QuadBlock *block, size_t i, Blend blend)
{
    Quad quad = quad_in_block(block, i);
    screen_draw(screen, block->region[i], &quad, blend);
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
            if (would_bleed(block->region[i])) {
                draw_from_block(screen, block, i, blend);
                continue;
            }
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
    for (size_t i = 0; screen->software && i < block->count; i++)
        if (block->in_view[i]) draw_from_block(screen, block, i, blend);
}
