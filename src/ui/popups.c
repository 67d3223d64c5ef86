// Menus, drop-downs, dialogs and tooltips.
#include "internal.h"

static const double TOOLTIP_SECONDS = 0.5;
enum { MENU_PADDING = 4, NARROWEST_MENU = 140, NARROWEST_MODAL = 280, WIDEST_MODAL = 480 };

size_t menu_level(const Ui *ui, uint64_t surface)
{
    for (size_t i = 0; i < ui->menus.count; i++)
        if (ui->menus.items[i].id == surface) return i + 1;
    return 0;
}

// That of the menu which is being declared.
static size_t current_level(const Ui *ui)
{
    return menu_level(ui, open_container(ui)->spec.surface->id);
}

static uint64_t menu_id(uint64_t opener)
{
    return id_mix(opener, KIND_POPUP);
}

static void open_menu(Ui *ui, uint64_t id, uint64_t bar, Vec2 position)
{
    ui->menus.count = current_level(ui);
    ARRAY_PUSH(ui->menus, (OpenMenu){id, bar, position});
}

void ui_close_popups(Ui *ui)
{
    ui->menus.count = 0;
}

// It goes by its opener, or with `at_position` where it was opened.
static Widget *begin_menu_surface(Ui *ui, uint64_t id, Widget *opener, bool at_position,
                                  const UiOptions *options)
{
    size_t level = menu_level(ui, id);
    if (!level) return NULL;
    UiOptions own = *options;
    own.gap = given_or(options->gap, 0);
    own.least[X] = given_or(options->least[X], NARROWEST_MENU);
    own.scroll = true;
    Widget *menu = surface_add(ui, KIND_POPUP, id, &own);
    menu->spec.opener = opener;
    menu->spec.floats = at_position;
    menu->spec.offset[X] = ui->menus.items[level - 1].position.x;
    menu->spec.offset[Y] = ui->menus.items[level - 1].position.y;
    widget_pad(menu, MENU_PADDING, MENU_PADDING);
    widget_open(ui, menu, Y, &own);
    return menu;
}

static Widget *item_add(Ui *ui, const char *label, const UiOptions *options)
{
    Widget *item = control_add(ui, KIND_MENU_ITEM, label, ui->theme.row_height, options);
    item->spec.mark = options->checked ? MARK_CHECK : MARK_NONE;
    item->spec.indent = item->spec.image && !options->checked ? 0 : icon_side(ui, item) + ICON_GAP;
    item->spec.content[X] += item->spec.indent;
    if (item->spec.parent->spec.axis == X) widget_default_size(item, X, (UiSize){.kind = UI_GROW});
    widget_pad(item, ICON_GAP, 0);
    // Pointing at it closes the submenu of another.
    size_t level = current_level(ui);
    if (level && ui->menus.count > level && ui->pointer.hover == item &&
        ui->pointer.moved_at == ui->now && ui->menus.items[level].id != menu_id(item->id))
        ui->menus.count = level;
    return item;
}

bool ui_menu_item(Ui *ui, const char *label, const UiOptions *options)
{
    bool clicked = was_clicked(ui, item_add(ui, label, options));
    if (clicked) ui_close_popups(ui);
    return clicked;
}

static bool is_pressed(Ui *ui, const Widget *widget)
{
    bool pressed =
        !widget->spec.disabled &&
        (ui->focus.activated == widget || (ui->pointer.active == widget && ui->pointer.pressed));
    if (pressed) make_sound(ui, UI_SOUND_ACCEPT);
    return pressed;
}

static Widget *submenu_add(Ui *ui, const char *label, const UiOptions *options, bool *opens)
{
    Widget *item = item_add(ui, label, options);
    item->spec.takes = 1U << GO_RIGHT;
    item->spec.content[X] += 2 * ARROW_ROOM;
    *opens = (ui->pointer.hover == item && ui->pointer.moved_at == ui->now) ||
             (ui->focus.widget == item && ui->focus.nudge);
    return item;
}

