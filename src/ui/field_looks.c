// What the widgets that hold a value look like.
#include "brush.h"

static const double BLINK_SECONDS = 0.53;

static void paint_value(Brush *brush, Rect rect)
{
    const Spec *spec = &brush->widget->spec;
    if (rect.w <= 0) return;
    brush_text(brush, spec->text, rect, spec->text_align, text_color_of(brush));
    brush_text(brush, spec->placeholder, rect, spec->text_align,
               color_faded(themed(brush, UI_COLOR_MUTED), 0.8F));
}

static void paint_edited_text(Brush *brush, Rect room)
{
    Ui *ui = brush->ui;
    Editing *editing = &ui->editing;
    TextEditView view = text_edit_view(editing->text);
    float caret = editing_offset(ui, view.caret), width = editing_offset(ui, view.count);
    editing->scroll = fminf(editing->scroll, fmaxf(width - room.w, 0));
    editing->scroll = fminf(fmaxf(editing->scroll, caret - room.w), caret);

    float height = line_height(ui, brush->widget), left = room.x - editing->scroll;
    float top = room.y + floorf((room.h - height) / 2);
    brush_clip(brush, rect_overlap(brush->clip, rect_inset(room, -2)));
    float start = editing_offset(ui, view.start), end = editing_offset(ui, view.end);
    brush_fill(brush, (Rect){left + start, top, end - start, height}, 0,
               themed(brush, UI_COLOR_SELECTION));
    if (view.count == 0) paint_value(brush, room);
    brush_text(brush, brush->widget->spec.text, (Rect){left, room.y, 0, room.h}, TEXT_LEFT,
               text_color_of(brush));
    if ((ui->now - editing->touched_at) / updates_in(ui, BLINK_SECONDS) % 2 == 0)
        brush_fill(brush, (Rect){left + caret, top, 1, height}, 0, text_color_of(brush));
}

void paint_field(Brush *brush)
{
    const Widget *field = brush->widget;
    const Ui *ui = brush->ui;
    Rect rect = rect_of(field), room = content_rect(field);
    bool edited = ui->editing.widget == field;
    Color border = themed(brush, UI_COLOR_BORDER);
    if (ui->pointer.hover == field && !field->spec.disabled)
        border = color_mix(border, themed(brush, UI_COLOR_MUTED), 0.4F);
    if (edited || field->wants_edit || ui->pointer.active == field)
        border = themed(brush, UI_COLOR_ACCENT);
    brush_fill(brush, rect, field->spec.radius, own_color_or(brush, UI_COLOR_FIELD));
    brush_outline(brush, rect, field->spec.radius, fmaxf(ui->theme.border_width, edited), border);
    if (field->spec.detail.length && room.w > 0) {
        brush_text(brush, field->spec.detail, room, TEXT_RIGHT, themed(brush, UI_COLOR_MUTED));
        room.w -= span_size(ui, field, field->spec.detail).x + 4;
    }
    (edited ? paint_edited_text : paint_value)(brush, room);
}

void paint_dropdown(Brush *brush)
{
    const Widget *box = brush->widget;
    Rect room = content_rect(box);
    brush_fill(brush, rect_of(box), box->spec.radius,
               reacting(brush, own_color_or(brush, UI_COLOR_CONTROL)));
    brush_mark(brush, MARK_OPEN, (Vec2){room.x + room.w - 5, room.y + room.h / 2},
               themed(brush, UI_COLOR_MUTED));
    room.w -= ARROW_ROOM;
    paint_value(brush, room);
}

void paint_slider(Brush *brush)
{
    enum { THICKNESS = 4 };
    const Widget *slider = brush->widget;
    Rect rect = rect_of(slider), track = slider_track(slider);
    float middle = rect.y + floorf(rect.h / 2),
          knob = roundf(track.x + track.w * slider->spec.fraction);
    Rect groove = {rect.x, middle - THICKNESS / 2.0F, track.w + SLIDER_KNOB, THICKNESS};
    Color accent = own_color_or(brush, UI_COLOR_ACCENT);
    brush_fill(brush, groove, THICKNESS, themed(brush, UI_COLOR_CONTROL));
    groove.w = knob - groove.x;
    brush_fill(brush, groove, THICKNESS, accent);
    Rect handle = rect_inset((Rect){knob, middle, 0, 0}, -SLIDER_KNOB / 2.0F);
    brush_fill(brush, handle, SLIDER_KNOB, accent);
    bool lit = brush->ui->pointer.hover == slider || brush->ui->pointer.active == slider;
    brush_fill(brush, rect_inset(handle, lit && !slider->spec.disabled ? 2 : 3), SLIDER_KNOB,
               COLOR_WHITE);
    brush_text(brush, slider->spec.detail, rect, TEXT_RIGHT, text_color_of(brush));
}

void paint_progress(Brush *brush)
{
    const Widget *bar = brush->widget;
    Rect rect = rect_of(bar), clip = brush->clip;
    Rect done = {rect.x, rect.y, roundf(rect.w * bar->spec.fraction), rect.h};
    Color fill = own_color_or(brush, UI_COLOR_ACCENT);
    brush_fill(brush, rect, bar->spec.radius, themed(brush, UI_COLOR_CONTROL));
    brush_text(brush, bar->spec.detail, rect, TEXT_CENTER, text_color_of(brush));
    brush_clip(brush, rect_overlap(clip, done));
    brush_fill(brush, rect, bar->spec.radius, fill);
    brush_text(brush, bar->spec.detail, rect, TEXT_CENTER, legible_on(brush, fill));
}
