// The strokes from which widgets are painted.
#pragma once

#include "internal.h"

typedef struct {
    Ui *ui;
    const Widget *widget;
    int32_t order;
    Rect clip;
    DrawData clip_data;
} Brush;

static inline Color themed(const Brush *brush, UiColorRole role)
{
    return brush->ui->theme.colors[role];
}

static inline Rect rect_inset(Rect rect, float by)
{
    return (Rect){rect.x + by, rect.y + by, rect.w - 2 * by, rect.h - 2 * by};
}

Color color_mix(Color from, Color to, float share);
Color color_faded(Color color, float opacity);

// Those of a disabled widget come out faded.
void brush_clip(Brush *brush, Rect clip);
void brush_fill(Brush *brush, Rect rect, float radius, Color color);
void brush_outline(Brush *brush, Rect rect, float radius, float width, Color color);
void brush_mark(Brush *brush, Mark mark, Vec2 centre, Color color);
void brush_image(Brush *brush, const Image *image, Rect rect, Color tint); // Keeps its proportions.
void brush_background(Brush *brush, Rect rect, Color tint); // The widget's own image.
// Centred from top to bottom, and cut or wrapped to the width unless that is 0.
void brush_text(Brush *brush, Span span, Rect rect, TextAlign align, Color color);

// looks.c. The second paints what goes over its children.
void paint_widget(Brush *brush);
void paint_widget_front(Brush *brush);

// field_looks.c
void paint_field(Brush *brush);
void paint_slider(Brush *brush);
void paint_progress(Brush *brush);
void paint_dropdown(Brush *brush);

// What the two share.
Color own_color_or(const Brush *brush, UiColorRole role);
Color text_color_of(const Brush *brush);
Color reacting(const Brush *brush, Color color); // To the pointer.
Color legible_on(const Brush *brush, Color background);
Rect content_rect(const Widget *widget);
