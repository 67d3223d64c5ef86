#include "render/renderer.h"

#include "canvas_parts.h"
#include "picture.h"

void renderer_init(Renderer *renderer, Screen *screen, const Vfs *vfs, const Config *config)
{
    *renderer = (Renderer){
        .screen = screen,
        .config = config,
        .images = images_create(screen, vfs, config->smooth_images),
        .fonts = fonts_create(screen, vfs, config->smooth_text),
        .canvases = mem_alloc(sizeof(Canvases)),
        .queue.limit = vfs_limits(vfs)->draws,
        .camera = {.zoom = config->zoom, .pixels_per_unit = config->pixels_per_unit},
    };
}

void renderer_free(Renderer *renderer)
{
    free(renderer->stretches);
    canvases_free(renderer->canvases);
    texture_destroy(renderer->light_map);
    history_free(&renderer->history);
    draw_queue_free(&renderer->queue);
    fonts_destroy(renderer->fonts);
    images_destroy(renderer->images);
}

void renderer_keep_assets(const Renderer *renderer, Map *in_use)
{
    draw_queue_keep_assets(&renderer->queue, in_use);
    canvas_passes_keep_assets(renderer->canvases, in_use);
}

size_t renderer_scene_view_count(const Renderer *renderer)
{
    return 1 + renderer->canvases->sights.count;
}

View renderer_scene_view(const Renderer *renderer, size_t index)
{
    SceneSight sight = {&renderer->camera, renderer->config->resolution};
    if (index > 0) sight = renderer->canvases->sights.items[index - 1];
    return view_through(sight.camera, sight.size, renderer->config->subpixel);
}

int renderer_draw_between(Renderer *renderer, Target target, float fraction)
{
    Picture picture = {
        .shot = {&renderer->queue, renderer->camera, renderer->config->resolution, fraction},
        .target = target,
        .filter = whole_scene(renderer->config->clear_color),
    };
    if (fraction >= 1) return draw_picture(renderer, &picture);

    history_match(&renderer->history, &renderer->queue);
    picture.shot.camera = history_camera(&renderer->history, renderer->camera, fraction,
                                         longest_smooth_move(picture.shot.size));
    int batches = canvases_show_between(renderer, fraction);
    batches += draw_picture(renderer, &picture);
    canvases_restore(renderer->canvases);
    return batches;
}

int renderer_draw(Renderer *renderer, Target target)
{
    return renderer_draw_between(renderer, target, 1);
}
