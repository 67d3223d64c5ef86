// Declaring widgets: who each one is, and where it goes in this update's tree.
#include <string.h>

#include "base/limits.h"
#include "internal.h"

UiOptions ui_default_options(void)
{
    return (UiOptions){.least = {NAN, NAN},
                       .most = {NAN, NAN},
                       .offset = {NAN, NAN},
                       .size = NAN,
                       .padding = {NAN, NAN, NAN, NAN},
                       .gap = NAN,
                       .radius = NAN,
                       .slice = NAN,
                       .row_height = NAN,
                       .min = NAN,
                       .max = NAN,
                       .step = NAN};
}

uint64_t id_mix(uint64_t id, uint64_t more)
{
    uint64_t mixed = (id ^ (id >> 29)) * 0xBF58476D1CE4E5B9U + more;
    mixed = (mixed ^ (mixed >> 32)) * 0x94D049BB133111EBU;
    return mixed ? mixed : 1;
}

UiName ui_name(const char *text)
{
    return id_mix(0, hash_string(text));
}

bool ui_prepare(Ui *ui, DrawOwner owner, Error *error)
{
    ui->owner = owner;
    if (ui->declared >= UI_MOST_WIDGETS)
        return error_set(error,
                         "too many widgets in one frame (the limit is %d); UI.List makes "
                         "only those in view",
                         UI_MOST_WIDGETS);
    return ui->text.count < LIMIT_TEXT_BYTES ||
           error_set(error, "too much text in one frame (the limit is %d MB)",
                     LIMIT_TEXT_BYTES >> 20);
}

uint64_t widget_id(const Ui *ui, Kind kind, const char *key, UiName name)
{
    uint64_t scope = open_container(ui)->spec.scope;
    if (ui->open.count == 1) scope = id_mix(scope, ui->owner.component);
    return id_mix(id_mix(scope, kind), name ? name : key ? hash_string(key) : 0);
}

// Widgets that would have the same id are told apart by the order in which they come.
static Widget *claim(Ui *ui, uint64_t id)
{
    Widget *widget = map_get_id(&ui->by_id, id);
    if (widget && widget->declared == ui->now) return claim(ui, id_mix(id, ++widget->twins));
    if (!widget) {
        widget = mem_alloc(sizeof *widget);
        widget->id = id;
        widget->shown = -1;
        map_put_id(&ui->by_id, id, widget);
        ARRAY_PUSH(ui->all, widget);
    }
    if (!was_shown(ui, widget)) {
        widget->appeared = ui->now;
        widget->edited = widget->wants_edit = false;
    }
    widget->declared = ui->now;
    widget->twins = 0;
    ui->declared++;
    return widget;
}

static void take_place(Spec *spec, const UiOptions *options)
{
    int anchor = MAX(options->anchor - 1, 0);
    const int thirds[2] = {anchor % 3, anchor / 3};
    spec->floats = options->anchor || !isnan(options->offset[X]) || !isnan(options->offset[Y]);
    spec->margin = options->margin;
    for (int axis = X; axis <= Y; axis++) {
        spec->extent[axis] = options->extent[axis];
        spec->least[axis] = given_or(options->least[axis], 0);
        spec->most[axis] = given_or(options->most[axis], UI_LONGEST);
        spec->anchor[axis] = (float)thirds[axis] / 2;
        spec->offset[axis] = given_or(options->offset[axis], 0);
    }
    memcpy(spec->padding, options->padding, sizeof spec->padding);
}

// `outer` is what it inherits from.
static Widget *declare(Ui *ui, Kind kind, uint64_t id, const Spec *outer, const UiOptions *options)
{
    Widget *widget = claim(ui, id);
    bool allows_focus = options->focusable ? options->focusable == UI_YES : outer->allows_focus;
    widget->spec = (Spec){
        .kind = kind,
        .name = options->id,
        .scope = widget->id,
        .owner = ui->owner,
        .disabled = options->disabled || outer->disabled,
        .allows_focus = allows_focus,
        .autofocus = options->autofocus,
        .wakes = options->autofocus || outer->wakes,
        .color = options->color,
        .text_color = options->text_color.given ? options->text_color : outer->text_color,
        .font = options->font ? options->font : outer->font,
        .size = (int)CLAMP(given_or(options->size, (float)outer->size), 1, LIMIT_FONT_SIZE),
        .radius = given_or(options->radius, ui->theme.radius),
        .slice = given_or(options->slice, ui->theme.slice),
        .background = options->background,
        .image = options->icon,
        .tooltip = span_of(ui, options->tooltip),
        .text_align = options->text_align,
        .flat = options->flat,
        .selected = options->selected,
    };
    take_place(&widget->spec, options);
    ui->last = widget;
    return widget;
}

