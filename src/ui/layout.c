// Sizes and places, in whole pixels. Widths come first, since the height of text depends on them.
// For each axis, one pass up the tree finds what each widget would like and one down shares out
// what there is.
#include "internal.h"

enum { LIST_ROWS_WHEN_FITTING = 8, SHORTEST_THUMB = 24 };

static float padding_along(const Spec *spec, int axis)
{
    return spec->padding[axis] + spec->padding[axis + 2];
}

static float limited(const Widget *widget, int axis, float size)
{
    return roundf(fmaxf(fminf(size, widget->spec.most[axis]), widget->spec.least[axis]));
}

static float wanted(const Widget *widget, int axis)
{
    UiSize size = widget->spec.extent[axis];
    return limited(widget, axis, size.kind == UI_PIXELS ? size.amount : widget->natural[axis]);
}

static float own_content(const Ui *ui, const Widget *widget, int axis)
{
    const Spec *spec = &widget->spec;
    if (axis == Y && spec->kind == KIND_LIST)
        return (float)MIN(spec->row_count, LIST_ROWS_WHEN_FITTING) * spec->row_height;
    if (axis == X || !spec->wraps) return spec->content[axis];
    Label label = label_of(ui, widget, spec->text);
    TextStyle style = TEXT_STYLE_PLAIN;
    style.width = fmaxf(widget->extent[X] - padding_along(spec, X), 1);
    return text_measure(ui->renderer->fonts, &label, &style).size.y;
}

static void measure(const Ui *ui, Widget *widget, int axis)
{
    const Spec *spec = &widget->spec;
    if (axis == X) widget_pad(widget, 0, 0);
    float sum = -spec->gap, largest = 0, largest_growing = 0, growing = 0;
    for (Widget *child = spec->first; child; child = child->spec.next) {
        measure(ui, child, axis);
        if (child->spec.floats) continue;
        float size = wanted(child, axis);
        largest = fmaxf(largest, size);
        sum += spec->gap;
        if (child->spec.extent[axis].kind != UI_GROW) {
            sum += size;
        } else { // They will all be of one size.
            growing++;
            largest_growing = fmaxf(largest_growing, size);
        }
    }
    float children = axis == spec->axis ? sum + growing * largest_growing : largest;
    if (axis == Y && spec->kind == KIND_LIST) children = 0;
    widget->natural[axis] =
        fmaxf(children, own_content(ui, widget, axis)) + padding_along(spec, axis);
}

// Text can be cut or wrapped, and what scrolls can show less.
static bool can_shrink(const Widget *widget, int axis)
{
    if (widget->spec.extent[axis].kind >= UI_PIXELS) return false;
    if (axis == X) return widget->spec.kind != KIND_IMAGE;
    if (widget->spec.scrolls) return true;
    for (const Widget *child = widget->spec.first; child; child = child->spec.next)
        if (can_shrink(child, axis)) return true;
    return false;
}

static float size_in_room(const Widget *child, int axis, float room, bool stretched)
{
    UiSize size = child->spec.extent[axis];
    if (size.kind == UI_SHARE) return limited(child, axis, size.amount * room);
    if (size.kind == UI_GROW || (size.kind == UI_AUTO && stretched))
        return limited(child, axis, room);
    float liked = wanted(child, axis);
    return liked > room && can_shrink(child, axis) ? limited(child, axis, room) : liked;
}

// Room is shared out like water: what grows rises to one level, and when there is too little, what
// can shrink is cut down to one, the largest first.
static float size_at_level(const Widget *child, int axis, float room, float level,
                           bool short_of_room)
{
    UiSize size = child->spec.extent[axis];
    if (size.kind == UI_SHARE) return limited(child, axis, size.amount * room);
    float liked = wanted(child, axis);
    if (size.kind == UI_GROW) {
        float grown = limited(child, axis, short_of_room ? 0 : level);
        return child->spec.parent->spec.scrolls ? fmaxf(grown, liked) : grown;
    }
    bool cut = short_of_room && liked > level && can_shrink(child, axis);
    return cut ? limited(child, axis, level) : liked;
}

// Sizes the children, and returns their total with the gaps.
static float fill_to_level(Widget *widget, float room, float level, bool short_of_room)
{
    int axis = widget->spec.axis;
    float total = -widget->spec.gap;
    for (Widget *child = widget->spec.first; child; child = child->spec.next) {
        if (child->spec.floats) continue;
        child->extent[axis] = size_at_level(child, axis, room, level, short_of_room);
        total += child->extent[axis] + widget->spec.gap;
    }
    return fmaxf(total, 0);
}

