// Which widget has the focus, as widgets, dialogs and menus come and go.
#include "internal.h"

void focus_set(Ui *ui, Widget *widget, bool engaged)
{
    Focus *focus = &ui->focus;
    if (focus->widget && focus->widget != widget) focus->widget->wants_edit = false;
    focus->widget = widget;
    focus->engaged = engaged;
    focus->tentative = false;
    focus->moved_at = ui->now;
}

void focus_by_key(Ui *ui, Widget *widget)
{
    focus_set(ui, widget, true);
    ui->focus.visible = ui->focus.reveal = true;
    ui->focus.arrived = widget;
    make_sound(ui, UI_SOUND_MOVE);
}

bool can_focus(const Ui *ui, const Widget *widget)
{
    return widget->spec.focusable && !widget->spec.disabled && widget->spec.surface == ui->top;
}

static Widget *first_focusable_in(const Ui *ui, const Widget *container)
{
    for (size_t i = container->index; i < container->end; i++)
        if (can_focus(ui, ui->shown.items[i])) return ui->shown.items[i];
    return NULL;
}

static void give_focus(Ui *ui, Widget *widget, bool starts_edit)
{
    focus_set(ui, widget, true);
    ui->focus.reveal = true;
    widget->wants_edit =
        starts_edit && widget->spec.kind == KIND_FIELD && ui->editing.widget != widget;
}

// The one that asks for it. A widget's own wish comes before that of a container around it.
static Widget *autofocused(const Ui *ui, bool only_new)
{
    Widget *found = NULL;
    for (size_t i = ui->top->index; i < ui->top->end; i++) {
        Widget *widget = ui->shown.items[i];
        if (!widget->spec.autofocus || (only_new && widget->appeared != ui->now)) continue;
        if (can_focus(ui, widget)) return widget;
        if (!found) found = first_focusable_in(ui, widget);
    }
    return found;
}

static bool is_usable(const Ui *ui, const Widget *widget)
{
    return widget && widget->shown == ui->now && !widget->spec.disabled &&
           widget->spec.surface == ui->top;
}

// When a dialog or a menu has closed.
static bool go_back(Ui *ui)
{
    Focus *focus = &ui->focus;
    for (size_t i = focus->earlier.count; i-- > 0;) {
        EarlierFocus earlier = focus->earlier.items[i];
        if (earlier.surface != ui->top->id) continue;
        focus->earlier.count = i;
        Widget *widget = earlier.widget ? map_get_id(&ui->by_id, earlier.widget) : NULL;
        focus_set(ui, is_usable(ui, widget) ? widget : NULL, earlier.engaged);
        return true;
    }
    return false;
}

static void enter_top_surface(Ui *ui)
{
    Focus *focus = &ui->focus;
    uint64_t left = focus->surface;
    focus->surface = ui->top->id;
    if (go_back(ui) || !left) return;
    const Widget *old = map_get_id(&ui->by_id, left);
    if (old && old->shown == ui->now)
        ARRAY_PUSH(focus->earlier,
                   (EarlierFocus){left, focus->widget ? focus->widget->id : 0, focus->engaged});
    focus_set(ui, NULL, false);
}

// A button whose label changes is a new widget, but to the player it is the same one.
static Widget *successor(const Ui *ui)
{
    const Widget *gone = ui->focus.widget;
    if (!ui->focus.engaged) return NULL;
    Vec2 centre = {gone->place[X] + gone->extent[X] / 2, gone->place[Y] + gone->extent[Y] / 2};
    for (size_t i = ui->top->index; i < ui->top->end; i++) {
        Widget *widget = ui->shown.items[i];
        if (can_focus(ui, widget) && widget->spec.kind == gone->spec.kind &&
            widget->spec.owner.component == gone->spec.owner.component &&
            widget->spec.parent->appeared != ui->now && rect_holds(widget->visible, centre))
            return widget;
    }
    return NULL;
}

static void grant_requests(Ui *ui)
{
    Focus *focus = &ui->focus;
    for (size_t i = ui->top->index; (ui->requests.count || focus->list) && i < ui->top->end; i++) {
        Widget *widget = ui->shown.items[i];
        const Widget *parent = widget->spec.parent;
        bool by_key = parent && parent->id == focus->list && !widget->spec.floats &&
                      widget->spec.row == focus->row;
        if (!by_key && !take_request(ui, REQUEST_FOCUS, widget->spec.name, NULL)) continue;
        Widget *target = first_focusable_in(ui, widget);
        if (target) give_focus(ui, target, !by_key);
        if (by_key) focus->arriving = target ? target->id : 0;
    }
    focus->list = 0;
}

void focus_settle(Ui *ui)
{
    Focus *focus = &ui->focus;
    if (focus->surface != ui->top->id) enter_top_surface(ui);
    if (focus->widget && !is_usable(ui, focus->widget)) focus_set(ui, successor(ui), true);

    Widget *wished = autofocused(ui, focus->widget != NULL);
    if (!wished && !focus->widget && ui->top->spec.wakes) wished = first_focusable_in(ui, ui->top);
    if (wished && wished != focus->widget) {
        give_focus(ui, wished, wished->spec.autofocus);
        focus->tentative = true;
    }
    grant_requests(ui);
}

bool focus_reveal(Ui *ui)
{
    const Widget *widget = ui->focus.reveal ? ui->focus.widget : NULL;
    ui->focus.reveal = false;
    if (!widget) return false;
    bool scrolled = false;
    double place[2] = {widget->place[X], widget->place[Y]};
    for (Widget *scroller = ancestor_that_scrolls(widget); scroller;
         scroller = ancestor_that_scrolls(scroller)) {
        int axis = scroller->spec.axis;
        double before = scroller->scroll;
        double start = place[axis] - scroller->place[axis] - scroller->spec.padding[axis] + before;
        scrolled |= scroll_to_show(scroller, start, widget->extent[axis]);
        place[axis] -= scroller->scroll - before;
    }
    return scrolled;
}
