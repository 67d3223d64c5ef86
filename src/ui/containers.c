// Rows, columns, panels, lists and custom areas.
#include "internal.h"

// A row or column with no id of its own plays no part in those of its children, so that one which
// comes and goes does not change who the widgets after it are.
static void begin_group(Ui *ui, int axis, const UiOptions *options)
{
    bool at_top = ui->open.count == 1;
    Widget *group = widget_add(ui, KIND_GROUP, options->scroll ? "scroll" : NULL, options);
    if (!options->id && !at_top) group->spec.scope = group->spec.parent->spec.scope;
    group->spec.radius = given_or(options->radius, 0);
    widget_pad(group, 0, 0);
    widget_open(ui, group, axis, options);
}

void ui_begin_row(Ui *ui, const UiOptions *options)
{
    begin_group(ui, X, options);
}

void ui_begin_column(Ui *ui, const UiOptions *options)
{
    begin_group(ui, Y, options);
}

void panel_setup(Ui *ui, Widget *panel, const UiOptions *options)
{
    Spec *spec = &panel->spec;
    spec->blocks = true;
    if (!spec->background) spec->background = theme_image(ui, ui->theme.panel_background);
    widget_pad(panel, ui->theme.padding, ui->theme.padding);
    if (options->title) {
        spec->text = span_of(ui, options->title);
        Vec2 size = span_size(ui, panel, spec->text);
        spec->title_height = fmaxf(ui->theme.control_height + 4, size.y + 8);
        spec->padding[Y] += spec->title_height;
        spec->content[X] = size.x + 2 * ui->theme.padding - spec->padding[X] - spec->padding[X + 2];
    }
    widget_open(ui, panel, Y, options);
}

void ui_begin_panel(Ui *ui, const UiOptions *options)
{
    panel_setup(ui, widget_add(ui, KIND_PANEL, options->title, options), options);
}

// As the last update had it: the row of `list` that a widget is in, or -1.
static int32_t row_around(const Widget *widget, const Widget *list)
{
    return widget && widget->list_id == list->id ? widget->list_row : -1;
}

static void choose_rows(Ui *ui, Widget *list)
{
    Spec *spec = &list->spec;
    bool known = was_shown(ui, list);
    double height = spec->row_height, total = spec->row_count * height, row;
    double room = known ? list->extent[Y] - spec->padding[Y] - spec->padding[Y + 2] : 0;
    if (spec->follows && list->scroll >= list->scroll_range) list->scroll = total;
    if (take_request(ui, REQUEST_SCROLL, spec->name, &row)) {
        row = CLAMP(floor(row) - 1, 0, spec->row_count);
        list->scroll = known ? list->scroll : row * height;
        if (known) scroll_to_show(list, row * height, height);
    }
    // Until the layout says how tall it is, it could be as tall as the screen, and so have to start
    // that much earlier.
    double tallest = known && list->extent[Y] == list->earlier_height ? room : screen_rect(ui).h;
    double first = fmin(list->scroll, total - tallest) / height;
    double end = (fmax(fmin(list->scroll, total), 0) + tallest) / height;
    list->earlier_height = list->extent[Y];
    // One more on each side gives the focus somewhere to go.
    spec->first_row = (int32_t)CLAMP(floor(first) - 1, 0, spec->row_count);
    spec->end_row = (int32_t)CLAMP(ceil(end) + 1, 0, spec->row_count);
    spec->pinned_rows[0] = row_around(ui->focus.widget, list);
    spec->pinned_rows[1] = row_around(ui->pointer.active, list);
}

void ui_begin_list(Ui *ui, int32_t count, const UiOptions *options)
{
    Widget *list = widget_add(ui, KIND_LIST, NULL, options);
    Spec *spec = &list->spec;
    spec->scrolls = true;
    spec->row_count = MAX(count, 0);
    float usual = fmaxf(ui->theme.row_height, line_height(ui, list) + 4);
    spec->row_height = fmaxf(roundf(given_or(options->row_height, usual)), 1);
    widget_default_size(list, Y, (UiSize){.kind = UI_GROW});
    if (spec->parent->spec.axis == X) widget_default_size(list, X, (UiSize){.kind = UI_GROW});
    widget_pad(list, 0, 0);
    widget_open(ui, list, Y, options);
    choose_rows(ui, list);
}

// The rows in view, and those that the focus or a drag is in, wherever they have scrolled to.
static int32_t next_wanted_row(const Spec *list)
{
    int32_t row = MAX(list->next_row, list->first_row);
    if (row >= list->end_row) row = list->row_count;
    for (size_t i = 0; i < COUNT_OF(list->pinned_rows); i++)
        if (list->pinned_rows[i] >= list->next_row) row = MIN(row, list->pinned_rows[i]);
    return row < list->row_count ? row : -1;
}

