#include "render/inspection.h"

#include "canvas_parts.h"
#include "picture.h"
#include "placement.h"

void inspection_draw(Renderer *renderer, const Viewpoint *viewpoint, SceneFilter filter,
                     Texture *texture)
{
    Picture picture = {.shot = {&renderer->queue, viewpoint->camera, viewpoint->size, 1},
                       .texture = texture,
                       .clears = true,
                       .filter = filter};
    draw_picture(renderer, &picture);
}

void inspection_add_view(Renderer *renderer, const Viewpoint *viewpoint)
{
    ARRAY_PUSH(renderer->canvases->sights, (SceneSight){&viewpoint->camera, viewpoint->size});
}

void inspection_remove_view(Renderer *renderer)
{
    renderer->canvases->sights.count--;
}

// One layer, as a search sees it.
typedef struct {
    Renderer *renderer;
    View view;
    View area; // The same, with bounds that are those of the search.
    Affine to_units;
} Lens;

// A rectangle, and the way from it to the view's pixels.
typedef struct {
    Rect rect;
    Affine to_pixels;
} Outline;

static Outline sprite_outline(const Lens *lens, const DrawRequest *request)
{
    SpriteBlock block;
    block.quads.count = 1;
    sprite_block_set(&block, 0, request);
    if (request->sprite.style)
        sprite_block_style(&block, 0, &lens->view, request,
                           draw_queue_data(&lens->renderer->queue, request->sprite.style));
    place_sprites(&lens->view, &block);
    const QuadBlock *quads = &block.quads;
    Point pivot = {quads->pivot_x[0], quads->pivot_y[0]};
    return (Outline){
        {quads->left[0], quads->top[0], quads->width[0], quads->height[0]},
        affine_trs(pivot, isfinite(quads->degrees[0]) ? quads->degrees[0] : 0, (Point){1, 1})};
}

static Outline particles_outline(const Lens *lens, const ParticleDraw *particles)
{
    ParticleColumns columns = draw_queue_particles(&lens->renderer->queue, particles);
    Vec2 low = {NAN, NAN}, high = low;
    for (size_t i = 0; i < particles->count; i++) {
        if (isnan(columns.x[i])) continue;
        low = (Vec2){fminf(low.x, columns.x[i]), fminf(low.y, columns.y[i])};
        high = (Vec2){fmaxf(high.x, columns.x[i]), fmaxf(high.y, columns.y[i])};
    }
    return (Outline){{low.x, low.y, high.x - low.x, high.y - low.y}, view_matrix(&lens->view)};
}

static bool custom_touches(const Lens *lens, const DrawRequest *request, Rect pixels)
{
    const CustomDraw *custom = &request->custom;
    View view = lens->view;
    view.bounds = pixels;
    return custom->methods->in_view &&
           custom->methods->in_view(lens->renderer, &view, request,
                                    draw_queue_data(&lens->renderer->queue, custom->data));
}

// In pixels: how far from the picture a request is looked for.
#define FAR 65536.0F
static const Rect EVERYWHERE = {-FAR, -FAR, 2 * FAR, 2 * FAR};

// A custom request can only say whether it touches a rectangle, so each edge is found by halving.
static float find_edge(const Lens *lens, const DrawRequest *request, bool vertical, bool is_high)
{
    float low = -FAR, high = FAR;
    while (high - low > 0.25F) {
        float middle = (low + high) / 2;
        float start = is_high ? middle : -FAR, length = is_high ? FAR - middle : middle + FAR;
        Rect side =
            vertical ? (Rect){-FAR, start, 2 * FAR, length} : (Rect){start, -FAR, length, 2 * FAR};
        *(custom_touches(lens, request, side) == is_high ? &low : &high) = middle;
    }
    return (low + high) / 2;
}

static Outline custom_outline(const Lens *lens, const DrawRequest *request)
{
    float left = find_edge(lens, request, false, false),
          top = find_edge(lens, request, true, false);
    return (Outline){{left, top, find_edge(lens, request, false, true) - left,
                      find_edge(lens, request, true, true) - top},
                     AFFINE_IDENTITY};
}

// Returns whether the request touches the search's area.
static bool find_outline(const Lens *lens, const DrawRequest *request, Outline *outline)
{
    if (request->kind == DRAW_CUSTOM) {
        if (!custom_touches(lens, request, lens->area.bounds)) return false;
        *outline = custom_outline(lens, request);
        return true;
    }
    if (request->kind == DRAW_SPRITE) {
        *outline = sprite_outline(lens, request);
    } else if (request->kind == DRAW_PARTICLES) {
        *outline = particles_outline(lens, &request->particles);
    } else {
        Vec2 at = place_point(&lens->view, request->position), size = {1, 1};
        if (request->kind == DRAW_TEXT) {
            Label label = draw_queue_label(&lens->renderer->queue, &request->text);
            size = fonts_measure(lens->renderer->fonts, &label);
        }
        *outline = (Outline){{at.x, at.y, size.x, size.y}, AFFINE_IDENTITY};
    }
    return view_touches(&lens->area, outline->to_pixels, outline->rect);
}

