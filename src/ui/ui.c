// The toolkit's life, and the start and end of its update.
#include "internal.h"

static void start_declaring(Ui *ui)
{
    ui->surfaces.count = ui->open.count = ui->customs.count = ui->text.count = ui->declared = 0;
    ui->owner = (DrawOwner){0};
    UiOptions options = ui_default_options();
    options.extent[X] = options.extent[Y] = (UiSize){.kind = UI_GROW};
    options.align = UI_START;
    Widget *screen = surface_add(ui, KIND_GROUP, 1, &options);
    widget_open(ui, screen, Y, &options);
    ui->last = NULL;
}

Ui *ui_create(Input *input, Renderer *renderer)
{
    Ui *ui = mem_alloc(sizeof *ui);
    *ui = (Ui){.input = input, .renderer = renderer, .theme = ui_dark_theme(), .now = 1};
    ui->editing.text = text_edit_create();
    ui->focus.visible = true;
    events_start(ui);
    start_declaring(ui);
    ui->top = open_container(ui);
    return ui;
}

void ui_destroy(Ui *ui)
{
    if (!ui) return;
    map_free(&ui->by_id, free);
    ARRAY_FREE(ui->all);
    ARRAY_FREE(ui->shown);
    ARRAY_FREE(ui->surfaces);
    ARRAY_FREE(ui->open);
    ARRAY_FREE(ui->customs);
    ARRAY_FREE(ui->text);
    ARRAY_FREE(ui->requests);
    ARRAY_FREE(ui->events.waiting);
    ARRAY_FREE(ui->focus.earlier);
    text_edit_destroy(ui->editing.text);
    ARRAY_FREE(ui->editing.original);
    ARRAY_FREE(ui->editing.given);
    ARRAY_FREE(ui->editing.current);
    ARRAY_FREE(ui->menus);
    ARRAY_FREE(ui->drag.label);
    free(ui);
}

static bool is_typing(const Ui *ui)
{
    return ui->editing.widget || (ui->focus.widget && ui->focus.widget->wants_edit);
}

static bool has_keyboard(const Ui *ui)
{
    return is_typing(ui) || ui->first_live > 0 || ui->menus.count > 0 || ui->drag.kind ||
           (ui->focus.widget && ui->focus.engaged);
}

void ui_begin_update(Ui *ui)
{
    ui->now++;
    ui->sound = UI_SILENCE;
    // The key that ends the UI's hold on the keyboard is still the UI's.
    bool had_keyboard = has_keyboard(ui), was_typing = is_typing(ui);
    events_apply(ui);
    scrollbar_follow_pointer(ui);
    drag_begin_update(ui);
    ui->wants_keyboard = had_keyboard || has_keyboard(ui);
    ui->typing = was_typing || is_typing(ui);
    start_declaring(ui);
}

static void list_shown(Ui *ui, Widget *widget)
{
    widget->shown = ui->now;
    widget->surface_id = widget->spec.surface->id;
    const Widget *parent = widget->spec.parent;
    bool is_row = parent && parent->spec.kind == KIND_LIST && !widget->spec.floats;
    widget->list_id = is_row ? parent->id : parent ? parent->list_id : 0;
    widget->list_row = is_row ? widget->spec.row : parent ? parent->list_row : 0;
    widget->index = ui->shown.count;
    ARRAY_PUSH(ui->shown, widget);
    for (int front = 0; front < 2; front++)
        for (Widget *child = widget->spec.first; child; child = child->spec.next)
            if ((child->spec.floats || child->spec.kind == KIND_SPLITTER) == front)
                list_shown(ui, child);
    widget->end = ui->shown.count;
}

static void show_surfaces(Ui *ui, Kind kind)
{
    for (size_t i = 0; i < ui->surfaces.count; i++) {
        Widget *surface = ui->surfaces.items[i];
        if (surface->spec.kind != kind || (kind == KIND_POPUP && !menu_level(ui, surface->id)))
            continue;
        if (kind == KIND_MODAL) ui->first_live = ui->shown.count;
        if (kind != KIND_TIP) ui->top = surface;
        layout_surface(ui, surface);
        list_shown(ui, surface);
    }
}

static void show_all(Ui *ui)
{
    static const Kind BACK_TO_FRONT[] = {KIND_GROUP, KIND_MODAL, KIND_POPUP, KIND_TIP};
    ui->shown.count = ui->first_live = 0;
    for (size_t i = 0; i < COUNT_OF(BACK_TO_FRONT); i++)
        show_surfaces(ui, BACK_TO_FRONT[i]);
}