static Spec theme_spec(const Ui *ui)
{
    Error error;
    const Font *font = fonts_get(ui->renderer->fonts, ui->theme.font, &error);
    if (!font) font = fonts_get(ui->renderer->fonts, "", &error);
    return (Spec){.allows_focus = true, .font = font, .size = (int)ui->theme.size};
}

Widget *widget_add(Ui *ui, Kind kind, const char *key, const UiOptions *options)
{
    Widget *parent = open_container(ui);
    uint64_t id = widget_id(ui, kind, key, options->id);
    if (ui->open.count == 1) { // The theme may have changed since the update began.
        Spec themed = theme_spec(ui);
        parent->spec.font = themed.font;
        parent->spec.size = themed.size;
    }
    Widget *widget = declare(ui, kind, id, &parent->spec, options);
    widget->spec.parent = parent;
    widget->spec.surface = parent->spec.surface;
    *(parent->spec.last ? &parent->spec.last->spec.next : &parent->spec.first) = widget;
    parent->spec.last = widget;
    return widget;
}

Widget *surface_add(Ui *ui, Kind kind, uint64_t id, const UiOptions *options)
{
    Spec outer = theme_spec(ui);
    outer.wakes = kind != KIND_GROUP;
    Widget *surface = declare(ui, kind, id, &outer, options);
    surface->spec.surface = surface;
    ARRAY_PUSH(ui->surfaces, surface);
    return surface;
}

void widget_pad(Widget *widget, float horizontal, float vertical)
{
    for (int side = 0; side < 4; side++)
        widget->spec.padding[side] =
            given_or(widget->spec.padding[side], side % 2 == X ? horizontal : vertical);
}

void widget_default_size(Widget *widget, int axis, UiSize size)
{
    if (widget->spec.extent[axis].kind == UI_AUTO) widget->spec.extent[axis] = size;
}

void widget_open(Ui *ui, Widget *widget, int axis, const UiOptions *options)
{
    Spec *spec = &widget->spec;
    spec->axis = axis;
    spec->gap = given_or(options->gap, ui->theme.gap);
    spec->align = options->align;
    spec->justify = options->justify;
    spec->scrolls |= options->scroll;
    spec->follows = options->follow;
    spec->blocks |= spec->scrolls || spec->color.given || spec->background;
    spec->stretches = true;
    ARRAY_PUSH(ui->open, widget);
}

size_t ui_depth(const Ui *ui)
{
    return ui->open.count;
}

void ui_close_to(Ui *ui, size_t depth)
{
    while (ui->open.count > MAX(depth, 1)) {
        Widget *widget = open_container(ui);
        container_finish(ui, widget);
        ui->open.count--;
        // What follows a menu or a tree node's children is still about what opened them.
        ui->last = widget->spec.opener ? widget->spec.opener : widget;
    }
}

Span span_of(Ui *ui, const char *text)
{
    if (!text) return (Span){0};
    Span span = {(uint32_t)ui->text.count, (uint32_t)MIN(strlen(text), LIMIT_TEXT_BYTES)};
    text_append(&ui->text, text, span.length);
    return span;
}

Label label_of(const Ui *ui, const Widget *widget, Span span)
{
    const char *bytes = span.length ? ui->text.items + span.start : "";
    return (Label){widget->spec.font, widget->spec.size, bytes, span.length};
}

Vec2 span_size(const Ui *ui, const Widget *widget, Span span)
{
    Label label = label_of(ui, widget, span);
    TextStyle style = TEXT_STYLE_PLAIN;
    style.max_lines = widget->spec.wraps ? 0 : 1;
    return text_measure(ui->renderer->fonts, &label, &style).size;
}

float line_height(const Ui *ui, const Widget *widget)
{
    return span_size(ui, widget, (Span){0}).y;
}

const Image *theme_image(const Ui *ui, const char *name)
{
    Error error;
    return *name ? images_get(ui->renderer->images, name, &error) : NULL;
}

Widget *ancestor_that_scrolls(const Widget *widget)
{
    Widget *ancestor = widget->spec.parent;
    while (ancestor && !ancestor->spec.scrolls)
        ancestor = ancestor->spec.parent;
    return ancestor;
}
