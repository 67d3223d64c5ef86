#include "render/renderer.h"

#include "placement.h"

void renderer_init(Renderer *renderer, Screen *screen, const Vfs *vfs, const Config *config)
{
    *renderer = (Renderer){
        .screen = screen,
        .config = config,
        .images = images_create(screen, vfs),
        .fonts = fonts_create(screen, vfs, config->smooth_text),
        .camera.zoom = config->zoom,
    };
}

void renderer_free(Renderer *renderer)
{
    history_free(&renderer->history);
    draw_queue_free(&renderer->queue);
    fonts_destroy(renderer->fonts);
    images_destroy(renderer->images);
}

static bool text_in_view(Renderer *renderer, const View *view, const DrawRequest *request)
{
    Vec2 origin = place_point(view, request->position);
    Rect area = {origin.x, origin.y, 0, 0};
    if (rect_touches(area, view->bounds)) return true; // Most text needs no measuring.
    Label label = draw_queue_label(&renderer->queue, &request->text);
    Vec2 size = fonts_measure(renderer->fonts, &label);
    return rect_touches((Rect){origin.x, origin.y, size.x, size.y}, view->bounds);
}

static bool place_particle(const View *view, const Image *image, const ParticleColumns *columns,
                           size_t i, Quad *quad)
{
    float scale = columns->scale[i];
    SpriteDraw sprite = {image, {scale, scale}, {0.5F, 0.5F}, columns->degrees[i]};
    return place_sprite(view, &sprite, (Vec2){columns->x[i], columns->y[i]}, columns->color[i],
                        quad);
}

static bool particles_in_view(const Renderer *renderer, const View *view,
                              const ParticleDraw *particles)
{
    ParticleColumns columns = draw_queue_particles(&renderer->queue, particles);
    Quad quad;
    for (size_t i = 0; i < particles->count; i++)
        if (place_particle(view, particles->image, &columns, i, &quad)) return true;
    return false;
}

static void draw_particles(Renderer *renderer, const View *view, const ParticleDraw *particles)
{
    ParticleColumns columns = draw_queue_particles(&renderer->queue, particles);
    Quad quad;
    for (size_t i = 0; i < particles->count; i++)
        if (place_particle(view, particles->image, &columns, i, &quad))
            screen_draw(renderer->screen, &particles->image->region, &quad, particles->blend);
}

View renderer_view(const Renderer *renderer, Layer layer)
{
    return view_of_layer(renderer->config, &renderer->camera, layer);
}

bool renderer_in_view(Renderer *renderer, const View *view, const DrawRequest *request)
{
    Quad quad;
    switch (request->kind) {
    case DRAW_SPRITE:
        return place_sprite(view, &request->sprite, request->position, request->color, &quad);
    case DRAW_TEXT: return text_in_view(renderer, view, request);
    case DRAW_PARTICLES: return particles_in_view(renderer, view, &request->particles);
    case DRAW_PIXEL: return place_pixel(view, request->position, request->color, &quad);
    }
    return false;
}

static void draw_request(Renderer *renderer, const View *view, const DrawRequest *request)
{
    Quad quad;
    Label label;
    switch (request->kind) {
    case DRAW_SPRITE:
        if (place_sprite(view, &request->sprite, request->position, request->color, &quad))
            screen_draw(renderer->screen, &request->sprite.image->region, &quad, BLEND_ALPHA);
        break;
    case DRAW_TEXT:
        label = draw_queue_label(&renderer->queue, &request->text);
        fonts_draw(renderer->fonts, &label, place_point(view, request->position), request->color,
                   view->bounds);
        break;
    case DRAW_PARTICLES: draw_particles(renderer, view, &request->particles); break;
    case DRAW_PIXEL:
        if (place_pixel(view, request->position, request->color, &quad)) {
            Region texel = images_white(renderer->images)->region;
            texel.w = texel.h = 1;
            screen_draw(renderer->screen, &texel, &quad, BLEND_ALPHA);
        }
        break;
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
    for (size_t place = 0; place < requests->requests.count; place++) {
        size_t index = draw_layer_index(requests, place);
        const DrawRequest *request = &requests->requests.items[index];
        DrawRequest between;
        if (fraction < 1 && request->kind == DRAW_SPRITE) {
            between =
                history_sprite(&renderer->history, &renderer->queue, layer, index, fraction, jump);
            request = &between;
        }
        if (request->color.a) draw_request(renderer, &view, request);
    }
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
