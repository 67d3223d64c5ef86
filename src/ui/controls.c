// Widgets that show something or are clicked.
#include <string.h>

#include "internal.h"

enum { BUTTON_INSET = 12, FIELD_WIDTH = 120, NARROWEST_FIELD = 36, BAR_HEIGHT = 6 };

static const UiSize GROW = {.kind = UI_GROW}, FIT = {.kind = UI_FIT};

float icon_side(const Ui *ui, const Widget *widget)
{
    return line_height(ui, widget);
}

Widget *control_add(Ui *ui, Kind kind, const char *label, float height, const UiOptions *options)
{
    Widget *widget = widget_add(ui, kind, label, options);
    Spec *spec = &widget->spec;
    spec->blocks = true;
    spec->focusable = spec->allows_focus;
    spec->text = span_of(ui, label);
    spec->detail = span_of(ui, options->detail);
    Vec2 size = span_size(ui, widget, spec->text);
    spec->content[X] = size.x;
    if (spec->image) spec->content[X] += icon_side(ui, widget) + (size.x > 0 ? ICON_GAP : 0);
    if (spec->detail.length)
        spec->content[X] += span_size(ui, widget, spec->detail).x + 3 * TEXT_INSET;
    spec->content[Y] = isnan(options->padding[Y]) ? fmaxf(height, size.y + 6) : size.y;
    return widget;
}

// The options that place a field go to the row that it shares with its caption.
static UiOptions begin_captioned(Ui *ui, const UiOptions *options)
{
    UiOptions row = *options, caption = ui_default_options(), field = ui_default_options();
    row.id = options->id ? options->id : ui_name(options->label);
    row.color.given = row.autofocus = false;
    row.background = NULL;
    memcpy(row.padding, field.padding, sizeof row.padding);
    bool in_row = open_container(ui)->spec.axis == X;
    if (in_row && row.extent[X].kind == UI_AUTO) row.extent[X] = GROW;
    ui_begin_row(ui, &row);
    open_container(ui)->spec.stretches = false;
    if (!in_row) caption.extent[X] = (UiSize){UI_PIXELS, ui->theme.label_width};
    ui_label(ui, options->label, &caption);
    ui->last->spec.dimmed = true;

    UiOptions inner = *options;
    inner.id = 0;
    inner.anchor = 0;
    memcpy(inner.extent, field.extent, sizeof inner.extent);
    memcpy(inner.least, field.least, sizeof inner.least);
    memcpy(inner.most, field.most, sizeof inner.most);
    memcpy(inner.offset, field.offset, sizeof inner.offset);
    return inner;
}

Widget *field_add(Ui *ui, Kind kind, const UiOptions *options)
{
    size_t depth = ui_depth(ui);
    UiOptions inner = options->label ? begin_captioned(ui, options) : *options;
    Widget *field = control_add(ui, kind, NULL, ui->theme.control_height, &inner);
    field->spec.content[X] = FIELD_WIDTH;
    if (field->spec.parent->spec.axis == X) widget_default_size(field, X, GROW);
    if (field->spec.extent[X].kind == UI_GROW)
        field->spec.least[X] = given_or(inner.least[X], NARROWEST_FIELD);
    widget_pad(field, TEXT_INSET, 0);
    ui_close_to(ui, depth);
    ui->last = field;
    return field;
}

bool was_clicked(Ui *ui, const Widget *widget)
{
    if (widget->spec.disabled) return false;
    bool clicked = ui->focus.activated == widget ||
                   (ui->pointer.released == widget && ui->pointer.hover == widget);
    if (clicked) make_sound(ui, UI_SOUND_ACCEPT);
    return clicked;
}

void ui_label(Ui *ui, const char *text, const UiOptions *options)
{
    Widget *label = widget_add(ui, KIND_LABEL, NULL, options);
    label->spec.text = span_of(ui, text);
    label->spec.wraps = options->wrap || strchr(text, '\n');
    Vec2 size = span_size(ui, label, label->spec.text);
    label->spec.content[X] = size.x;
    label->spec.content[Y] = size.y;
    widget_pad(label, label->spec.color.given ? TEXT_INSET : 0, label->spec.color.given ? 3 : 0);
}

