// From the snapshots of the sprites in view to draw requests, in an order that does not depend on
// where they are.
#include <string.h>

#include "script/colors.h"
#include "sprite_parts.h"

// A key of `order` is an actor's id above the sprite's index in `found`.
enum { INDEX_BITS = 26, INDEX_MASK = (1 << INDEX_BITS) - 1 };

static SpriteWindow window_of(View view)
{
    Point eye = {view.eye.x, view.eye.y};
    view = view_with_parallax(view, (Vec2){0, 0});
    Rect area = view_area(&view);
    return (SpriteWindow){{area.x, area.y}, {area.x + area.w, area.y + area.h}, eye, eye};
}

// Between two updates the camera is on its way from where it was, unless it jumped.
static void include_former_camera(const Renderer *renderer, SpriteWindow *window)
{
    if (!renderer->history.has_camera) return;
    SpriteWindow former = window_of(view_through(
        &renderer->history.camera, renderer->config->resolution, renderer->config->subpixel));
    if (!(fabs(former.eye.x - window->eye.x) <= window->high.x - window->low.x &&
          fabs(former.eye.y - window->eye.y) <= window->high.y - window->low.y))
        return;
    window->former_eye = former.eye;
    window->low = (Point){fmin(window->low.x, former.low.x), fmin(window->low.y, former.low.y)};
    window->high =
        (Point){fmax(window->high.x, former.high.x), fmax(window->high.y, former.high.y)};
}

static bool points_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static bool windows_equal(const SpriteWindow *a, const SpriteWindow *b)
{
    return points_equal(a->low, b->low) && points_equal(a->high, b->high) &&
           points_equal(a->eye, b->eye) && points_equal(a->former_eye, b->former_eye);
}

// Returns whether they differ from those of the last pass.
static bool take_windows(const Renderer *renderer, Sprites *sprites)
{
    SpriteWindows windows = sprites->new_windows;
    windows.count = 0;
    for (size_t i = 0; i < renderer_scene_view_count(renderer); i++) {
        SpriteWindow window = window_of(renderer_scene_view(renderer, i));
        if (i == 0) include_former_camera(renderer, &window);
        if (isfinite(window.high.x + window.high.y + window.eye.x + window.eye.y))
            ARRAY_PUSH(windows, window);
    }
    bool same = windows.count == sprites->windows.count;
    for (size_t i = 0; same && i < windows.count; i++)
        same = windows_equal(&windows.items[i], &sprites->windows.items[i]);
    sprites->new_windows = sprites->windows;
    sprites->windows = windows;
    return !same;
}

static const Component *component_of(const SpriteRenderer *sprite)
{
    return sprite->native.component;
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(component_of(*(SpriteRenderer *const *)a)->key,
                  component_of(*(SpriteRenderer *const *)b)->key);
}

// Leaves those to draw in `in_order`, by actor id and then by key.
static void find_in_order(Sprites *sprites)
{
    sprites->pass++;
    sprites->found.count = sprites->order.count = sprites->in_order.count = 0;
    for (size_t i = 0; i < sprites->windows.count; i++)
        sprite_index_search(&sprites->index, &sprites->windows.items[i], sprites->pass,
                            &sprites->found);
    for (size_t i = 0; i < MIN(sprites->found.count, INDEX_MASK); i++) {
        const SpriteRenderer *sprite = sprites->found.items[i];
        if (sprite->native.enabled && !component_of(sprite)->doomed)
            ARRAY_PUSH(sprites->order, (uint64_t)component_of(sprite)->actor->id << INDEX_BITS | i);
    }
    radix_sort(&sprites->order, INDEX_BITS, &sprites->sort_scratch);

    const uint64_t *keys = sprites->order.items;
    for (size_t i = 0, first = 0, count = sprites->order.count; i < count; i++) {
        ARRAY_PUSH(sprites->in_order, sprites->found.items[keys[i] & INDEX_MASK]);
        if (i + 1 < count && keys[i + 1] >> INDEX_BITS == keys[i] >> INDEX_BITS) continue;
        if (i > first)
            array_sort((void *)(sprites->in_order.items + first), i + 1 - first,
                       sizeof(SpriteRenderer *), compare_keys);
        first = i + 1;
    }
}

