// What the mouse is over, and what its buttons and wheel do.
#include "internal.h"

static const double DOUBLE_CLICK_SECONDS = 0.4;
enum { ROWS_PER_NOTCH = 3 };

Widget *widget_at(const Ui *ui, Vec2 position)
{
    for (size_t i = ui->shown.count; i-- > ui->first_live;) {
        Widget *widget = ui->shown.items[i];
        if (widget->spec.blocks && rect_holds(widget->visible, position)) return widget;
    }
    return NULL;
}

void pointer_find_hover(Ui *ui)
{
    Pointer *pointer = &ui->pointer;
    pointer->hover = pointer->known ? widget_at(ui, pointer->position) : NULL;
    // An open menu leaves only itself and the other menus' buttons within reach.
    const Widget *hover = pointer->hover;
    if (hover && ui->menus.count && !hover->spec.opens && !menu_level(ui, hover->surface_id))
        pointer->hover = NULL;
}

bool pointer_is_over(const Ui *ui, const Widget *widget)
{
    const Pointer *pointer = &ui->pointer;
    if (!pointer->known || !was_shown(ui, widget) || widget->index < ui->first_live) return false;
    if (ui->menus.count && !menu_level(ui, widget->surface_id)) return false;
    return rect_holds(widget->visible, pointer->position) &&
           (!pointer->hover || pointer->hover->index < widget->end);
}

void pointer_move(Ui *ui, Vec2 position)
{
    Pointer *pointer = &ui->pointer;
    position = (Vec2){CLAMP(position.x, -UI_LONGEST, UI_LONGEST),
                      CLAMP(position.y, -UI_LONGEST, UI_LONGEST)};
    Vec2 step = {position.x - pointer->position.x, position.y - pointer->position.y};
    if (pointer->known && step.x == 0 && step.y == 0) return;
    if (pointer->known)
        pointer->motion = (Vec2){pointer->motion.x + step.x, pointer->motion.y + step.y};
    pointer->position = position;
    pointer->known = true;
    pointer->moved_at = ui->now;
    Vec2 travel = {position.x - pointer->press_position.x, position.y - pointer->press_position.y};
    pointer->dragged |= vec2_length(travel) >= DRAG_THRESHOLD;
    pointer_find_hover(ui);

    // In a menu there is one highlight, which follows the mouse and the keys alike.
    Widget *hover = pointer->hover;
    if (hover && hover->spec.kind == KIND_MENU_ITEM && can_focus(ui, hover) &&
        !ui->editing.widget) {
        focus_set(ui, hover, true);
        ui->focus.visible = false;
    }
}

// Closes the menus that the press is outside of. Returns whether that is all it does.
static bool close_menus_around(Ui *ui, int button)
{
    if (!ui->menus.count) return false;
    const Widget *hover = ui->pointer.hover;
    size_t level = hover ? menu_level(ui, hover->surface_id) : 0;
    if (level && hover->spec.opens) return false;
    ui->menus.count = level;
    pointer_find_hover(ui);
    return level == 0 && button != RIGHT_BUTTON;
}

static void focus_by_pointer(Ui *ui, Widget *widget)
{
    ui->focus.visible = false;
    if (widget && widget->spec.kind == KIND_SCROLLBAR) return;
    bool takes_it = widget && !widget->spec.disabled &&
                    (widget->spec.focusable || widget->spec.kind == KIND_CUSTOM ||
                     widget->spec.kind == KIND_FIELD);
    // A click on a button must not leave it answering to the keys that steer the game.
    if (takes_it)
        focus_set(ui, widget,
                  widget->spec.focusable && (widget->spec.wakes || widget->spec.kind == KIND_ROW));
    else if (ui->focus.widget && !ui->focus.widget->spec.wakes)
        focus_set(ui, NULL, false);
}

void pointer_press(Ui *ui, Event event)
{
    Pointer *pointer = &ui->pointer;
    pointer_move(ui, event.value);
    if (pointer->active && pointer->button != event.code) return;
    if (close_menus_around(ui, event.code)) return;
    bool again = event.code == pointer->button && !pointer->dragged &&
                 ui->now - pointer->pressed_at <= updates_in(ui, DOUBLE_CLICK_SECONDS);
    pointer->clicks = again ? pointer->clicks % 3 + 1 : 1;
    pointer->pressed = pointer->button = event.code;
    pointer->extends = event.flags & WITH_SHIFT;
    pointer->pressed_at = ui->now;
    pointer->press_position = pointer->position;
    pointer->dragged = false;

    Widget *hover = pointer->hover;
    bool holds = hover && (event.code == LEFT_BUTTON || hover->spec.kind == KIND_CUSTOM);
    pointer->active = holds && !hover->spec.disabled ? hover : NULL;
    focus_by_pointer(ui, hover);
}

void pointer_release(Ui *ui, int button)
{
    Pointer *pointer = &ui->pointer;
    if (button != pointer->button) return;
    ui->drag.dropping = ui->drag.kind != 0;
    pointer->released = ui->drag.kind ? NULL : pointer->active;
    pointer->active = NULL;
}

void pointer_turn_wheel(Ui *ui, float amount)
{
    amount = CLAMP(amount, -UI_LONGEST, UI_LONGEST);
    ui->pointer.wheel += amount;
    for (Widget *widget = ui->pointer.hover; widget; widget = widget->spec.parent) {
        if (widget->spec.captures_scroll) return;
        if (widget->scroll_range <= 0) continue;
        float row = widget->spec.row_height > 0 ? widget->spec.row_height : ui->theme.row_height;
        double wanted = widget->scroll - (double)amount * ROWS_PER_NOTCH * row;
        double before = widget->scroll;
        widget->scroll = CLAMP(wanted, 0, widget->scroll_range);
        widget->kept = true;
        if (widget->scroll != before) return;
    }
}
