#include "canvas_parts.h"
#include "picture.h"

enum {
    MOST_WAITING_BYTES = 512 << 20,
    MOST_IDLE_BYTES = 256 << 10, // A pass that held more gives its room back.
};

static CanvasPass *take_pass(Renderer *renderer, Canvas *canvas, Error *error)
{
    Canvases *canvases = renderer->canvases;
    if (canvases->waiting.count >= LIMIT_CANVAS_PASSES ||
        canvases->waiting_bytes > MOST_WAITING_BYTES) {
        error_set(error,
                  "too much is drawn to canvases after Canvas.DrawScene (the limits are %d calls "
                  "and %d MB in one frame)",
                  LIMIT_CANVAS_PASSES, MOST_WAITING_BYTES >> 20);
        return NULL;
    }
    CanvasPass *pass;
    if (canvases->idle.count) {
        pass = canvases->idle.items[--canvases->idle.count];
    } else {
        pass = mem_alloc(sizeof *pass);
        ARRAY_PUSH(canvases->passes, pass);
    }
    pass->canvas = canvas;
    pass->has_camera = canvas->has_camera;
    pass->camera = canvas->has_camera ? canvas->camera : renderer->camera;
    return pass;
}

static void put_back(Canvases *canvases, CanvasPass *pass)
{
    if (draw_queue_bytes(&pass->queue) > MOST_IDLE_BYTES) draw_queue_free(&pass->queue);
    draw_queue_clear(&pass->queue);
    ARRAY_PUSH(canvases->idle, pass);
}

static int draw_pass(Renderer *renderer, CanvasPass *pass, Camera camera, float fraction)
{
    Picture picture = {
        .shot = {&pass->queue, camera, pass->canvas->size, 1},
        .texture = pass->canvas->texture,
        .clears = pass->kind != PASS_QUEUE,
        .filter = pass->filter,
    };
    if (pass->kind == PASS_SCENE) {
        picture.shot.queue = &renderer->queue;
        picture.shot.fraction = fraction;
    }
    return draw_picture(renderer, &picture);
}

static void submit(Renderer *renderer, CanvasPass *pass)
{
    Canvases *canvases = renderer->canvases;
    if (pass->kind == PASS_SCENE || (canvases->waiting.count && !canvases->finished)) {
        canvases->waiting_bytes += draw_queue_bytes(&pass->queue);
        ARRAY_PUSH(canvases->waiting, pass);
        return;
    }
    draw_pass(renderer, pass, pass->camera, 1);
    put_back(canvases, pass);
}

bool canvas_clear(Renderer *renderer, Canvas *canvas, Color color, Error *error)
{
    CanvasPass *pass = take_pass(renderer, canvas, error);
    if (!pass) return false;
    pass->kind = PASS_CLEAR;
    pass->filter = whole_scene(color);
    submit(renderer, pass);
    return true;
}

bool canvas_draw_scene(Renderer *renderer, Canvas *canvas, SceneFilter filter, Error *error)
{
    Canvases *canvases = renderer->canvases;
    canvas_passes_retire(canvases); // A tool may run a script between two updates.
    CanvasPass *pass = take_pass(renderer, canvas, error);
    if (!pass) return false;
    pass->kind = PASS_SCENE;
    pass->filter = filter;
    ARRAY_PUSH(canvases->sights,
               (SceneSight){pass->has_camera ? &pass->camera : &renderer->camera, canvas->size});
    if (canvas->has_former_camera && renderer->history.has_camera)
        ARRAY_PUSH(canvases->sights, (SceneSight){&canvas->former_camera, canvas->size});
    submit(renderer, pass);
    return true;
}

static void swap_queues(DrawQueue *a, DrawQueue *b)
{
    DrawQueue first = *a;
    *a = *b;
    *b = first;
}

CanvasPass *canvas_begin_pass(Renderer *renderer, Canvas *canvas, Error *error)
{
    CanvasPass *pass = take_pass(renderer, canvas, error);
    if (!pass) return NULL;
    pass->kind = PASS_QUEUE;
    pass->filter = whole_scene((Color){0});
    pass->queue.limit = renderer->queue.limit;
    swap_queues(&renderer->queue, &pass->queue);
    return pass;
}

void canvas_end_pass(Renderer *renderer, CanvasPass *pass)
{
    swap_queues(&renderer->queue, &pass->queue);
    submit(renderer, pass);
}

void canvases_finish_update(Renderer *renderer)
{
    Canvases *canvases = renderer->canvases;
    for (size_t i = 0; i < canvases->waiting.count; i++) {
        CanvasPass *pass = canvases->waiting.items[i];
        if (!pass->has_camera) pass->camera = renderer->camera;
        draw_pass(renderer, pass, pass->camera, 1);
    }
    canvases->finished = true;
}

void canvas_passes_retire(Canvases *canvases)
{
    if (!canvases->finished) return;
    for (size_t i = 0; i < canvases->all.count; i++)
        canvases->all.items[i]->has_former_camera = false;
    for (size_t i = 0; i < canvases->waiting.count; i++) {
        CanvasPass *pass = canvases->waiting.items[i];
        if (pass->kind == PASS_SCENE) {
            pass->canvas->former_camera = pass->camera;
            pass->canvas->has_former_camera = true;
        }
        put_back(canvases, pass);
    }
    canvases->waiting.count = canvases->sights.count = canvases->waiting_bytes = 0;
    canvases->finished = false;
}

void canvas_passes_keep_assets(const Canvases *canvases, Map *in_use)
{
    for (size_t i = 0; i < canvases->waiting.count; i++) {
        draw_keep_asset(in_use, &canvases->waiting.items[i]->canvas->image);
        draw_queue_keep_assets(&canvases->waiting.items[i]->queue, in_use);
    }
}

// A picture of the scene replaces all that a canvas had, so it and what follows can be repeated.
int canvases_show_between(Renderer *renderer, float fraction)
{
    const Canvases *canvases = renderer->canvases;
    int batches = 0;
    for (size_t i = 0; i < canvases->waiting.count && renderer->history.has_camera; i++) {
        CanvasPass *pass = canvases->waiting.items[i];
        Canvas *canvas = pass->canvas;
        if (pass->kind == PASS_SCENE && canvas->has_former_camera && !canvas->shows_between) {
            if (!canvas->spare)
                canvas->spare = texture_create_target(renderer->screen, canvas->size);
            texture_swap(canvas->texture, canvas->spare);
            canvas->shows_between = true;
        }
        if (!canvas->shows_between) continue;
        Camera camera = camera_between(&canvas->former_camera, pass->camera, fraction,
                                       longest_smooth_move(canvas->size));
        batches += draw_pass(renderer, pass, camera, fraction);
    }
    return batches;
}

void canvases_restore(Canvases *canvases)
{
    for (size_t i = 0; i < canvases->waiting.count; i++) {
        Canvas *canvas = canvases->waiting.items[i]->canvas;
        if (canvas->shows_between) texture_swap(canvas->texture, canvas->spare);
        canvas->shows_between = false;
    }
}