static void share_out(Widget *widget, float room)
{
    int axis = widget->spec.axis;
    float least = fill_to_level(widget, room, 0, false);
    bool short_of_room = least > room && !widget->spec.scrolls;
    if (!short_of_room && fill_to_level(widget, room, room, false) == least) return;
    int low = 0, high = (int)room;
    while (low < high) {
        int level = (low + high + 1) / 2;
        if (fill_to_level(widget, room, (float)level, short_of_room) <= room)
            low = level;
        else
            high = level - 1;
    }
    float spare = room - fill_to_level(widget, room, (float)low, short_of_room);
    for (Widget *child = widget->spec.first; child && spare >= 1; child = child->spec.next) {
        if (child->spec.floats) continue;
        float size = size_at_level(child, axis, room, (float)low + 1, short_of_room);
        spare -= size - child->extent[axis];
        child->extent[axis] = size;
    }
}

static bool is_stretched(const Spec *parent, const Spec *child)
{
    if (parent->align != UI_ALIGN_AUTO) return parent->align == UI_STRETCH;
    return parent->axis == Y || child->stretches;
}

static void size_children(Widget *widget, int axis)
{
    const Spec *spec = &widget->spec;
    float room = fmaxf(widget->extent[axis] - padding_along(spec, axis), 0);
    if (axis == spec->axis) share_out(widget, room);
    for (Widget *child = spec->first; child; child = child->spec.next) {
        if (child->spec.floats)
            child->extent[axis] =
                size_in_room(child, axis, fmaxf(room - 2 * child->spec.margin, 0), false);
        else if (axis != spec->axis)
            child->extent[axis] = size_in_room(child, axis, room, is_stretched(spec, &child->spec));
        size_children(child, axis);
    }
}

Rect viewport_of(const Widget *widget)
{
    Rect rect = rect_of(widget);
    float title = fminf(widget->spec.title_height, rect.h);
    return (Rect){rect.x, rect.y + title, rect.w, rect.h - title};
}

static float share_before(UiAlign align)
{
    return align == UI_CENTER ? 0.5F : align == UI_END ? 1 : 0;
}

static void anchor_in(Widget *widget, int axis, float start, float room)
{
    const Spec *spec = &widget->spec;
    float spare = room - 2 * spec->margin - widget->extent[axis];
    widget->place[axis] =
        floorf(start + spec->margin + spare * spec->anchor[axis] + spec->offset[axis]);
}

static void place_scrollbar(Widget *bar, const Widget *scroller)
{
    Rect view = viewport_of(scroller);
    float width = scroller->scroll_range > 0 ? SCROLLBAR_WIDTH : 0;
    Rect rect = scroller->spec.axis == Y ? (Rect){view.x + view.w - width, view.y, width, view.h}
                                         : (Rect){view.x, view.y + view.h - width, view.w, width};
    bar->place[X] = rect.x;
    bar->place[Y] = rect.y;
    bar->extent[X] = rect.w;
    bar->extent[Y] = rect.h;
}

// Brings the scroll within range, and returns the room that the children leave along the axis.
static float settle_scroll(Widget *widget)
{
    const Spec *spec = &widget->spec;
    double total = -spec->gap;
    for (const Widget *child = spec->first; child; child = child->spec.next)
        if (!child->spec.floats) total += child->extent[spec->axis] + spec->gap;
    if (spec->kind == KIND_LIST) total = (double)spec->row_count * spec->row_height;
    double spare = widget->extent[spec->axis] - padding_along(spec, spec->axis) - fmax(total, 0);
    bool at_end = widget->scroll >= widget->scroll_range;
    widget->scroll_range = spec->scrolls ? fmax(-spare, 0) : 0;
    if (spec->follows && at_end) widget->scroll = widget->scroll_range;
    widget->scroll = round(CLAMP(widget->scroll, 0, widget->scroll_range));
    widget->scroll = fmin(widget->scroll, widget->scroll_range);
    return (float)fmax(spare, 0);
}

// A splitter is a thin line, which can be grabbed from a little way off.
static Rect reach_of(const Widget *widget)
{
    enum { GRIP = 3 };
    Rect rect = rect_of(widget);
    if (widget->spec.kind != KIND_SPLITTER) return rect;
    return widget->spec.parent->spec.axis == X
               ? (Rect){rect.x - GRIP, rect.y, rect.w + 2 * GRIP, rect.h}
               : (Rect){rect.x, rect.y - GRIP, rect.w, rect.h + 2 * GRIP};
}

