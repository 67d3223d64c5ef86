#include "render/draw_queue.h"

#include "base/limits.h"

void draw_queue_free(DrawQueue *queue)
{
    for (int i = 0; i < LAYER_COUNT; i++) {
        ARRAY_FREE(queue->layers[i].requests);
        ARRAY_FREE(queue->layers[i].sorted);
    }
    ARRAY_FREE(queue->text);
    ARRAY_FREE(queue->particle_numbers);
    ARRAY_FREE(queue->particle_colors);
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
    queue->holding = false;
}

void draw_queue_hold(DrawQueue *queue, bool (*keep)(Handle actor, const void *context),
                     const void *context)
{
    for (int i = 0; i < LAYER_COUNT; i++) {
        DrawLayer *layer = &queue->layers[i];
        size_t count = queue->holding ? layer->held : layer->requests.count;
        layer->held = layer->sorted.count = 0;
        for (size_t from = 0; from < count; from++)
            if (keep(layer->requests.items[from].owner.actor, context))
                layer->requests.items[layer->held++] = layer->requests.items[from];
        layer->requests.count = layer->held;
    }
    if (!queue->holding) {
        queue->held_text = queue->text.count;
        queue->held_particles = queue->particle_colors.count;
    }
    queue->text.count = queue->held_text;
    queue->particle_colors.count = queue->held_particles;
    queue->holding = true;
}

DrawRequest *draw_queue_add_blank(DrawQueue *queue, Layer layer, int32_t order, Error *error)
{
    DrawLayer *to = &queue->layers[layer];
    size_t count = to->requests.count;
    if (count >= (size_t)queue->limit && queue->limit) {
        error_set(error,
                  "too many draws in one frame (the limit is %d a layer)" LIMIT_ADVICE(draws),
                  queue->limit);
        return NULL;
    }
    if (count && order < to->requests.items[count - 1].order) to->out_of_order = true;
    ARRAY_RESERVE(to->requests, ++to->requests.count);
    to->requests.items[count].order = order;
    return &to->requests.items[count];
}

bool draw_queue_add(DrawQueue *queue, Layer layer, const DrawRequest *request, Error *error)
{
    DrawRequest *added = draw_queue_add_blank(queue, layer, request->order, error);
    if (added) *added = *request;
    return added != NULL;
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