int32_t ui_next_row(Ui *ui, size_t list_depth)
{
    ui_close_to(ui, list_depth);
    Widget *list = open_container(ui);
    int32_t index = next_wanted_row(&list->spec);
    if (index < 0 || ui->declared > UI_MOST_WIDGETS) return -1;
    list->spec.next_row = index + 1;
    UiOptions options = ui_default_options();
    options.id = id_mix(list->id, (uint64_t)index);
    options.extent[Y] = (UiSize){UI_PIXELS, list->spec.row_height};
    options.gap = list->spec.gap;
    ui_begin_row(ui, &options);
    open_container(ui)->spec.row = index;
    return index;
}

bool ui_begin_custom(Ui *ui, const UiOptions *options, UiArea *area)
{
    Widget *widget = widget_add(ui, KIND_CUSTOM, NULL, options);
    Spec *spec = &widget->spec;
    const Pointer *pointer = &ui->pointer;
    bool known = was_shown(ui, widget);
    bool fixed = spec->extent[X].kind == UI_PIXELS && spec->extent[Y].kind == UI_PIXELS;
    Rect rect =
        known ? rect_of(widget) : (Rect){0, 0, spec->extent[X].amount, spec->extent[Y].amount};
    *area = (UiArea){
        .rect = rect,
        .pointer = {pointer->position.x - rect.x, pointer->position.y - rect.y},
        .motion = pointer->motion,
        .hovered = pointer->hover == widget,
        .focused = ui->focus.widget == widget,
        .held = pointer->active == widget,
        .released = pointer->released == widget,
    };
    area->pressed = area->held && pointer->pressed;
    area->double_clicked = area->pressed && pointer->clicks == 2;
    area->button = area->held || area->released ? pointer->button : 0;
    area->scroll = area->hovered ? pointer->wheel : 0;

    spec->blocks = true;
    spec->captures_scroll = options->capture_scroll;
    spec->radius = given_or(options->radius, 0);
    widget_default_size(widget, X, (UiSize){.kind = UI_GROW});
    widget_default_size(widget, Y, (UiSize){.kind = UI_GROW});
    widget_pad(widget, 0, 0);
    widget_open(ui, widget, Y, options);
    // Its requests carry its number as their order until it is painted.
    ARRAY_PUSH(ui->customs, widget);
    DrawQueue *queue = &ui->renderer->queue;
    spec->outer_diversion = queue->diversion;
    queue->diversion = (DrawDiversion){.on = true, .order = -(int32_t)ui->customs.count};
    return known || fixed;
}

static void drag_scrollbar(Ui *ui, Widget *bar, Widget *scroller)
{
    Pointer *pointer = &ui->pointer;
    int axis = scroller->spec.axis;
    Rect thumb = scrollbar_thumb(bar);
    float start = axis == X ? thumb.x : thumb.y, length = axis == X ? thumb.w : thumb.h;
    float at = along(pointer->position, axis), travel = bar->extent[axis] - length;
    bool on_thumb = at >= start && at < start + length;
    if (pointer->pressed) pointer->grabbed = on_thumb ? at - start : length / 2;
    if (travel <= 0 || (on_thumb && !pointer->dragged)) return;
    double share = (at - pointer->grabbed - bar->place[axis]) / travel;
    scroller->scroll = CLAMP(share, 0, 1) * scroller->scroll_range;
    scroller->kept = true;
}

void scrollbar_follow_pointer(Ui *ui)
{
    Widget *bar = ui->pointer.active;
    if (bar && bar->spec.kind == KIND_SCROLLBAR) drag_scrollbar(ui, bar, bar->spec.parent);
}

static void add_scrollbar(Ui *ui, Widget *scroller)
{
    double to;
    if (take_request(ui, REQUEST_SCROLL, scroller->spec.name, &to)) scroller->scroll = to;
    UiOptions options = ui_default_options();
    options.id = scroller->id;
    Widget *bar = widget_add(ui, KIND_SCROLLBAR, NULL, &options);
    bar->spec.floats = bar->spec.blocks = true;
    bar->spec.disabled = false;
    float *gutter = &scroller->spec.padding[!scroller->spec.axis + 2];
    if (scroller->scroll_range > 0) *gutter = fmaxf(*gutter, SCROLLBAR_WIDTH);
}

void container_finish(Ui *ui, Widget *widget)
{
    if (widget->spec.scrolls) add_scrollbar(ui, widget);
    if (widget->spec.kind == KIND_CUSTOM)
        ui->renderer->queue.diversion = widget->spec.outer_diversion;
}
