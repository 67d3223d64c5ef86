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

static void survey_sprites(Survey *survey)
{
    QuadBlock *quads = &survey->sprites.quads;
    place_sprites(&survey->view, &survey->sprites);
    size_t seen = 0;
    for (size_t i = 0; i < quads->count; i++)
        if (quads->in_view[i]) survey->owners[seen++] = survey->owners[i];
    survey->visit(survey->owners, seen, survey->context);
    quads->count = 0;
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

void renderer_visit_owners_in_view(Renderer *renderer, OwnerVisitor visit, void *context)
{
    Survey survey = {.renderer = renderer, .visit = visit, .context = context};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        const DrawLayer *requests = &renderer->queue.layers[layer];
        if (requests->requests.count == 0) continue;
        survey.view = view_through(layer_has_camera(layer) ? &renderer->camera : NULL,
                                   renderer->config->resolution, renderer->config->subpixel);
        for (size_t i = 0; i < requests->requests.count; i++) {
            const DrawRequest *request = &requests->requests.items[i];
            if (request->kind == DRAW_SPRITE) {
                survey.owners[survey.sprites.quads.count] = request->owner.actor;
                sprite_block_add(&survey.sprites, request);
                if (request->sprite.style)
                    sprite_block_style(&survey.sprites, &survey.view, request,
                                       draw_queue_data(&renderer->queue, request->sprite.style));
                if (survey.sprites.quads.count == QUAD_BLOCK) survey_sprites(&survey);
            } else if (other_in_view(&survey, request)) {
                visit(&request->owner.actor, 1, context);
            }
        }
        survey_sprites(&survey);
    }
}
