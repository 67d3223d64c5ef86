#include "brush.h"

#include "render/shapes.h"
#include "render/text_request.h"

static const float DISABLED_OPACITY = 0.42F;

Color color_mix(Color from, Color to, float share)
{
    return (Color){color_channel((float)from.r + (float)(to.r - from.r) * share + 0.5F),
                   color_channel((float)from.g + (float)(to.g - from.g) * share + 0.5F),
                   color_channel((float)from.b + (float)(to.b - from.b) * share + 0.5F), from.a};
}

Color color_faded(Color color, float opacity)
{
    color.a = color_channel((float)color.a * opacity);
    return color;
}

static DrawQueue *queue_of(const Brush *brush)
{
    return &brush->ui->renderer->queue;
}

// No script is running that could be told.
static void check(const Brush *brush, bool queued, const Error *error)
{
    if (queued || brush->ui->warned) return;
    report_warning(NULL, "part of the UI is not drawn: %s", error->message);
    brush->ui->warned = true;
}

static DrawRequest request_at(const Brush *brush, Vec2 position, Color color)
{
    const Spec *spec = &brush->widget->spec;
    bool faded = spec->disabled && spec->kind > KIND_TIP;
    return (DrawRequest){.order = brush->order,
                         .position = position,
                         .color = faded ? color_faded(color, DISABLED_OPACITY) : color,
                         .clip = brush->clip_data,
                         .owner = spec->owner};
}

void brush_clip(Brush *brush, Rect clip)
{
    Rect old = brush->clip;
    if (brush->clip_data && old.x == clip.x && old.y == clip.y && old.w == clip.w &&
        old.h == clip.h)
        return;
    Error error;
    brush->clip = clip;
    brush->clip_data = draw_queue_add_clip(queue_of(brush), clip, &error);
    check(brush, brush->clip_data, &error);
}

static void add_rect(Brush *brush, Rect rect, float radius, float outline, Color color)
{
    if (!color.a || rect.w <= 0 || rect.h <= 0 || !rect_touches(rect, brush->clip)) return;
    Error error;
    DrawRequest request = request_at(brush, (Vec2){rect.x, rect.y}, color);
    radius = CLAMP(radius, 0, fminf(rect.w, rect.h) / 2);
    check(brush,
          shapes_add_rect(queue_of(brush), LAYER_OVERLAY, request, (Rect){0, 0, rect.w, rect.h},
                          radius, (ShapeStyle){.outline = outline}, &error),
          &error);
}

void brush_fill(Brush *brush, Rect rect, float radius, Color color)
{
    add_rect(brush, rect, radius, 0, color);
}

void brush_outline(Brush *brush, Rect rect, float radius, float width, Color color)
{
    if (width > 0) add_rect(brush, rect, radius, width, color);
}

void brush_mark(Brush *brush, Mark mark, Vec2 centre, Color color)
{
    static const Vec2 POINTS[][3] = {
        [MARK_CLOSED] = {{-2, -4}, {2, 0}, {-2, 4}},
        [MARK_OPEN] = {{-4, -2}, {0, 2}, {4, -2}},
        [MARK_CHECK] = {{-4, 0}, {-1.25F, 3}, {4, -3}},
    };
    if (mark == MARK_NONE) return;
    float scale = (float)brush->widget->spec.size / 13;
    Vec2 points[3];
    for (int i = 0; i < 3; i++)
        points[i] = (Vec2){POINTS[mark][i].x * scale, POINTS[mark][i].y * scale};
    Error error;
    ShapeStyle style = {.outline = (mark == MARK_CHECK ? 2 : 1.5F) * scale};
    check(brush,
          shapes_add_polygon(queue_of(brush), LAYER_OVERLAY, request_at(brush, centre, color),
                             (Path){points, 3, true}, style, &error),
          &error);
}

static void add_image(Brush *brush, const Image *image, Rect rect, int border, Color tint)
{
    if (rect.w <= 0 || rect.h <= 0) return;
    NineSlice slice = {image, image->region, {0, 0, rect.w, rect.h}, border, border, border, border,
                       1};
    Error error;
    DrawRequest request = request_at(brush, (Vec2){rect.x, rect.y}, tint);
    check(brush,
          shapes_add_nine_slice(queue_of(brush), LAYER_OVERLAY, request, &slice, (ShapeStyle){0},
                                &error),
          &error);
}

void brush_image(Brush *brush, const Image *image, Rect rect, Color tint)
{
    float scale = fminf(rect.w / (float)image->region.w, rect.h / (float)image->region.h);
    float w = roundf((float)image->region.w * scale), h = roundf((float)image->region.h * scale);
    Rect fitted = {rect.x + floorf((rect.w - w) / 2), rect.y + floorf((rect.h - h) / 2), w, h};
    add_image(brush, image, fitted, 0, tint);
}

void brush_background(Brush *brush, Rect rect, Color tint)
{
    const Image *image = brush->widget->spec.background;
    int widest = (MIN(image->region.w, image->region.h) - 1) / 2;
    add_image(brush, image, rect, MIN((int)brush->widget->spec.slice, widest), tint);
}

void brush_text(Brush *brush, Span span, Rect rect, TextAlign align, Color color)
{
    if (!span.length || rect.w < 0) return;
    TextStyle style = TEXT_STYLE_PLAIN;
    style.width = rect.w;
    style.max_lines = brush->widget->spec.wraps ? 0 : 1;
    style.align = align;
    Label label = label_of(brush->ui, brush->widget, span);
    float height = style.max_lines
                       ? line_height(brush->ui, brush->widget)
                       : text_measure(brush->ui->renderer->fonts, &label, &style).size.y;
    Vec2 corner = {rect.x, rect.y + floorf((rect.h - height) / 2)};
    Error error;
    check(brush,
          text_request_add(queue_of(brush), LAYER_OVERLAY, request_at(brush, corner, color), &label,
                           &style, (Vec2){1, 1}, &error),
          &error);
}
