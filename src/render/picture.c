#include "picture.h"

#include "render/lights.h"

// How many of a sorted layer's requests have a lower order than this.
static size_t places_before(const DrawLayer *layer, int64_t order)
{
    size_t low = 0, high = layer->requests.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (draw_layer_at(layer, middle)->order < order)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void paint_whole_layer(Renderer *renderer, const Shot *shot, Layer layer)
{
    paint_layer(renderer, shot, layer, 0, shot->queue->layers[layer].requests.count);
}

// Pictures of several sizes share one, unless that would make it much larger than any of them.
static void size_light_map(Renderer *renderer, Size size)
{
    Size has = renderer->light_map_size;
    if (size.width <= has.width && size.height <= has.height) return;
    Size both = {MAX(size.width, has.width), MAX(size.height, has.height)};
    bool wasteful =
        both.width * both.height > 2 * MAX(size.width * size.height, has.width * has.height);
    texture_destroy(renderer->light_map);
    renderer->light_map_size = wasteful ? size : both;
    renderer->light_map = texture_create_target(renderer->screen, renderer->light_map_size);
}

static int draw_light_map(Renderer *renderer, const Picture *picture, Color ambient)
{
    size_light_map(renderer, picture->shot.size);
    if (!picture->texture && picture->target == TARGET_NOWHERE)
        screen_begin(renderer->screen, TARGET_NOWHERE, ambient);
    else
        screen_begin_texture(renderer->screen, renderer->light_map, &ambient);
    paint_whole_layer(renderer, &picture->shot, LAYER_LIGHT);
    return screen_end(renderer->screen);
}

static void apply_light_map(Renderer *renderer, const Shot *shot)
{
    bool enlarged = screen_density(renderer->screen) > 1;
    Region region = {texture_filtered(renderer->light_map, enlarged), .w = shot->size.width,
                     .h = shot->size.height, .crowded = enlarged};
    Quad quad = {.rect = {0, 0, (float)region.w, (float)region.h}, .color = COLOR_WHITE};
    screen_draw(renderer->screen, &region, &quad, BLEND_MULTIPLY);
    renderer->draws_glow = true;
    paint_whole_layer(renderer, shot, LAYER_LIGHT);
    renderer->draws_glow = false;
}

int draw_picture(Renderer *renderer, const Picture *picture)
{
    const Shot *shot = &picture->shot;
    const SceneFilter *filter = &picture->filter;
    draw_queue_sort(shot->queue);
    Ambient ambient = {.unlit_order = INT32_MAX};
    bool has_ambient = filter->lights && lights_find_ambient(shot->queue, &ambient);
    int batches = has_ambient ? draw_light_map(renderer, picture, ambient.color) : 0;

    if (picture->texture)
        screen_begin_texture(renderer->screen, picture->texture,
                             picture->clears ? &filter->clear_color : NULL);
    else
        screen_begin(renderer->screen, picture->target, filter->clear_color);
    const DrawLayer *scene = &shot->queue->layers[LAYER_SCENE];
    size_t first = places_before(scene, filter->min_order);
    size_t end = MAX(places_before(scene, (int64_t)filter->max_order + 1), first);
    size_t unlit = places_before(scene, ambient.unlit_order);
    unlit = CLAMP(unlit, first, end);

    paint_layer(renderer, shot, LAYER_SCENE, first, unlit);
    if (has_ambient)
        apply_light_map(renderer, shot);
    else if (filter->lights)
        paint_whole_layer(renderer, shot, LAYER_LIGHT);
    paint_layer(renderer, shot, LAYER_SCENE, unlit, end);
    for (Layer layer = LAYER_UI; layer < LAYER_COUNT && filter->ui; layer++)
        paint_whole_layer(renderer, shot, layer);
    return batches + screen_end(renderer->screen);
}
