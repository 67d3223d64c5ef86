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
#include "render/view.h"

// In drawing order. The overlay is for the UI toolkit.
typedef enum {
    LAYER_SCENE,
    LAYER_LIGHT,
    LAYER_UI,
    LAYER_TEXT,
    LAYER_PIXEL,
    LAYER_OVERLAY,
    LAYER_FRONT,
    LAYER_COUNT
} Layer;

// Such a layer is in units; the others are in pixels.
static inline bool layer_has_camera(Layer layer)
{
    return layer < LAYER_UI;
}

// Where something is in the queue's `data`; 0 for nothing.
typedef uint32_t DrawData;

// The actor whose callback made a request. Zeroed for none.
typedef struct {
    Handle actor;
    const char *name;   // Outlives the actor.
    uint32_t component; // Tells its components apart.
    bool retained;      // The engine queues it afresh in every frame, so a pause does not hold it.
} DrawOwner;

typedef enum { DRAW_SPRITE, DRAW_TEXT, DRAW_PIXEL, DRAW_PARTICLES, DRAW_CUSTOM } DrawKind;

// What few sprites need.
typedef struct {
    Region region; // The image's own, or from image_part.
    Vec2 parallax; // As for view_with_parallax.
    Blend blend;
} SpriteStyle;

typedef struct {
    const Image *image;
    Vec2 scale; // A negative scale flips.
    Vec2 pivot; // A fraction of the size, from the top left.
    float degrees;
    DrawData style; // A SpriteStyle, if it has one.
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

typedef struct DrawRequest DrawRequest;
struct Renderer;

// A kind of request that another module defines. A request may be drawn any number of times and
// through several cameras, also after its owner has gone, so its data must stand on its own. `data`
// is what draw_queue_add_custom made room for.
typedef struct {
    // Draws to the renderer's screen, in the view's pixels. Between two updates the request's
    // position and angle are in between too. Not called if the request's colour is transparent.
    void (*draw)(struct Renderer *renderer, const View *view, const DrawRequest *request,
                 const void *data);
    // The others are optional. This one counts toward the owner's camera area.
    bool (*in_view)(struct Renderer *renderer, const View *view, const DrawRequest *request,
                    const void *data);
    // Appends its own fields to a line of the draw log, each as `,"key":value`.
    void (*log)(Text *out, const DrawRequest *request, const void *data);
    // For one that uses more than its `asset`: calls draw_keep_asset for each image or font.
    void (*keep_assets)(Map *in_use, const void *data);
} DrawMethods;

typedef struct {
    const DrawMethods *methods;
    const void *asset; // An Image or Font that has to outlast the request, or NULL.
    DrawData data;
    float degrees;
} CustomDraw;

struct DrawRequest {
    DrawKind kind;
    int32_t order;
    Vec2 position; // As the script gave it: units in the scene layer, else pixels.
    Color color;
    DrawData clip; // From draw_queue_add_clip.
    DrawOwner owner;
    union {
        SpriteDraw sprite;
        TextDraw text;
        ParticleDraw particles;
        CustomDraw custom;
    };
};

typedef struct {
    ARRAY(DrawRequest) requests; // In call order.
    bool out_of_order;           // Some request belongs before an earlier one.
    size_t held;                 // How many of the first requests are being held.
    SortKeys sorted;             // Each an order and an index, once draw_queue_sort has run.
} DrawLayer;

// While it is on, what is asked of the UI, text and pixel layers goes to the overlay instead, in
// call order. The UI toolkit lets scripts draw inside its widgets this way.
typedef struct {
    bool on;
    int32_t order;
    DrawData clip;
} DrawDiversion;

// Zeroed, it is empty.
typedef struct {
    DrawLayer layers[LAYER_COUNT];
    Text text;
    ARRAY(float) particle_numbers; // Four columns for each request, one after the other.
    ARRAY(Color) particle_colors;
    ARRAY(uint64_t) data;
    DrawDiversion diversion;
    SortKeys sort_scratch;
    int limit; // Of requests in a layer; 0 for none.
    bool holding;
    size_t held_text, held_particles, held_data;
} DrawQueue;

void draw_queue_free(DrawQueue *queue);
void draw_queue_clear(DrawQueue *queue);
// The memory that its requests, text and data have room in.
size_t draw_queue_bytes(const DrawQueue *queue);

// Like draw_queue_clear, but the requests that were there at the first of a run of such calls stay
// for as long as `keep` accepts their owners. This is how paused actors remain on screen.
void draw_queue_hold(DrawQueue *queue, bool (*keep)(Handle actor, const void *context),
                     const void *context);

// The functions that add a request fail only when the frame is over its limit.
bool draw_queue_add(DrawQueue *queue, Layer layer, const DrawRequest *request, Error *error);
// Adds one with only its order and clip set, for the caller to fill in. That is faster than copying
// one.
DrawRequest *draw_queue_add_blank(DrawQueue *queue, Layer layer, int32_t order, Error *error);
// Plain text, for the text layer. Copies the label; `request` gives the position, colour and owner.
bool draw_queue_add_text(DrawQueue *queue, DrawRequest request, const Label *label, Error *error);

// `request.sprite` gives all but the style.
bool draw_queue_add_styled(DrawQueue *queue, Layer layer, DrawRequest request,
                           const SpriteStyle *style, Error *error);
// `request.custom` gives all but the data. Returns room for that, aligned for a pointer or a
// double, which the caller must write at once. NULL on failure.
void *draw_queue_add_custom(DrawQueue *queue, Layer layer, DrawRequest request, size_t size,
                            Error *error);

// A rectangle of the picture's pixels, for any number of this update's requests. 0 on failure.
DrawData draw_queue_add_clip(DrawQueue *queue, Rect clip, Error *error);

static inline const void *draw_queue_data(const DrawQueue *queue, DrawData data)
{
    return &queue->data.items[data - 1];
}

// Changes the order of the request at `index` in call order.
void draw_layer_reorder(DrawLayer *layer, size_t index, int32_t order);

// Makes the address of every image and font that the queue uses a key of `in_use`.
void draw_queue_keep_assets(const DrawQueue *queue, Map *in_use);
void draw_keep_asset(Map *in_use, const void *asset);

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
// For a DrawMethods' `log`.
void draw_log_string(Text *out, const char *key, const char *bytes, size_t length);
void draw_log_number(Text *out, const char *key, float value);
void draw_log_blend(Text *out, Blend blend); // Nothing for the usual one.
