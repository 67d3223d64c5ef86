#include "render/draw_queue.h"

#include <string.h>

#include "base/limits.h"

enum { MOST_DATA_BYTES = 512 << 20 };

void draw_queue_free(DrawQueue *queue)
{
    for (int i = 0; i < LAYER_COUNT; i++) {
        ARRAY_FREE(queue->layers[i].requests);
        ARRAY_FREE(queue->layers[i].sorted);
    }
    ARRAY_FREE(queue->text);
    ARRAY_FREE(queue->particle_numbers);
    ARRAY_FREE(queue->particle_colors);
    ARRAY_FREE(queue->data);
    ARRAY_FREE(queue->sort_scratch);
}

void draw_queue_clear(DrawQueue *queue)
{
    for (int i = 0; i < LAYER_COUNT; i++) {
        DrawLayer *layer = &queue->layers[i];
        layer->requests.count = layer->sorted.count = 0;
        layer->out_of_order = false;
    }
    queue->text.count = queue->particle_numbers.count = queue->particle_colors.count = 0;
    queue->data.count = 0;
    queue->holding = queue->diversion.on = false;
}

size_t draw_queue_bytes(const DrawQueue *queue)
{
    size_t bytes = queue->text.capacity + queue->data.capacity * sizeof *queue->data.items;
    for (int i = 0; i < LAYER_COUNT; i++)
        bytes += queue->layers[i].requests.capacity * sizeof(DrawRequest);
    return bytes;
}

void draw_queue_hold(DrawQueue *queue, bool (*keep)(Handle actor, const void *context),
                     const void *context)
{
    for (int i = 0; i < LAYER_COUNT; i++) {
        DrawLayer *layer = &queue->layers[i];
        size_t count = queue->holding ? layer->held : layer->requests.count;
        layer->held = layer->sorted.count = 0;
        for (size_t from = 0; from < count; from++) {
            const DrawOwner *owner = &layer->requests.items[from].owner;
            if (!owner->retained && keep(owner->actor, context))
                layer->requests.items[layer->held++] = layer->requests.items[from];
        }
        layer->requests.count = layer->held;
    }
    if (!queue->holding) {
        queue->held_text = queue->text.count;
        queue->held_data = queue->data.count;
        queue->held_particles = queue->particle_colors.count;
    }
    queue->text.count = queue->held_text;
    queue->particle_colors.count = queue->held_particles;
    queue->data.count = queue->held_data;
    queue->diversion.on = false;
    queue->holding = true;
}

// The layer has room for it.
static inline DrawRequest *append(DrawLayer *to, int32_t order, DrawData clip)
{
    DrawRequest *added = &to->requests.items[to->requests.count++];
    if (added > to->requests.items && order < added[-1].order) to->out_of_order = true;
    added->order = order;
    added->clip = clip;
    return added;
}

// Apart, so that the usual case needs no stack frame.
__attribute__((noinline)) static DrawRequest *add_with_care(DrawQueue *queue, Layer layer,
                                                            int32_t order, Error *error)
{
    DrawData clip = 0;
    if (queue->diversion.on && !layer_has_camera(layer) && layer < LAYER_OVERLAY) {
        layer = LAYER_OVERLAY;
        order = queue->diversion.order;
        clip = queue->diversion.clip;
    }
    DrawLayer *to = &queue->layers[layer];
    size_t count = to->requests.count;
    if (count >= (size_t)queue->limit && queue->limit) {
        error_set(error,
                  "too many draws in one frame (the limit is %d a layer)" LIMIT_ADVICE(draws),
                  queue->limit);
        return NULL;
    }
    ARRAY_RESERVE(to->requests, count + 1);
    return append(to, order, clip);
}

DrawRequest *draw_queue_add_blank(DrawQueue *queue, Layer layer, int32_t order, Error *error)
{
    DrawLayer *to = &queue->layers[layer];
    size_t count = to->requests.count;
    if (queue->diversion.on || count >= to->requests.capacity || count >= (size_t)queue->limit)
        return add_with_care(queue, layer, order, error);
    return append(to, order, 0);
}

// Returns 0 if the frame is over its limit.
static DrawData add_data(DrawQueue *queue, size_t size, Error *error)
{
    size_t start = queue->data.count, unit = sizeof *queue->data.items;
    if (size >= MOST_DATA_BYTES - start * unit) {
        error_set(error,
                  "too much to draw in one frame (the limit is %d MB of shapes and the like)",
                  MOST_DATA_BYTES >> 20);
        return 0;
    }
    queue->data.count += (MAX(size, 1) + unit - 1) / unit;
    ARRAY_RESERVE(queue->data, queue->data.count);
    return (DrawData)start + 1;
}

static DrawData copy_data(DrawQueue *queue, const void *bytes, size_t size, Error *error)
{
    DrawData data = add_data(queue, size, error);
    if (data) memcpy(&queue->data.items[data - 1], bytes, size);
    return data;
}

DrawData draw_queue_add_clip(DrawQueue *queue, Rect clip, Error *error)
{
    return copy_data(queue, &clip, sizeof clip, error);
}

// Narrows a request's own clip to the diversion's.
static void narrow_clip(DrawQueue *queue, DrawData own, DrawData outer)
{
    Rect a, b;
    memcpy(&a, draw_queue_data(queue, own), sizeof a);
    memcpy(&b, draw_queue_data(queue, outer), sizeof b);
    Rect both = rect_overlap(a, b);
    memcpy(&queue->data.items[own - 1], &both, sizeof both);
}