static void place_children(Widget *widget, Rect clip)
{
    const Spec *spec = &widget->spec;
    widget->clip = clip;
    widget->visible = rect_overlap(reach_of(widget), clip);
    if (!spec->first && !spec->scrolls) return;
    if (spec->kind != KIND_GROUP || spec->scrolls) clip = rect_overlap(viewport_of(widget), clip);
    int main = spec->axis, cross = !main;
    float start[2], room[2];
    for (int axis = X; axis <= Y; axis++) {
        start[axis] = widget->place[axis] + spec->padding[axis];
        room[axis] = widget->extent[axis] - padding_along(spec, axis);
    }
    double pen = settle_scroll(widget) * share_before(spec->justify);
    pen += start[main] - widget->scroll;
    UiAlign align = spec->align == UI_ALIGN_AUTO && main == X ? UI_CENTER : spec->align;
    for (Widget *child = spec->first; child; child = child->spec.next) {
        if (child->spec.kind == KIND_SCROLLBAR) {
            place_scrollbar(child, widget);
        } else if (child->spec.floats) {
            anchor_in(child, X, start[X], room[X]);
            anchor_in(child, Y, start[Y], room[Y]);
        } else {
            child->place[cross] =
                floorf(start[cross] + (room[cross] - child->extent[cross]) * share_before(align));
            child->place[main] = (float)floor(pen + (double)child->spec.row * spec->row_height);
            if (spec->kind != KIND_LIST) pen += child->extent[main] + spec->gap;
        }
        place_children(child, clip);
    }
}

// After `after` if there is room, and else before `before`.
static float beside(float before, float after, float size, float room)
{
    float place = after + size <= room || before - size < 0 ? after : before - size;
    return floorf(fmaxf(fminf(place, room - size), 0));
}

static void place_popup(Widget *popup, Rect screen)
{
    const Spec *spec = &popup->spec;
    Rect by = {spec->offset[X], spec->offset[Y], 0, 0};
    float width = popup->extent[X], height = popup->extent[Y];
    if (spec->floats) {
        popup->place[X] = beside(by.x, by.x, width, screen.w);
        popup->place[Y] = beside(by.y - spec->margin, by.y, height, screen.h);
        return;
    }
    by = rect_of(spec->opener);
    if (spec->beside) {
        popup->place[X] = beside(by.x - 2, by.x + by.w + 2, width, screen.w);
        popup->place[Y] = beside(screen.h, by.y - spec->padding[Y], height, screen.h);
    } else {
        popup->place[X] = beside(screen.w, by.x, width, screen.w);
        popup->place[Y] = beside(by.y - 2, by.y + by.h + 2, height, screen.h);
    }
}

void layout_surface(Ui *ui, Widget *surface)
{
    Rect screen = screen_rect(ui);
    const float room[2] = {screen.w, screen.h};
    for (int axis = X; axis <= Y; axis++) {
        measure(ui, surface, axis);
        surface->extent[axis] = size_in_room(surface, axis, room[axis], false);
        size_children(surface, axis);
        anchor_in(surface, axis, 0, room[axis]);
    }
    if (surface->spec.kind == KIND_POPUP || surface->spec.kind == KIND_TIP)
        place_popup(surface, screen);
    place_children(surface, screen);
}

Rect scrollbar_thumb(const Widget *bar)
{
    const Widget *scroller = bar->spec.parent;
    int axis = scroller->spec.axis;
    double track = bar->extent[axis], range = fmax(scroller->scroll_range, 1);
    double length = round(fmin(fmax(track * track / (track + range), SHORTEST_THUMB), track));
    float start = (float)round((track - length) * fmin(scroller->scroll / range, 1));
    Rect rect = rect_of(bar);
    return axis == Y ? (Rect){rect.x, rect.y + start, rect.w, (float)length}
                     : (Rect){rect.x + start, rect.y, (float)length, rect.h};
}

bool scroll_to_show(Widget *scroller, double start, double length)
{
    int axis = scroller->spec.axis;
    double room = scroller->extent[axis] - padding_along(&scroller->spec, axis);
    double before = scroller->scroll;
    scroller->scroll = fmin(fmax(before, start + length - room), start);
    return scroller->scroll != before;
}
