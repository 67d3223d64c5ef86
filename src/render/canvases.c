#include "canvas_parts.h"

static size_t pixels_in(Size size)
{
    return (size_t)size.width * (size_t)size.height;
}

static bool check_room(const Renderer *renderer, Size size, Error *error)
{
    const Canvases *canvases = renderer->canvases;
    int largest = MIN(screen_largest_texture(renderer->screen),
                      vfs_limits(images_cache(renderer->images)->vfs)->image_side);
    if (MIN(size.width, size.height) < 1 || MAX(size.width, size.height) > largest)
        return error_set(error, "a canvas cannot be %dx%d pixels; each side must be from 1 to %d",
                         size.width, size.height, largest);
    if (canvases->all.count >= LIMIT_CANVASES)
        return error_set(error, "too many canvases (the limit is %d)", LIMIT_CANVASES);
    if (pixels_in(size) > LIMIT_CANVAS_PIXELS - canvases->pixels)
        return error_set(error, "the canvases are too large (the limit is %d pixels in all)",
                         LIMIT_CANVAS_PIXELS);
    return true;
}

bool canvas_create(Renderer *renderer, const char *name, Size size, Error *error)
{
    Canvases *canvases = renderer->canvases;
    Canvas *former = canvas_find(renderer, name, NULL);
    AssetFile file;
    if (!*name) return error_set(error, "a canvas needs a name");
    if (!former && asset_cache_find(images_cache(renderer->images), name, &file, NULL))
        return error_set(error, "a canvas cannot be named '%.300s', which means the file %s", name,
                         file.path);
    if (!check_room(renderer, size, error)) return false;
    if (former) canvas_destroy(renderer, former);

    Canvas *canvas = mem_alloc(sizeof *canvas);
    canvas->size = size;
    canvas->texture = texture_create_target(renderer->screen, size);
    canvas->image = (Image){{.texture = canvas->texture, .w = size.width, .h = size.height},
                            mem_copy_string(name)};
    canvases->pixels += pixels_in(size);
    ARRAY_PUSH(canvases->all, canvas);
    map_put(&canvases->by_name, name, canvas);
    images_lend(renderer->images, &canvas->image);
    return true;
}

Canvas *canvas_find(const Renderer *renderer, const char *name, Error *error)
{
    const Canvases *canvases = renderer->canvases;
    Canvas *canvas = map_get(&canvases->by_name, name);
    if (canvas || !error) return canvas;
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < canvases->all.count; i++)
        if (!canvases->all.items[i]->destroyed)
            suggestion_offer(&suggestion, canvases->all.items[i]->image.name);
    error_set(error, "there is no canvas named '%.300s'", name);
    error_suggest(error, &suggestion);
    return NULL;
}

void canvas_destroy(Renderer *renderer, Canvas *canvas)
{
    canvas->destroyed = true;
    map_remove(&renderer->canvases->by_name, canvas->image.name);
    images_withdraw(renderer->images, &canvas->image);
}

void canvas_set_camera(Canvas *canvas, const Camera *camera)
{
    canvas->has_camera = camera != NULL;
    if (camera) canvas->camera = *camera;
}

static void free_canvas(Canvases *canvases, Canvas *canvas)
{
    canvases->pixels -= pixels_in(canvas->size);
    texture_destroy(canvas->texture);
    texture_destroy(canvas->spare);
    free(canvas->image.name);
    free(canvas);
}

// The queue is not always empty: a paused game keeps its last picture.
static void free_destroyed(Renderer *renderer)
{
    Canvases *canvases = renderer->canvases;
    Map in_use = {0};
    renderer_keep_assets(renderer, &in_use);
    size_t kept = 0;
    for (size_t i = 0; i < canvases->all.count; i++) {
        Canvas *canvas = canvases->all.items[i];
        if (canvas->destroyed && !map_get_id(&in_use, (uintptr_t)&canvas->image))
            free_canvas(canvases, canvas);
        else
            canvases->all.items[kept++] = canvas;
    }
    canvases->all.count = kept;
    map_free(&in_use, NULL);
}

void canvases_begin_update(Renderer *renderer)
{
    Canvases *canvases = renderer->canvases;
    canvas_passes_retire(canvases);
    if (canvases->all.count > canvases->by_name.count) free_destroyed(renderer);
}

void canvases_free(Canvases *canvases)
{
    if (!canvases) return;
    for (size_t i = 0; i < canvases->all.count; i++)
        free_canvas(canvases, canvases->all.items[i]);
    for (size_t i = 0; i < canvases->passes.count; i++) {
        draw_queue_free(&canvases->passes.items[i]->queue);
        free(canvases->passes.items[i]);
    }
    map_free(&canvases->by_name, NULL);
    ARRAY_FREE(canvases->all);
    ARRAY_FREE(canvases->passes);
    ARRAY_FREE(canvases->idle);
    ARRAY_FREE(canvases->waiting);
    ARRAY_FREE(canvases->sights);
    free(canvases);
}