static Widget *menu_button_add(Ui *ui, const char *label, const UiOptions *options, bool *opens)
{
    Widget *button = control_add(ui, KIND_BUTTON, label, ui->theme.control_height, options);
    button->spec.flat = true;
    button->spec.text_align = TEXT_CENTER;
    widget_pad(button, TEXT_INSET + 2, 0);
    // Once one menu of a bar is open, pointing is enough for the others.
    *opens = ui->menus.count && ui->menus.items[0].bar == button->spec.parent->id &&
             ui->pointer.hover == button && ui->pointer.moved_at == ui->now;
    return button;
}

bool ui_begin_menu(Ui *ui, const char *label, const UiOptions *options)
{
    bool nested = open_container(ui)->spec.surface->spec.kind == KIND_POPUP, opens;
    Widget *opener = (nested ? submenu_add : menu_button_add)(ui, label, options, &opens);
    uint64_t id = menu_id(opener->id);
    opener->spec.opens = true;
    if ((opens || is_pressed(ui, opener)) && !opener->spec.disabled && !menu_level(ui, id))
        open_menu(ui, id, opener->spec.parent->id, (Vec2){0, 0});
    UiOptions plain = ui_default_options();
    Widget *menu = begin_menu_surface(ui, id, opener, false, &plain);
    if (menu) menu->spec.beside = nested;
    opener->spec.lit = menu != NULL;
    return menu != NULL;
}

bool ui_begin_context_menu(Ui *ui, const UiOptions *options)
{
    Widget *widget = ui->last;
    if (!widget) return false;
    uint64_t id = id_mix(menu_id(widget->id), RIGHT_BUTTON);
    bool by_key = ui->focus.wants_menu && ui->focus.widget == widget;
    // A row is asked before the list around it, and so comes first.
    if ((by_key || ui_last_status(ui).right_clicked) && !ui->pointer.menu_opened) {
        Vec2 below = {widget->place[X] + TEXT_INSET, widget->place[Y] + widget->extent[Y]};
        open_menu(ui, id, 0, by_key ? below : ui->pointer.position);
        ui->pointer.menu_opened = true;
    }
    return begin_menu_surface(ui, id, widget, true, options);
}

bool ui_begin_popup(Ui *ui, UiName name, const UiOptions *options)
{
    uint64_t id = widget_id(ui, KIND_POPUP, NULL, name);
    if (take_request(ui, REQUEST_POPUP, name, NULL)) {
        const Widget *focused = ui->focus.visible && ui->focus.engaged ? ui->focus.widget : NULL;
        open_menu(ui, id, 0,
                  focused ? (Vec2){focused->place[X], focused->place[Y] + focused->extent[Y]}
                          : ui->pointer.position);
    }
    return begin_menu_surface(ui, id, ui->last, true, options);
}

static void list_choices(Ui *ui, int32_t *choice, UiItems items, bool just_opened)
{
    enum { MOST_ROWS = 10 };
    UiOptions options = ui_default_options();
    options.id = open_container(ui)->id;
    options.row_height = fmaxf(ui->theme.row_height, line_height(ui, open_container(ui)) + 6);
    options.most[Y] = options.row_height * MOST_ROWS;
    options.least[Y] = options.row_height * (float)MIN(items.count, MOST_ROWS);
    if (just_opened) ui_request_scroll(ui, options.id, *choice - MOST_ROWS / 2.0 + 2);
    ui_begin_list(ui, items.count, &options);
    size_t depth = ui_depth(ui);
    int32_t before = *choice;
    for (int32_t row; (row = ui_next_row(ui, depth)) >= 0;) {
        UiOptions item = ui_default_options();
        item.checked = row == before;
        item.autofocus = just_opened && row == before;
        if (ui_menu_item(ui, items.text(items.context, row), &item)) *choice = row;
    }
}

