#include "painter.h"

#include "particle_drawing.h"
#include "placement.h"

typedef struct {
    Renderer *renderer;
    const DrawQueue *queue;
    View view;
    DrawData clip;
    Blend blend; // Of the sprites that have been gathered.
    SpriteBlock sprites;
} Painter;

// Draws the sprites that have been gathered, and empties the block.
static void draw_sprites(Painter *painter)
{
    if (painter->sprites.quads.count == 0) return;
    place_sprites(&painter->view, &painter->sprites);
    screen_draw_block(painter->renderer->screen, &painter->sprites.quads, painter->blend);
    painter->sprites.quads.count = 0;
}

static inline void gather_sprite(Painter *painter, const DrawRequest *request)
{
    const SpriteStyle *style =
        request->sprite.style ? draw_queue_data(painter->queue, request->sprite.style) : NULL;
    Blend blend = style ? style->blend : BLEND_ALPHA;
    if (blend != painter->blend) {
        draw_sprites(painter);
        painter->blend = blend;
    }
    size_t i = painter->sprites.quads.count++;
    sprite_block_set(&painter->sprites, i, request);
    if (style) sprite_block_style(&painter->sprites, i, &painter->view, request, style);
    if (painter->sprites.quads.count == QUAD_BLOCK) draw_sprites(painter);
}

// The same for a run of sprites with no style or clip, which is most of what games draw. Returns
// the place at which it stopped.
static size_t gather_plain_sprites(Painter *painter, DrawLayer layer, size_t place, size_t end)
{
    size_t count = painter->sprites.quads.count;
    for (end = MIN(end, place + QUAD_BLOCK - 1 - count); place < end; place++) {
        const DrawRequest *request = draw_layer_at(&layer, place);
        if (request->kind != DRAW_SPRITE || request->clip || request->sprite.style) break;
        if (request->color.a) sprite_block_set(&painter->sprites, count++, request);
    }
    painter->sprites.quads.count = count;
    return place;
}

static void draw_pixel(Renderer *renderer, const View *view, const DrawRequest *request)
{
    Vec2 corner = {truncf(request->position.x), truncf(request->position.y)};
    if (!rect_touches((Rect){corner.x, corner.y, 1, 1}, view->bounds)) return;
    Region texel = images_white(renderer->images)->region;
    texel.w = texel.h = 1;
    Quad quad = {.pivot = corner, .rect = {0, 0, 1, 1}, .color = request->color};
    screen_draw(renderer->screen, &texel, &quad, BLEND_ALPHA);
}

static void draw_other(Painter *painter, const DrawRequest *request)
{
    Renderer *renderer = painter->renderer;
    const View *view = &painter->view;
    draw_sprites(painter);
    if (request->kind == DRAW_PARTICLES) {
        draw_particles(renderer, view, &request->particles);
    } else if (request->kind == DRAW_TEXT) {
        Label label = draw_queue_label(painter->queue, &request->text);
        fonts_draw(renderer->fonts, &label, place_point(view, request->position), request->color,
                   view->bounds);
    } else if (request->kind == DRAW_PIXEL) {
        draw_pixel(renderer, view, request);
    } else {
        request->custom.methods->draw(renderer, view, request,
                                      draw_queue_data(painter->queue, request->custom.data));
    }
}

static void change_clip(Painter *painter, DrawData clip)
{
    draw_sprites(painter);
    painter->clip = clip;
    screen_clip(painter->renderer->screen, clip ? draw_queue_data(painter->queue, clip) : NULL);
}

void paint_layer(Renderer *renderer, const Shot *shot, Layer layer, size_t first, size_t end)
{
    if (first == end) return;
    Painter painter; // Too large to zero.
    painter.renderer = renderer;
    painter.queue = shot->queue;
    painter.view = view_through(layer_has_camera(layer) ? &shot->camera : NULL, shot->size,
                                renderer->config->subpixel);
    painter.clip = 0;
    painter.blend = BLEND_ALPHA;
    painter.sprites.quads.count = 0;

    float jump =
        longest_smooth_move(shot->size) / (painter.view.zoom * painter.view.pixels_per_unit);
    bool moves = shot->fraction < 1 && layer < COUNT_OF(renderer->history.layers);
    const DrawLayer *requests = &shot->queue->layers[layer];
    for (size_t place = first; place < end; place++) {
        if (!moves && !painter.clip && painter.blend == BLEND_ALPHA)
            place = gather_plain_sprites(&painter, *requests, place, end - 1);
        size_t index = draw_layer_index(requests, place);
        const DrawRequest *request = &requests->requests.items[index];
        if (!request->color.a) continue;
        DrawRequest between;
        if (moves) {
            between =
                history_sprite(&renderer->history, shot->queue, layer, index, shot->fraction, jump);
            request = &between;
        }
        if (request->clip != painter.clip) change_clip(&painter, request->clip);
        if (request->kind == DRAW_SPRITE)
            gather_sprite(&painter, request);
        else
            draw_other(&painter, request);
    }
    change_clip(&painter, 0);
}