// With one side given, the other keeps the image's proportions.
static void size_for_image(Widget *widget, const Image *image)
{
    Spec *spec = &widget->spec;
    const float own[2] = {(float)image->region.w, (float)image->region.h};
    spec->image = image;
    for (int axis = X; axis <= Y; axis++) {
        UiSize other = spec->extent[!axis];
        float room = other.amount - spec->padding[!axis] - spec->padding[!axis + 2];
        spec->content[axis] = own[axis] * (other.kind == UI_PIXELS ? room / own[!axis] : 1);
        widget_default_size(widget, axis, FIT);
    }
}

void ui_image(Ui *ui, const Image *image, const UiOptions *options)
{
    Widget *widget = widget_add(ui, KIND_IMAGE, NULL, options);
    widget_pad(widget, 0, 0);
    size_for_image(widget, image);
}

void ui_progress(Ui *ui, double fraction, const UiOptions *options)
{
    Widget *bar = field_add(ui, KIND_PROGRESS, options);
    bar->spec.blocks = bar->spec.focusable = false;
    bar->spec.fraction = fraction > 0 ? (float)fmin(fraction, 1) : 0;
    bar->spec.content[Y] = options->detail ? line_height(ui, bar) + 4 : BAR_HEIGHT;
}

void ui_separator(Ui *ui, const UiOptions *options)
{
    Widget *line = widget_add(ui, KIND_SEPARATOR, NULL, options);
    int axis = line->spec.parent->spec.axis;
    widget_default_size(line, axis, (UiSize){UI_PIXELS, line->spec.parent->spec.gap > 2 ? 1 : 9});
    widget_default_size(line, !axis, GROW);
}

void ui_space(Ui *ui, float length)
{
    UiOptions options = ui_default_options();
    Widget *space = widget_add(ui, KIND_GROUP, "space", &options);
    int axis = space->spec.parent->spec.axis;
    widget_default_size(space, axis, isnan(length) ? GROW : (UiSize){UI_PIXELS, length});
}

static Widget *button_add(Ui *ui, const char *label, const UiOptions *options)
{
    Widget *button = control_add(ui, KIND_BUTTON, label, ui->theme.control_height, options);
    if (!button->spec.background && !options->flat)
        button->spec.background = theme_image(ui, ui->theme.button_background);
    return button;
}

bool ui_button(Ui *ui, const char *label, const UiOptions *options)
{
    Widget *button = button_add(ui, label, options);
    float inset = button->spec.extent[X].kind == UI_PIXELS ? 2 : BUTTON_INSET;
    widget_pad(button, *label ? inset : ICON_GAP, 0);
    return was_clicked(ui, button);
}

bool ui_image_button(Ui *ui, const Image *image, const UiOptions *options)
{
    Widget *button = button_add(ui, image->name, options);
    button->spec.text = (Span){0};
    button->spec.pictorial = true;
    widget_pad(button, 4, 4);
    size_for_image(button, image);
    return was_clicked(ui, button);
}

bool ui_toggle(Ui *ui, const char *label, bool *value, const UiOptions *options)
{
    Widget *toggle = options->label
                         ? field_add(ui, KIND_TOGGLE, options)
                         : control_add(ui, KIND_TOGGLE, label, ui->theme.row_height, options);
    Spec *spec = &toggle->spec;
    if (options->label) {
        spec->text = span_of(ui, label);
        spec->padding[X] = spec->padding[X + 2] = 0;
    }
    spec->indent = icon_side(ui, toggle) + (*label ? TEXT_INSET : 0);
    spec->content[X] = spec->indent + span_size(ui, toggle, spec->text).x;
    bool clicked = was_clicked(ui, toggle);
    spec->selected = *value ^= clicked;
    return clicked;
}

static Widget *row_add(Ui *ui, Kind kind, const char *label, float indent, const UiOptions *options)
{
    float height = kind == KIND_HEADER ? ui->theme.control_height : ui->theme.row_height;
    Widget *row = control_add(ui, kind, label, height, options);
    const Spec *parent = &row->spec.parent->spec;
    row->spec.tree_depth = parent->tree_depth + CLAMP(options->depth, 0, 1000);
    row->spec.indent = indent + (float)row->spec.tree_depth * ui->theme.indent;
    row->spec.content[X] += row->spec.indent;
    if (parent->axis == X) {
        widget_default_size(row, X, GROW);
        row->spec.stretches = true;
    }
    widget_pad(row, indent > 0 ? 4 : TEXT_INSET, 0);
    return row;
}