// Each image is looked up once in a pass.
static const Image *image_of(lua_State *L, const Sprites *sprites, const SpriteRenderer *sprite)
{
    SpriteImage *image = sprite->look.image;
    if (image->pass == sprites->pass) return image->image;
    image->pass = sprites->pass;
    Error error;
    if (sprite_image_load(L, image, &error)) return image->image;
    image->image = NULL;
    if (!image->reported) sprite_report(L, sprite, &error);
    image->reported = true;
    return NULL;
}

static bool queue_sprite(DrawQueue *queue, const SpriteRenderer *sprite, const Image *image,
                         Error *error)
{
    const SpriteLook *look = &sprite->look;
    const SheetFrame *frame = &look->frame;
    if (!sheet_frame_fits(frame, image->region.w, image->region.h)) return true; // Just reloaded.
    const Component *component = component_of(sprite);
    DrawRequest request = {
        .kind = DRAW_SPRITE,
        .order = sprite->sorting_order,
        .position = look->position,
        .color = color_of_channels(sprite->color),
        .owner = {component->actor->handle, component->actor->name->text, component->serial,
                  .retained = true},
        .sprite = {.image = image,
                   .scale = look->scale,
                   .pivot = look->pivot,
                   .degrees = look->degrees},
    };
    if (frame->w == image->region.w && frame->h == image->region.h && look->parallax.x == 1 &&
        look->parallax.y == 1 && sprite->blend == BLEND_ALPHA)
        return draw_queue_add(queue, LAYER_SCENE, &request, error);
    SpriteStyle style = {.region = image_part(image, frame->x, frame->y, frame->w, frame->h),
                         .parallax = look->parallax,
                         .blend = sprite->blend};
    return draw_queue_add_styled(queue, LAYER_SCENE, request, &style, error);
}

static void queue_those_in_view(lua_State *L, Sprites *sprites)
{
    DrawQueue *queue = &game_of(L)->renderer.queue;
    sprites->first = queue->layers[LAYER_SCENE].requests.count;
    find_in_order(sprites);
    for (size_t i = 0; i < sprites->in_order.count; i++) {
        const SpriteRenderer *sprite = sprites->in_order.items[i];
        const Image *image = image_of(L, sprites, sprite);
        Error error;
        if (!image || queue_sprite(queue, sprite, image, &error)) continue;
        sprite_report(L, sprite, &error);
        break;
    }
    sprites->count = queue->layers[LAYER_SCENE].requests.count - sprites->first;
}

void sprites_queue(lua_State *L)
{
    Game *game = game_of(L);
    if (!game->sprites) return;
    sprites_take_snapshots(L, game->sprites);
    take_windows(&game->renderer, game->sprites);
    queue_those_in_view(L, game->sprites);
}

void sprites_requeue(lua_State *L)
{
    Game *game = game_of(L);
    Sprites *sprites = game->sprites;
    if (!sprites || sprites->pass == 0 || !take_windows(&game->renderer, sprites)) return;

    // What was drawn after the sprites stays after them.
    DrawLayer *layer = &game->renderer.queue.layers[LAYER_SCENE];
    sprites->later_requests.count = 0;
    for (size_t i = sprites->first + sprites->count; i < layer->requests.count; i++)
        ARRAY_PUSH(sprites->later_requests, layer->requests.items[i]);
    layer->requests.count = MIN(layer->requests.count, sprites->first);
    layer->sorted.count = 0;
    queue_those_in_view(L, sprites);
    Error over_the_limit; // Then the sprites have reported it, or the next frame will.
    for (size_t i = 0; i < sprites->later_requests.count; i++)
        draw_queue_add(&game->renderer.queue, LAYER_SCENE, &sprites->later_requests.items[i],
                       &over_the_limit);
}