static void forget_if_gone(const Ui *ui, Widget **widget)
{
    if (*widget && (*widget)->shown != ui->now) *widget = NULL;
}

static void free_the_gone(Ui *ui)
{
    forget_if_gone(ui, &ui->pointer.hover);
    forget_if_gone(ui, &ui->pointer.active);
    forget_if_gone(ui, &ui->editing.widget);
    ui->last = NULL;
    size_t kept = 0;
    for (size_t i = 0; i < ui->all.count; i++) {
        Widget *widget = ui->all.items[i];
        if (widget->declared == ui->now || widget->kept) {
            ui->all.items[kept++] = widget;
        } else {
            map_remove_id(&ui->by_id, widget->id);
            free(widget);
        }
    }
    ui->all.count = kept;

    kept = 0;
    for (size_t i = 0; i < ui->requests.count; i++)
        if (ui->requests.items[i].made_at == ui->now)
            ui->requests.items[kept++] = ui->requests.items[i];
    ui->requests.count = kept;
}

static CursorShape cursor_shape(const Ui *ui)
{
    const Widget *widget = ui->pointer.active ? ui->pointer.active : ui->pointer.hover;
    return widget && !widget->spec.disabled ? widget->spec.cursor : CURSOR_ARROW;
}

void ui_end_update(Ui *ui, Window *window)
{
    ui_close_to(ui, 1);
    popups_finish(ui);
    drag_end_update(ui);
    show_all(ui);
    focus_settle(ui);
    if (focus_reveal(ui)) show_all(ui);
    free_the_gone(ui);
    pointer_find_hover(ui);
    paint_all(ui);
    ui->input->typing = is_typing(ui);
    if (ui->input->typing) window_set_text_input(window, true);
    window_set_cursor(window, cursor_shape(ui));
}

const UiTheme *ui_theme(const Ui *ui)
{
    return &ui->theme;
}

void ui_set_theme(Ui *ui, const UiTheme *theme)
{
    ui->theme = *theme;
}

const char *ui_sound(const Ui *ui)
{
    return ui->theme.sounds[ui->sound];
}

void ui_set_interactive(Ui *ui, bool on)
{
    ui->inert = !on;
    if (ui->inert) ui->pointer.active = NULL; // Its release would be a click.
}

bool ui_is_interactive(const Ui *ui)
{
    return !ui->inert;
}

bool ui_wants_mouse(const Ui *ui)
{
    return ui->wants_mouse;
}

bool ui_wants_keyboard(const Ui *ui)
{
    return ui->wants_keyboard;
}

bool ui_is_typing(const Ui *ui)
{
    return ui->typing;
}

static void add_request(Ui *ui, Request request)
{
    take_request(ui, request.kind, request.name, NULL);
    request.made_at = ui->now;
    enum { MOST_REQUESTS = 256 };
    if (ui->requests.count < MOST_REQUESTS) ARRAY_PUSH(ui->requests, request);
}

void ui_request_focus(Ui *ui, UiName name)
{
    if (name)
        add_request(ui, (Request){.kind = REQUEST_FOCUS, .name = name});
    else
        focus_set(ui, NULL, false);
}

void ui_request_scroll(Ui *ui, UiName name, double to)
{
    add_request(ui, (Request){.kind = REQUEST_SCROLL, .name = name, .amount = to});
}

void ui_request_popup(Ui *ui, UiName name)
{
    add_request(ui, (Request){.kind = REQUEST_POPUP, .name = name});
}

bool take_request(Ui *ui, RequestKind kind, UiName name, double *amount)
{
    for (size_t i = 0; name && i < ui->requests.count; i++) {
        Request *request = &ui->requests.items[i];
        if (request->kind != kind || request->name != name) continue;
        if (amount) *amount = request->amount;
        *request = ui->requests.items[--ui->requests.count];
        return true;
    }
    return false;
}

UiStatus ui_last_status(const Ui *ui)
{
    const Widget *widget = ui->last;
    if (!widget || !was_shown(ui, widget)) return (UiStatus){0};
    const Pointer *pointer = &ui->pointer;
    bool over = pointer_is_over(ui, widget), usable = over && !widget->spec.disabled;
    return (UiStatus){
        .rect = rect_of(widget),
        .hovered = over,
        .focused = ui->focus.widget == widget,
        .double_clicked = usable && pointer->pressed == LEFT_BUTTON && pointer->clicks == 2,
        .right_clicked = usable && pointer->pressed == RIGHT_BUTTON,
        .submitted = ui->editing.submitted == widget,
    };
}
