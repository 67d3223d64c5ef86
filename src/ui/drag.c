// Dragging something from one widget and dropping it on another.
#include <string.h>

#include "internal.h"

static const float SCROLL_SPEED = 400; // In pixels a second.
enum { SCROLL_ZONE = 20, TIP_OFFSET = 14 };

// Held near an end of something that scrolls, a drag moves it along.
static void scroll_toward_pointer(Ui *ui)
{
    Widget *scroller = ui->pointer.hover;
    if (scroller && !scroller->spec.scrolls) scroller = ancestor_that_scrolls(scroller);
    if (!scroller) return;
    Rect view = viewport_of(scroller);
    int axis = scroller->spec.axis;
    float at = along(ui->pointer.position, axis) - (axis == X ? view.x : view.y);
    float length = axis == X ? view.w : view.h, zone = fminf(SCROLL_ZONE, length / 4);
    double step = ceil(SCROLL_SPEED / (double)updates_in(ui, 1));
    scroller->scroll += at < zone ? -step : at > length - zone ? step : 0;
}

void drag_begin_update(Ui *ui)
{
    ui->drag.claimed = false;
    if (ui->drag.kind && !ui->drag.dropping) scroll_toward_pointer(ui);
}

void drag_end_update(Ui *ui)
{
    Drag *drag = &ui->drag;
    if (drag->dropping) drag->kind = 0;
    drag->dropping = false;
    Vec2 at = {ui->pointer.position.x + TIP_OFFSET, ui->pointer.position.y + TIP_OFFSET};
    if (drag->kind && drag->label.count) tip_add(ui, text_string(&drag->label), at, TIP_OFFSET);
}

static bool drags_its_own_value(const Widget *widget)
{
    Kind kind = widget->spec.kind;
    return kind == KIND_SLIDER || kind == KIND_FIELD || kind == KIND_SPLITTER ||
           kind == KIND_SCROLLBAR;
}

bool ui_drag_source(Ui *ui, UiName kind, const char *label)
{
    const Widget *widget = ui->last, *held = ui->pointer.active;
    if (ui->drag.kind || !widget || !held || !ui->pointer.dragged) return false;
    if (widget->spec.disabled || !was_shown(ui, widget) || drags_its_own_value(held)) return false;
    bool pressed_on_it =
        held == widget || (held->surface_id == widget->surface_id && held->index < widget->end &&
                           rect_holds(widget->visible, ui->pointer.press_position));
    if (!pressed_on_it || ui->pointer.button != LEFT_BUTTON) return false;
    Label own = label_of(ui, widget, widget->spec.text);
    ui->drag.kind = kind;
    ui->drag.label.count = 0;
    text_append(&ui->drag.label, label ? label : own.bytes, label ? strlen(label) : own.length);
    ui->drag.source = widget->id;
    return true;
}

UiDrop ui_drop_target(Ui *ui, UiName kind, bool inside, bool between)
{
    Widget *widget = ui->last;
    Drag *drag = &ui->drag;
    if (drag->kind != kind || drag->claimed || !widget || widget->spec.disabled) return UI_NO_DROP;
    if (!pointer_is_over(ui, widget) || !(inside || between)) return UI_NO_DROP;
    drag->claimed = true; // So that the containers around it do not take it too.
    if (widget->id == drag->source) return UI_NO_DROP;
    float share = (ui->pointer.position.y - widget->place[Y]) / widget->extent[Y];
    float edge = !between ? 0 : inside ? 0.25F : 0.5F;
    UiDrop where = share < edge        ? UI_DROP_BEFORE
                   : share >= 1 - edge ? UI_DROP_AFTER
                                       : UI_DROP_INSIDE;
    if (drag->dropping) return where;
    widget->spec.drop = where;
    return UI_NO_DROP;
}
