#include "render/renderer.h"

#include "particle_drawing.h"
#include "placement.h"

void renderer_init(Renderer *renderer, Screen *screen, const Vfs *vfs, const Config *config)
{
    *renderer = (Renderer){
        .screen = screen,
        .config = config,
        .images = images_create(screen, vfs),
        .fonts = fonts_create(screen, vfs, config->smooth_text),
        .queue.limit = vfs_limits(vfs)->draws,
        .camera.zoom = config->zoom,
    };
}

void renderer_free(Renderer *renderer)
{
    free(renderer->stretches);
    history_free(&renderer->history);
    draw_queue_free(&renderer->queue);
    fonts_destroy(renderer->fonts);
    images_destroy(renderer->images);
}

// Draws the sprites that have been gathered, and empties the block.
static void draw_sprites(Renderer *renderer, const View *view, SpriteBlock *block)
{
    if (block->quads.count == 0) return;
    place_sprites(view, block);
    screen_draw_block(renderer->screen, &block->quads, BLEND_ALPHA);
    block->quads.count = 0;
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

static void draw_request(Renderer *renderer, const View *view, const DrawRequest *request,
                         SpriteBlock *block)
{
    Label label;
    switch (request->kind) {
    case DRAW_SPRITE:
        sprite_block_add(block, request);
        if (block->quads.count == QUAD_BLOCK) draw_sprites(renderer, view, block);
        break;
    case DRAW_PARTICLES:
        draw_sprites(renderer, view, block);
        draw_particles(renderer, view, &request->particles);
        break;
    case DRAW_TEXT:
        label = draw_queue_label(&renderer->queue, &request->text);
        fonts_draw(renderer->fonts, &label, place_point(view, request->position), request->color,
                   view->bounds);
        break;
    case DRAW_PIXEL: draw_pixel(renderer, view, request); break;
    }
}

// In the game's pixels: a move of more than this in one update is a teleport.
static float longest_smooth_move(const Renderer *renderer)
{
    Size size = renderer->config->resolution;
    return (float)MIN(size.width, size.height) / 3;
}

static void draw_layer(Renderer *renderer, const Camera *camera, Layer layer, float fraction)
{
    View view = view_of_layer(renderer->config, camera, layer);
    float jump = longest_smooth_move(renderer) / (view.zoom * view.pixels_per_unit);
    const DrawLayer *requests = &renderer->queue.layers[layer];
    SpriteBlock block;
    block.quads.count = 0;
    for (size_t place = 0; place < requests->requests.count; place++) {
        size_t index = draw_layer_index(requests, place);
        const DrawRequest *request = &requests->requests.items[index];
        DrawRequest between;
        if (fraction < 1 && request->kind == DRAW_SPRITE) {
            between =
                history_sprite(&renderer->history, &renderer->queue, layer, index, fraction, jump);
            request = &between;
        }
        if (request->color.a) draw_request(renderer, &view, request, &block);
    }
    draw_sprites(renderer, &view, &block);
}

int renderer_draw_between(Renderer *renderer, Target target, float fraction)
{
    Camera camera = renderer->camera;
    if (fraction < 1) {
        history_match(&renderer->history, &renderer->queue);
        camera =
            history_camera(&renderer->history, camera, fraction, longest_smooth_move(renderer));
    }
    draw_queue_sort(&renderer->queue);
    screen_begin(renderer->screen, target, renderer->config->clear_color);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        draw_layer(renderer, &camera, layer, fraction);
    return screen_end(renderer->screen);
}

int renderer_draw(Renderer *renderer, Target target)
{
    return renderer_draw_between(renderer, target, 1);
}
