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

bool renderer_in_view(Renderer *renderer, Layer layer, const DrawRequest *request)
{
    View view = view_of_layer(renderer, layer);
    Quad quad;
    switch (request->kind) {
    case DRAW_SPRITE:
        return place_sprite(&view, &request->sprite, request->position, request->color, &quad);
    case DRAW_TEXT: return text_in_view(renderer, &view, request);
    case DRAW_PARTICLES: return particles_in_view(renderer, &view, &request->particles);
    case DRAW_PIXEL: return place_pixel(&view, request->position, request->color, &quad);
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

int renderer_draw(Renderer *renderer, Target target)
{
    draw_queue_sort(&renderer->queue);
    screen_begin(renderer->screen, target, renderer->config->clear_color);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        View view = view_of_layer(renderer, layer);
        const DrawLayer *requests = &renderer->queue.layers[layer];
        for (size_t i = 0; i < requests->requests.count; i++) {
            const DrawRequest *request = draw_layer_at(requests, i);
            if (request->color.a) draw_request(renderer, &view, request);
        }
    }
    return screen_end(renderer->screen);
}
