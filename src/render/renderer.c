#include "render/renderer.h"

#include "painter.h"

void renderer_init(Renderer *renderer, Screen *screen, const Vfs *vfs, const Config *config)
{
    *renderer = (Renderer){
        .screen = screen,
        .config = config,
        .images = images_create(screen, vfs),
        .fonts = fonts_create(screen, vfs, config->smooth_text),
        .queue.limit = vfs_limits(vfs)->draws,
        .camera = {.zoom = config->zoom, .pixels_per_unit = config->pixels_per_unit},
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

size_t renderer_scene_view_count(const Renderer *renderer)
{
    (void)renderer;
    return 1;
}

View renderer_scene_view(const Renderer *renderer, size_t index)
{
    (void)index;
    return view_through(&renderer->camera, renderer->config->resolution,
                        renderer->config->subpixel);
}

int renderer_draw_between(Renderer *renderer, Target target, float fraction)
{
    Shot shot = {&renderer->queue, renderer->camera, renderer->config->resolution, fraction};
    if (fraction < 1) {
        history_match(&renderer->history, &renderer->queue);
        shot.camera = history_camera(&renderer->history, shot.camera, fraction,
                                     longest_smooth_move(shot.size));
    }
    draw_queue_sort(&renderer->queue);
    screen_begin(renderer->screen, target, renderer->config->clear_color);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        paint_layer(renderer, &shot, layer, 0, renderer->queue.layers[layer].requests.count);
    return screen_end(renderer->screen);
}

int renderer_draw(Renderer *renderer, Target target)
{
    return renderer_draw_between(renderer, target, 1);
}
