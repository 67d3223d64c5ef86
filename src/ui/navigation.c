// What keys and gamepad buttons do outside a text field.
#include <SDL_scancode.h>

#include "internal.h"

static bool press_tab(Ui *ui, bool backward)
{
    const Widget *from = ui->focus.widget;
    size_t first = ui->top->index, count = ui->top->end - first;
    size_t at = from ? from->index - first : 0;
    for (size_t tried = 0; tried < count; tried++) {
        at = (at + (backward ? count - 1 : 1)) % count;
        Widget *widget = ui->shown.items[first + at];
        if (!can_focus(ui, widget)) continue;
        focus_by_key(ui, widget);
        widget->wants_edit = widget->spec.kind == KIND_FIELD && ui->editing.widget != widget;
        return true;
    }
    return false;
}

// How far `to` is in a direction, with straying sideways counting for more. Infinite if it does not
// lie that way.
static float distance(const Widget *from, const Widget *to, Direction direction)
{
    int axis = direction >= GO_UP ? Y : X, side = !axis;
    bool forward = direction == GO_RIGHT || direction == GO_DOWN;
    const Widget *near = forward ? from : to, *far = forward ? to : from;
    float ahead = far->place[axis] - (near->place[axis] + near->extent[axis]);
    if (ahead < -fminf(from->extent[axis], to->extent[axis]) / 2) return INFINITY;
    float aside = fmaxf(to->place[side] - (from->place[side] + from->extent[side]),
                        from->place[side] - (to->place[side] + to->extent[side]));
    float askew = fabsf(to->place[side] - from->place[side]);
    return fmaxf(ahead, 0) + (aside >= 0 ? 4 * aside + from->extent[axis] : 0) + askew / 64;
}

// What has scrolled out of sight can be reached only from inside what it scrolls in.
static Widget *nearest_in(const Ui *ui, const Widget *container, Direction direction)
{
    const Widget *from = ui->focus.widget;
    Widget *nearest = NULL;
    float least = INFINITY;
    for (size_t i = container->index; i < container->end; i++) {
        Widget *widget = ui->shown.items[i];
        if (widget == from || !can_focus(ui, widget)) continue;
        bool hidden = widget->visible.w <= 0 || widget->visible.h <= 0;
        if (hidden && ancestor_that_scrolls(widget) != container) continue;
        float how_far = distance(from, widget, direction);
        if (how_far >= least) continue;
        least = how_far;
        nearest = widget;
    }
    return nearest;
}

// The row of a list that has the focus in it, or NULL.
static Widget *focused_row(const Ui *ui)
{
    Widget *row = ui->focus.widget;
    while (row->spec.parent && row->spec.parent->spec.kind != KIND_LIST)
        row = row->spec.parent;
    return row->spec.parent ? row : NULL;
}

// The row may not be declared yet, so it gets the focus at the end of the update.
static void go_to_row(Ui *ui, Widget *list, double row)
{
    ui->focus.list = list->id;
    ui->focus.row = (int32_t)CLAMP(row, 0, list->spec.row_count - 1);
    make_sound(ui, UI_SOUND_MOVE);
    ui->focus.visible = true;
    scroll_to_show(list, (double)ui->focus.row * list->spec.row_height, list->spec.row_height);
}

static void move(Ui *ui, Direction direction)
{
    Widget *from = ui->focus.widget, *to = NULL, *row = focused_row(ui);
    if (row && row->visible.h <= 0 && direction >= GO_UP) { // Its neighbours are not declared.
        go_to_row(ui, row->spec.parent, row->spec.row + (direction == GO_UP ? -1.0 : 1.0));
        return;
    }
    for (const Widget *in = ancestor_that_scrolls(from); in && !to; in = ancestor_that_scrolls(in))
        to = nearest_in(ui, in, direction);
    if (!to) to = nearest_in(ui, ui->top, direction);
    if (to)
        focus_by_key(ui, to);
    else if (ui->top->spec.kind == KIND_POPUP && direction >= GO_UP && !row)
        press_tab(ui, direction == GO_UP); // A menu goes round.
}

static void press_direction(Ui *ui, Direction direction)
{
    Focus *focus = &ui->focus;
    bool only_shows = focus->tentative && !focus->visible;
    focus->visible = focus->reveal = true;
    focus->tentative = false;
    if (only_shows) return;
    if (focus->widget->spec.takes & 1U << direction)
        focus->nudge = direction;
    else if (direction == GO_LEFT && ui->top->spec.beside && ui->menus.count)
        ui->menus.count--;
    else
        move(ui, direction);
}

static void press_paging_key(Ui *ui, int key)
{
    double pages = key == SDL_SCANCODE_PAGEUP     ? -1
                   : key == SDL_SCANCODE_PAGEDOWN ? 1
                   : key == SDL_SCANCODE_HOME     ? -INT32_MAX
                                                  : INT32_MAX;
    Widget *row = focused_row(ui), *scroller = ancestor_that_scrolls(ui->focus.widget);
    if (row) {
        Widget *list = row->spec.parent;
        double rows = fmax(floor((double)viewport_of(list).h / list->spec.row_height) - 1, 1);
        go_to_row(ui, list, row->spec.row + pages * rows);
    } else if (scroller) {
        scroller->scroll += pages * scroller->extent[scroller->spec.axis];
    }
}

static bool press_escape(Ui *ui)
{
    if (ui->drag.kind) {
        ui->drag.kind = 0;
        ui->pointer.active = NULL;
    } else if (ui->menus.count) {
        ui->menus.count--;
    } else if (ui->top->spec.kind == KIND_MODAL) {
        ui->focus.dismissed = ui->top;
    } else if (ui->focus.widget && ui->focus.engaged && !ui->focus.widget->spec.wakes) {
        ui->focus.engaged = false;
    } else {
        return false;
    }
    make_sound(ui, UI_SOUND_CANCEL);
    return true;
}

bool navigation_take_key(Ui *ui, Event event)
{
    Focus *focus = &ui->focus;
    bool repeated = event.flags & REPEATED;
    if (event.flags & (WITH_CONTROL | WITH_ALT)) return false;
    if (event.code == SDL_SCANCODE_TAB) return press_tab(ui, event.flags & WITH_SHIFT);
    if (event.code == SDL_SCANCODE_ESCAPE) return !repeated && press_escape(ui);
    if (!focus->widget || !focus->engaged) return false;
    switch (event.code) {
    case SDL_SCANCODE_LEFT: press_direction(ui, GO_LEFT); return true;
    case SDL_SCANCODE_RIGHT: press_direction(ui, GO_RIGHT); return true;
    case SDL_SCANCODE_UP: press_direction(ui, GO_UP); return true;
    case SDL_SCANCODE_DOWN: press_direction(ui, GO_DOWN); return true;
    case SDL_SCANCODE_PAGEUP:
    case SDL_SCANCODE_PAGEDOWN:
    case SDL_SCANCODE_HOME:
    case SDL_SCANCODE_END: press_paging_key(ui, event.code); return true;
    case SDL_SCANCODE_APPLICATION:
        focus->wants_menu = !repeated;
        focus->visible = true;
        return true;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
    case SDL_SCANCODE_SPACE:
        // A space that began an edit would be typed over the text.
        if (repeated ||
            (event.code == SDL_SCANCODE_SPACE && focus->widget->spec.kind == KIND_FIELD))
            return false;
        focus->activated = focus->widget;
        focus->visible = true;
        return true;
    default: return false;
    }
}
