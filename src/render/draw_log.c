#include <inttypes.h>
#include <string.h>

#include "base/json.h"
#include "render/draw_queue.h"

static const char *const LAYER_NAMES[LAYER_COUNT] = {"scene", "ui", "text", "pixel"};

static void add_string(Text *out, const char *key, const char *bytes, size_t length)
{
    text_format(out, ",\"%s\":", key);
    json_append_string(out, bytes, length);
}

static void add_number(Text *out, const char *key, float value)
{
    text_format(out, ",\"%s\":", key);
    json_append_float(out, value);
}

static void add_subject(Text *out, const DrawQueue *queue, const DrawRequest *request)
{
    if (request->kind == DRAW_SPRITE) {
        const char *name = request->sprite.image->name;
        add_string(out, "image", name, strlen(name));
    } else if (request->kind == DRAW_TEXT) {
        Label label = draw_queue_label(queue, &request->text);
        add_string(out, "text", label.bytes, label.length);
    } else if (request->kind == DRAW_PARTICLES) {
        text_format(out, ",\"particles\":%" PRIu32, request->particles.live_count);
    }
}

static void add_details(Text *out, Layer layer, const DrawRequest *request)
{
    Color color = request->color;
    text_format(out, ",\"color\":[%d,%d,%d,%d]", color.r, color.g, color.b, color.a);
    if (layer <= LAYER_UI) text_format(out, ",\"order\":%" PRId32, request->order);
    if (request->kind == DRAW_TEXT) text_format(out, ",\"size\":%d", request->text.size);
    if (request->kind == DRAW_SPRITE && layer == LAYER_SCENE) {
        add_number(out, "rotation", request->sprite.degrees);
        add_number(out, "scale_x", request->sprite.scale.x);
        add_number(out, "scale_y", request->sprite.scale.y);
        add_number(out, "pivot_x", request->sprite.pivot.x);
        add_number(out, "pivot_y", request->sprite.pivot.y);
    }
}

void draw_queue_log(const DrawQueue *queue, int64_t frame, Text *out)
{
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        for (size_t i = 0; i < queue->layers[layer].requests.count; i++) {
            const DrawRequest *request = draw_layer_at(&queue->layers[layer], i);
            const char *actor = request->owner.name ? request->owner.name : "";
            text_format(out, "{\"frame\":%" PRId64 ",\"layer\":\"%s\"", frame, LAYER_NAMES[layer]);
            add_subject(out, queue, request);
            add_number(out, "x", request->position.x);
            add_number(out, "y", request->position.y);
            add_string(out, "actor", actor, strlen(actor));
            add_details(out, layer, request);
            text_format(out, "}\n");
        }
    }
}
