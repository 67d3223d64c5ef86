#include "render/text_request.h"

#include <string.h>

#include "render/renderer.h"

typedef struct {
    TextStyle style;
    Vec2 parallax;
    int size;
    size_t length;
    char bytes[];
} QueuedText;

// The text as it lands in a view's pixels.
typedef struct {
    Label label;
    TextStyle style;
    Vec2 origin;
} PlacedText;

static PlacedText place(const View *view, const DrawRequest *request, const QueuedText *text)
{
    View moved = view_with_parallax(*view, text->parallax);
    Point origin =
        affine_apply(view_matrix(&moved), (Point){request->position.x, request->position.y});
    PlacedText placed = {{request->custom.asset, text->size, text->bytes, text->length},
                         text->style,
                         point_to_vec2(origin)};
    placed.style.scale *= view->zoom;
    placed.style.degrees = fmodf(request->custom.degrees, 360) - view->rotation;
    return placed;
}

static void draw(Renderer *renderer, const View *view, const DrawRequest *request, const void *data)
{
    PlacedText text = place(view, request, data);
    text_draw(renderer->fonts, &text.label, &text.style, text.origin, request->color, view->bounds);
}

static bool in_view(Renderer *renderer, const View *view, const DrawRequest *request,
                    const void *data)
{
    PlacedText text = place(view, request, data);
    return rect_touches(text_bounds(renderer->fonts, &text.label, &text.style, text.origin),
                        view->bounds);
}

static void log_text(Text *out, const DrawRequest *request, const void *data)
{
    const QueuedText *text = data;
    draw_log_string(out, "text", text->bytes, text->length);
    draw_log_number(out, "size", (float)text->size);
    if (text->style.width > 0) draw_log_number(out, "width", text->style.width);
    if (request->custom.degrees != 0) draw_log_number(out, "rotation", request->custom.degrees);
    if (text->style.scale != 1) draw_log_number(out, "scale", text->style.scale);
}

static const DrawMethods METHODS = {.draw = draw, .in_view = in_view, .log = log_text};

bool text_request_add(DrawQueue *queue, Layer layer, DrawRequest request, const Label *label,
                      const TextStyle *style, Vec2 parallax, Error *error)
{
    request.custom =
        (CustomDraw){.methods = &METHODS, .asset = label->font, .degrees = style->degrees};
    QueuedText *text =
        draw_queue_add_custom(queue, layer, request, sizeof *text + label->length, error);
    if (!text) return false;
    *text = (QueuedText){*style, parallax, label->size, label->length};
    memcpy(text->bytes, label->bytes, label->length);
    return true;
}
