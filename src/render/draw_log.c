#include <inttypes.h>
#include <string.h>

#include "base/json.h"
#include "render/draw_queue.h"

static const char *const LAYER_NAMES[LAYER_COUNT] = {"scene", "light",   "ui",   "text",
                                                     "pixel", "overlay", "front"};

void draw_log_string(Text *out, const char *key, const char *bytes, size_t length)
{
    text_format(out, ",\"%s\":", key);
    json_append_string(out, bytes, length);
}

void draw_log_number(Text *out, const char *key, float value)
{
    text_format(out, ",\"%s\":", key);
    json_append_float(out, value);
}

void draw_log_blend(Text *out, Blend blend)
{
    if (blend != BLEND_ALPHA) text_format(out, ",\"blend_mode\":\"%s\"", BLEND_NAMES[blend]);
}

static void add_subject(Text *out, const DrawQueue *queue, const DrawRequest *request)
{
    if (request->kind == DRAW_SPRITE) {
        const char *name = request->sprite.image->name;
        draw_log_string(out, "image", name, strlen(name));
    } else if (request->kind == DRAW_TEXT) {
        Label label = draw_queue_label(queue, &request->text);
        draw_log_string(out, "text", label.bytes, label.length);
    } else if (request->kind == DRAW_PARTICLES) {
        text_format(out, ",\"particles\":%" PRIu32, request->particles.live_count);
    } else if (request->kind == DRAW_CUSTOM && request->custom.methods->log) {
        request->custom.methods->log(out, request, draw_queue_data(queue, request->custom.data));
    }
}

static void add_style(Text *out, const Image *image, const SpriteStyle *style)
{
    const Region *part = &style->region;
    if (part->crowded)
        text_format(out, ",\"region\":[%d,%d,%d,%d]", part->x - image->region.x,
                    part->y - image->region.y, part->w, part->h);
    draw_log_blend(out, style->blend);
}

static void add_details(Text *out, const DrawQueue *queue, Layer layer, const DrawRequest *request)
{
    Color color = request->color;
    text_format(out, ",\"color\":[%d,%d,%d,%d]", color.r, color.g, color.b, color.a);
    if (layer <= LAYER_UI || layer >= LAYER_OVERLAY)
        text_format(out, ",\"order\":%" PRId32, request->order);
    if (request->kind == DRAW_TEXT) text_format(out, ",\"size\":%d", request->text.size);
    if (request->kind == DRAW_SPRITE && (layer == LAYER_SCENE || request->sprite.style)) {
        draw_log_number(out, "rotation", request->sprite.degrees);
        draw_log_number(out, "scale_x", request->sprite.scale.x);
        draw_log_number(out, "scale_y", request->sprite.scale.y);
        draw_log_number(out, "pivot_x", request->sprite.pivot.x);
        draw_log_number(out, "pivot_y", request->sprite.pivot.y);
    }
    if (request->kind == DRAW_SPRITE && request->sprite.style)
        add_style(out, request->sprite.image, draw_queue_data(queue, request->sprite.style));
}

void draw_queue_log(const DrawQueue *queue, int64_t frame, Text *out)
{
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        for (size_t i = 0; i < queue->layers[layer].requests.count; i++) {
            const DrawRequest *request = draw_layer_at(&queue->layers[layer], i);
            const char *actor = request->owner.name ? request->owner.name : "";
            text_format(out, "{\"frame\":%" PRId64 ",\"layer\":\"%s\"", frame, LAYER_NAMES[layer]);
            add_subject(out, queue, request);
            draw_log_number(out, "x", request->position.x);
            draw_log_number(out, "y", request->position.y);
            draw_log_string(out, "actor", actor, strlen(actor));
            add_details(out, queue, layer, request);
            text_format(out, "}\n");
        }
    }
}
