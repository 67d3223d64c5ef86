// What one update asked to have drawn.
//
// The queue holds everything that drawing needs, so it can be drawn any number of times until the
// next update empties it. Its arrays keep their room, so a steady game allocates nothing.
#pragma once

#include "base/pool.h"
#include "base/radix_sort.h"
#include "base/text.h"
#include "render/fonts.h"
#include "render/images.h"

// In drawing order.
typedef enum { LAYER_SCENE, LAYER_UI, LAYER_TEXT, LAYER_PIXEL, LAYER_COUNT } Layer;

// The actor whose callback made a request. Zeroed for none.
typedef struct {
    Handle actor;
    const char *name;   // Outlives the actor.
    uint32_t component; // Tells its components apart.
} DrawOwner;

typedef enum { DRAW_SPRITE, DRAW_TEXT, DRAW_PIXEL, DRAW_PARTICLES } DrawKind;

typedef struct {
    const Image *image;
    Vec2 scale; // A negative scale flips.
    Vec2 pivot; // A fraction of the size, from the top left.
    float degrees;
} SpriteDraw;

typedef struct {
    const Font *font;
    int size;
    uint32_t start, length; // In the queue's `text`.
} TextDraw;

// Many sprites of one image, each pivoting on its centre.
typedef struct {
    const Image *image;
    Blend blend;
    uint32_t start, count; // In the queue's particle columns.
    uint32_t live_count;   // The others have NaN for x.
} ParticleDraw;

typedef struct {
    float *x, *y, *scale, *degrees;
    Color *color;
} ParticleColumns;

typedef struct {
    DrawKind kind;
    int32_t order;
    Vec2 position; // As the script gave it: units in the scene layer, else pixels.
    Color color;
    DrawOwner owner;
    union {
        SpriteDraw sprite;
        TextDraw text;
        ParticleDraw particles;
    };
} DrawRequest;

typedef struct {
    ARRAY(DrawRequest) requests; // In call order.
    bool out_of_order;           // Some request belongs before an earlier one.
    size_t held;                 // How many of the first requests are being held.
    SortKeys sorted;             // Each an order and an index, once draw_queue_sort has run.
} DrawLayer;

// Zeroed, it is empty.
typedef struct {
    DrawLayer layers[LAYER_COUNT];
    Text text;
    ARRAY(float) particle_numbers; // Four columns for each request, one after the other.
    ARRAY(Color) particle_colors;
    SortKeys sort_scratch;
    int limit; // Of requests in a layer; 0 for none.
    bool holding;
    size_t held_text, held_particles;
} DrawQueue;

void draw_queue_free(DrawQueue *queue);
void draw_queue_clear(DrawQueue *queue);

// Like draw_queue_clear, but the requests that were there at the first of a run of such calls stay
// for as long as `keep` accepts their owners. This is how paused actors remain on screen.
void draw_queue_hold(DrawQueue *queue, bool (*keep)(Handle actor, const void *context),
                     const void *context);

// The functions that add a request fail only when the frame is over its limit.
bool draw_queue_add(DrawQueue *queue, Layer layer, const DrawRequest *request, Error *error);
// Adds one with only its order set, for the caller to fill in. That is faster than copying one.
DrawRequest *draw_queue_add_blank(DrawQueue *queue, Layer layer, int32_t order, Error *error);
// Copies the label into the queue; `request` gives the position, colour and owner.
bool draw_queue_add_text(DrawQueue *queue, DrawRequest request, const Label *label, Error *error);

// Makes room for `request.particles.count` particles, which the caller must write at once.
bool draw_queue_add_particles(DrawQueue *queue, DrawRequest request, ParticleColumns *columns,
                              Error *error);
ParticleColumns draw_queue_particles(const DrawQueue *queue, const ParticleDraw *particles);

// Puts each layer in drawing order: by `order`, with ties in call order. Cheap to repeat.
void draw_queue_sort(DrawQueue *queue);

// The index of the request at a place in drawing order, once the queue is sorted.
static inline size_t draw_layer_index(const DrawLayer *layer, size_t place)
{
    return layer->out_of_order ? (uint32_t)layer->sorted.items[place] : place;
}

static inline const DrawRequest *draw_layer_at(const DrawLayer *layer, size_t place)
{
    return &layer->requests.items[draw_layer_index(layer, place)];
}

static inline Label draw_queue_label(const DrawQueue *queue, const TextDraw *text)
{
    return (Label){text->font, text->size, queue->text.items + text->start, text->length};
}

// Appends one line of JSON for each request of a sorted queue.
void draw_queue_log(const DrawQueue *queue, int64_t frame, Text *out);