bool ui_dropdown(Ui *ui, int32_t *choice, UiItems items, const UiOptions *options)
{
    Widget *box = field_add(ui, KIND_DROPDOWN, options);
    uint64_t id = menu_id(box->id);
    bool opens = is_pressed(ui, box) && items.count > 0;
    if (opens) open_menu(ui, id, 0, (Vec2){0, 0});

    int32_t before = *choice;
    size_t depth = ui_depth(ui), outer_menus = current_level(ui);
    UiOptions menu = ui_default_options();
    menu.least[X] = box->extent[X];
    menu.font = box->spec.font;
    menu.size = (float)box->spec.size;
    box->spec.lit = begin_menu_surface(ui, id, box, false, &menu) != NULL;
    if (box->spec.lit) {
        list_choices(ui, choice, items, opens);
        if (!ui->menus.count) ui->menus.count = outer_menus; // A choice closes only its own.
    }
    ui_close_to(ui, depth);

    if (*choice >= 0 && *choice < items.count)
        box->spec.text = span_of(ui, items.text(items.context, *choice));
    else
        box->spec.placeholder = span_of(ui, options->placeholder);
    return *choice != before;
}

bool ui_begin_modal(Ui *ui, const UiOptions *options)
{
    UiOptions own = *options;
    enum { CENTER = 5 };
    own.anchor = options->anchor ? options->anchor : CENTER;
    own.gap = given_or(options->gap, ui->theme.padding);
    if (own.extent[X].kind == UI_AUTO) {
        own.least[X] = given_or(options->least[X], fminf(NARROWEST_MODAL, screen_rect(ui).w));
        own.most[X] = given_or(options->most[X], WIDEST_MODAL);
    }
    uint64_t id = widget_id(ui, KIND_MODAL, options->title, options->id);
    Widget *modal = surface_add(ui, KIND_MODAL, id, &own);
    if (!was_shown(ui, modal)) {
        ui_close_popups(ui);
        ui->pointer.active = NULL;
    }
    widget_pad(modal, roundf(ui->theme.padding * 1.5F), roundf(ui->theme.padding * 1.5F));
    panel_setup(ui, modal, &own);
    return ui->focus.dismissed == modal;
}

void tip_add(Ui *ui, const char *text, Vec2 position, float clearance)
{
    enum { WIDEST_TIP = 320 };
    UiOptions options = ui_default_options();
    options.offset[X] = position.x;
    options.offset[Y] = position.y;
    options.margin = clearance;
    options.most[X] = WIDEST_TIP;
    ui->owner = (DrawOwner){0};
    Widget *tip = surface_add(ui, KIND_TIP, id_mix(1, KIND_TIP), &options);
    tip->spec.text = span_of(ui, text);
    tip->spec.wraps = true;
    tip->spec.content[X] = span_size(ui, tip, tip->spec.text).x;
    widget_pad(tip, TEXT_INSET, 5);
}

static void add_tooltip(Ui *ui)
{
    enum { CURSOR_HEIGHT = 20 };
    const Pointer *pointer = &ui->pointer;
    int64_t delay = updates_in(ui, TOOLTIP_SECONDS);
    bool by_key = ui->focus.widget && ui->focus.visible && ui->focus.engaged &&
                  !ui->focus.tentative && ui->focus.moved_at > pointer->moved_at;
    if (ui->drag.kind || pointer->active || ui->editing.widget) return;
    if (!by_key && pointer->pressed_at >= pointer->moved_at) return;
    if (ui->now - (by_key ? ui->focus.moved_at : pointer->moved_at) < delay) return;
    for (size_t i = ui->shown.count; i-- > ui->first_live;) {
        const Widget *widget = ui->shown.items[i];
        if (widget->declared != ui->now || !widget->spec.tooltip.length) continue;
        if (by_key ? widget != ui->focus.widget : !pointer_is_over(ui, widget)) continue;
        Label label = label_of(ui, widget, widget->spec.tooltip);
        char *text = string_format("%.*s", (int)label.length, label.bytes);
        Vec2 at = by_key ? (Vec2){widget->place[X], widget->place[Y]} : pointer->position;
        float below = (by_key ? widget->extent[Y] : CURSOR_HEIGHT) + 4;
        tip_add(ui, text, (Vec2){at.x, at.y + below}, below + 4);
        free(text);
        return;
    }
}

void popups_finish(Ui *ui)
{
    for (size_t i = 0; i < ui->menus.count; i++) {
        const Widget *menu = map_get_id(&ui->by_id, ui->menus.items[i].id);
        if (!menu || menu->declared != ui->now) ui->menus.count = i;
    }
    add_tooltip(ui);
}