bool draw_queue_add(DrawQueue *queue, Layer layer, const DrawRequest *request, Error *error)
{
    DrawRequest *added = draw_queue_add_blank(queue, layer, request->order, error);
    if (!added) return false;
    int32_t order = added->order;
    DrawData outer_clip = added->clip;
    *added = *request;
    added->order = order;
    if (!request->clip)
        added->clip = outer_clip;
    else if (outer_clip)
        narrow_clip(queue, request->clip, outer_clip);
    return true;
}

bool draw_queue_add_styled(DrawQueue *queue, Layer layer, DrawRequest request,
                           const SpriteStyle *style, Error *error)
{
    request.kind = DRAW_SPRITE;
    request.sprite.style = copy_data(queue, style, sizeof *style, error);
    return request.sprite.style && draw_queue_add(queue, layer, &request, error);
}

void *draw_queue_add_custom(DrawQueue *queue, Layer layer, DrawRequest request, size_t size,
                            Error *error)
{
    request.kind = DRAW_CUSTOM;
    request.custom.data = add_data(queue, size, error);
    if (!request.custom.data || !draw_queue_add(queue, layer, &request, error)) return NULL;
    return &queue->data.items[request.custom.data - 1];
}

bool draw_queue_add_text(DrawQueue *queue, DrawRequest request, const Label *label, Error *error)
{
    if (label->length > LIMIT_TEXT_BYTES - queue->text.count)
        return error_set(error, "too much text in one frame (the limit is %d MB)",
                         LIMIT_TEXT_BYTES >> 20);
    request.kind = DRAW_TEXT;
    request.text =
        (TextDraw){label->font, label->size, (uint32_t)queue->text.count, (uint32_t)label->length};
    text_append(&queue->text, label->bytes, label->length);
    return draw_queue_add(queue, LAYER_TEXT, &request, error);
}

enum { NUMBERS_PER_PARTICLE = 4 };

bool draw_queue_add_particles(DrawQueue *queue, DrawRequest request, ParticleColumns *columns,
                              Error *error)
{
    request.kind = DRAW_PARTICLES;
    request.particles.start = (uint32_t)queue->particle_colors.count;
    if (!draw_queue_add(queue, LAYER_SCENE, &request, error)) return false;
    queue->particle_colors.count += request.particles.count;
    queue->particle_numbers.count = queue->particle_colors.count * NUMBERS_PER_PARTICLE;
    ARRAY_RESERVE(queue->particle_colors, queue->particle_colors.count);
    ARRAY_RESERVE(queue->particle_numbers, queue->particle_numbers.count);
    *columns = draw_queue_particles(queue, &request.particles);
    return true;
}

ParticleColumns draw_queue_particles(const DrawQueue *queue, const ParticleDraw *particles)
{
    size_t start = particles->start, count = particles->count;
    float *numbers = queue->particle_numbers.items + start * NUMBERS_PER_PARTICLE;
    return (ParticleColumns){numbers, numbers + count, numbers + 2 * count, numbers + 3 * count,
                             queue->particle_colors.items + start};
}

void draw_layer_reorder(DrawLayer *layer, size_t index, int32_t order)
{
    layer->requests.items[index].order = order;
    layer->out_of_order = true;
    layer->sorted.count = 0;
}

void draw_keep_asset(Map *in_use, const void *asset)
{
    if (asset) map_put_id(in_use, (uintptr_t)asset, in_use);
}

static const void *asset_of(const DrawRequest *request)
{
    switch (request->kind) {
    case DRAW_SPRITE: return request->sprite.image;
    case DRAW_TEXT: return request->text.font;
    case DRAW_PARTICLES: return request->particles.image;
    case DRAW_CUSTOM: return request->custom.asset;
    default: return NULL;
    }
}

void draw_queue_keep_assets(const DrawQueue *queue, Map *in_use)
{
    for (int i = 0; i < LAYER_COUNT; i++) {
        for (size_t place = 0; place < queue->layers[i].requests.count; place++) {
            const DrawRequest *request = &queue->layers[i].requests.items[place];
            draw_keep_asset(in_use, asset_of(request));
            if (request->kind == DRAW_CUSTOM && request->custom.methods->keep_assets)
                request->custom.methods->keep_assets(in_use,
                                                     draw_queue_data(queue, request->custom.data));
        }
    }
}

// Keys are each order's distance from the lowest, which for most games fits in a single byte.
static void sort_layer(DrawQueue *queue, DrawLayer *layer)
{
    size_t count = layer->sorted.count = layer->requests.count;
    ARRAY_RESERVE(layer->sorted, count);
    int64_t lowest = INT32_MAX;
    for (size_t i = 0; i < count; i++)
        lowest = MIN(lowest, layer->requests.items[i].order);
    for (size_t i = 0; i < count; i++)
        layer->sorted.items[i] = (uint64_t)(layer->requests.items[i].order - lowest) << 32 | i;
    radix_sort(&layer->sorted, 32, &queue->sort_scratch);
}

void draw_queue_sort(DrawQueue *queue)
{
    for (int i = 0; i < LAYER_COUNT; i++) {
        DrawLayer *layer = &queue->layers[i];
        if (layer->out_of_order && layer->sorted.count != layer->requests.count)
            sort_layer(queue, layer);
    }
}