static bool was_chosen(Ui *ui, const Widget *row, const UiOptions *options)
{
    return was_clicked(ui, row) || (options->select_on_focus && ui->focus.arrived == row);
}

bool ui_selectable(Ui *ui, const char *label, const UiOptions *options)
{
    return was_chosen(ui, row_add(ui, KIND_ROW, label, 0, options), options);
}

// Works out whether it is open, by the game's word or else the player's.
static bool disclose(Ui *ui, Widget *widget, const UiOptions *options, bool usually, bool toggles)
{
    bool open = options->default_open ? options->default_open == UI_YES : usually;
    if (widget->toggled) open = widget->open;
    if (options->open) open = options->open == UI_YES;
    if (toggles || (ui->focus.widget == widget && ui->focus.nudge)) {
        widget->open = open = !open;
        widget->kept = widget->toggled = !options->open;
    }
    widget->spec.mark = open ? MARK_OPEN : MARK_CLOSED;
    widget->spec.takes = 1U << (open ? GO_LEFT : GO_RIGHT);
    return open;
}

static Widget *begin_children(Ui *ui, Widget *opener, float gap)
{
    UiOptions options = ui_default_options();
    options.id = opener->id;
    options.gap = gap;
    options.disabled = opener->spec.disabled;
    ui_begin_column(ui, &options);
    open_container(ui)->spec.opener = opener;
    return open_container(ui);
}

bool ui_begin_header(Ui *ui, const char *label, const UiOptions *options, bool has_children)
{
    Widget *header = row_add(ui, KIND_HEADER, label, ARROW_ROOM, options);
    bool open = disclose(ui, header, options, true, was_clicked(ui, header));
    if (open && has_children) begin_children(ui, header, header->spec.parent->spec.gap);
    return open;
}

bool ui_begin_tree_node(Ui *ui, const char *label, const UiOptions *options, bool has_children,
                        bool *open)
{
    Widget *node = row_add(ui, KIND_ROW, label, ARROW_ROOM, options);
    float arrow_end = node->place[X] + node->spec.padding[X] + node->spec.indent;
    bool on_arrow = !options->leaf && ui->focus.activated != node &&
                    fabsf(ui->pointer.press_position.x - (arrow_end - ARROW_ROOM / 2.0F)) <=
                        ARROW_ROOM / 2.0F + 2;
    *open = !options->leaf && disclose(ui, node, options, false, on_arrow && was_clicked(ui, node));
    bool chosen = was_chosen(ui, node, options) && !(on_arrow && ui->pointer.released == node);
    if (*open && has_children)
        begin_children(ui, node, node->spec.parent->spec.gap)->spec.tree_depth =
            node->spec.tree_depth + 1;
    return chosen;
}

bool ui_tabs(Ui *ui, int32_t *choice, UiItems items, const UiOptions *options)
{
    size_t depth = ui_depth(ui);
    Widget *bar = widget_add(ui, KIND_TABS, NULL, options), *chosen = NULL;
    widget_pad(bar, 0, 0);
    widget_open(ui, bar, X, options);
    bar->spec.gap = 0;
    bar->spec.stretches = false;
    int32_t before = *choice;
    UiOptions each = ui_default_options();
    each.text_align = TEXT_CENTER;
    for (int32_t i = 0; i < items.count && ui->declared < UI_MOST_WIDGETS; i++) {
        each.id = id_mix(bar->id, (uint64_t)i);
        Widget *tab = control_add(ui, KIND_TAB, items.text(items.context, i),
                                  ui->theme.control_height + 4, &each);
        widget_pad(tab, BUTTON_INSET, 0);
        if (was_clicked(ui, tab)) *choice = i;
        if (*choice == i) chosen = tab;
    }
    if (chosen) chosen->spec.selected = true;
    ui_close_to(ui, depth);
    return *choice != before;
}