static Affine game_camera_matrix(const Renderer *renderer)
{
    return camera_matrix(&renderer->camera, renderer->config->resolution);
}

static bool take_lens(Lens *lens, Layer layer, const Viewpoint *viewpoint, const Rect *area)
{
    const Renderer *renderer = lens->renderer;
    bool in_units = layer_has_camera(layer);
    lens->view = in_units ? view_through(&viewpoint->camera, viewpoint->size, true)
                          : view_through(NULL, renderer->config->resolution, true);
    Affine to_pixels = in_units ? view_matrix(&lens->view) : game_camera_matrix(renderer);
    lens->area = lens->view;
    lens->area.bounds = EVERYWHERE;
    if (area) {
        Point a = affine_apply(to_pixels, (Point){area->x, area->y});
        Point b = affine_apply(to_pixels, (Point){area->x + area->w, area->y + area->h});
        lens->area.bounds = (Rect){(float)fmin(a.x, b.x), (float)fmin(a.y, b.y),
                                   (float)fabs(a.x - b.x), (float)fabs(a.y - b.y)};
    }
    return affine_invert(to_pixels, &lens->to_units);
}

static bool is_owned(const DrawRequest *request, const Map *owners)
{
    Handle actor = request->owner.actor;
    return !handle_is_null(actor) && (!owners || map_get_id(owners, handle_key(actor)));
}

static Footprint footprint_of(const Lens *lens, Layer layer, const DrawRequest *request,
                              const Outline *outline)
{
    Affine map = affine_multiply(lens->to_units, outline->to_pixels);
    Rect rect = outline->rect;
    Point anchor = {request->position.x, request->position.y};
    bool in_pixels = !layer_has_camera(layer);
    return (Footprint){request->owner,
                       in_pixels,
                       in_pixels ? affine_apply(lens->to_units, anchor) : anchor,
                       {affine_apply(map, (Point){rect.x, rect.y}),
                        affine_apply(map, (Point){rect.x + rect.w, rect.y}),
                        affine_apply(map, (Point){rect.x + rect.w, rect.y + rect.h}),
                        affine_apply(map, (Point){rect.x, rect.y + rect.h})}};
}

void inspection_search(Renderer *renderer, const Viewpoint *viewpoint,
                       const FootprintSearch *search)
{
    draw_queue_sort(&renderer->queue);
    Lens lens = {.renderer = renderer};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        if (layer == LAYER_LIGHT || !take_lens(&lens, layer, viewpoint, search->area)) continue;
        const DrawLayer *requests = &renderer->queue.layers[layer];
        for (size_t place = 0; place < requests->requests.count; place++) {
            const DrawRequest *request = draw_layer_at(requests, place);
            Outline outline;
            if (!request->color.a || !is_owned(request, search->owners) ||
                !find_outline(&lens, request, &outline))
                continue;
            Footprint footprint = footprint_of(&lens, layer, request, &outline);
            search->visit(&footprint, search->context);
        }
    }
}

static void move_point(Affine motion, float *x, float *y)
{
    Point moved = affine_apply(motion, (Point){*x, *y});
    if (!point_fits_vec2(moved)) return;
    *x = (float)moved.x;
    *y = (float)moved.y;
}

static void nudge_request(const DrawQueue *queue, DrawRequest *request, Affine motion,
                          const Nudge *nudge)
{
    move_point(motion, &request->position.x, &request->position.y);
    if (request->kind == DRAW_SPRITE) {
        SpriteDraw *sprite = &request->sprite;
        sprite->degrees += nudge->degrees;
        sprite->scale = (Vec2){sprite->scale.x * nudge->scale.x, sprite->scale.y * nudge->scale.y};
    } else if (request->kind == DRAW_CUSTOM) {
        request->custom.degrees += nudge->degrees;
    } else if (request->kind == DRAW_PARTICLES) {
        ParticleColumns columns = draw_queue_particles(queue, &request->particles);
        for (size_t i = 0; i < request->particles.count; i++)
            move_point(motion, &columns.x[i], &columns.y[i]);
    }
}

void inspection_nudge(Renderer *renderer, const Map *owners, const Nudge *nudge)
{
    Affine to_pixels = game_camera_matrix(renderer), to_units = AFFINE_IDENTITY;
    affine_invert(to_pixels, &to_units);
    Affine in_pixels = affine_multiply(to_pixels, affine_multiply(nudge->motion, to_units));
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        DrawLayer *requests = &renderer->queue.layers[layer];
        for (size_t i = 0; i < requests->requests.count; i++)
            if (is_owned(&requests->requests.items[i], owners))
                nudge_request(&renderer->queue, &requests->requests.items[i],
                              layer_has_camera(layer) ? nudge->motion : in_pixels, nudge);
    }
}
