// Which owners have something in view. The same placement as drawing decides it.
#include "placement.h"

typedef struct {
    Renderer *renderer;
    View view;
    OwnerVisitor visit;
    void *context;
    SpriteBlock sprites;
    Handle owners[QUAD_BLOCK];
} Survey;

static void survey_sprites(Survey *survey, size_t count)
{
    QuadBlock *quads = &survey->sprites.quads;
    quads->count = count;
    place_sprites(&survey->view, &survey->sprites);
    size_t seen = 0;
    for (size_t i = 0; i < count; i++)
        if (quads->in_view[i]) survey->owners[seen++] = survey->owners[i];
    survey->visit(survey->owners, seen, survey->context);
}

static bool text_in_view(const Survey *survey, const DrawRequest *request)
{
    Vec2 origin = place_point(&survey->view, request->position);
    // Most text needs no measuring.
    if (rect_touches((Rect){origin.x, origin.y, 0, 0}, survey->view.bounds)) return true;
    Label label = draw_queue_label(&survey->renderer->queue, &request->text);
    Vec2 size = fonts_measure(survey->renderer->fonts, &label);
    return rect_touches((Rect){origin.x, origin.y, size.x, size.y}, survey->view.bounds);
}

static bool particles_in_view(const Survey *survey, const ParticleDraw *particles)
{
    SpriteBlock block;
    for (size_t first = 0; first < particles->count; first += QUAD_BLOCK) {
        sprite_block_of_particles(&block, &survey->renderer->queue, particles, first);
        place_sprites(&survey->view, &block);
        for (size_t i = 0; i < block.quads.count; i++)
            if (block.quads.in_view[i]) return true;
    }
    return false;
}

static bool other_in_view(const Survey *survey, const DrawRequest *request)
{
    if (request->kind == DRAW_CUSTOM) {
        const CustomDraw *custom = &request->custom;
        return custom->methods->in_view &&
               custom->methods->in_view(survey->renderer, &survey->view, request,
                                        draw_queue_data(&survey->renderer->queue, custom->data));
    }
    if (request->kind == DRAW_TEXT) return text_in_view(survey, request);
    if (request->kind == DRAW_PARTICLES) return particles_in_view(survey, &request->particles);
    Rect pixel = {truncf(request->position.x), truncf(request->position.y), 1, 1};
    return rect_touches(pixel, survey->view.bounds);
}

static void survey_layer(Survey *survey, const DrawLayer *layer)
{
    const DrawRequest *request = layer->requests.items, *end = request + layer->requests.count;
    size_t count = 0;
    for (; request < end; request++) {
        if (request->kind != DRAW_SPRITE) {
            if (other_in_view(survey, request))
                survey->visit(&request->owner.actor, 1, survey->context);
            continue;
        }
        survey->owners[count] = request->owner.actor;
        sprite_block_set(&survey->sprites, count, request);
        if (request->sprite.style)
            sprite_block_style(&survey->sprites, count, &survey->view, request,
                               draw_queue_data(&survey->renderer->queue, request->sprite.style));
        if (++count < QUAD_BLOCK) continue;
        survey_sprites(survey, count);
        count = 0;
    }
    survey_sprites(survey, count);
}

void renderer_visit_owners_in_view(Renderer *renderer, OwnerVisitor visit, void *context)
{
    Survey survey = {.renderer = renderer, .visit = visit, .context = context};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        if (renderer->queue.layers[layer].requests.count == 0) continue;
        survey.view = view_through(layer_has_camera(layer) ? &renderer->camera : NULL,
                                   renderer->config->resolution, renderer->config->subpixel);
        survey_layer(&survey, &renderer->queue.layers[layer]);
    }
}
