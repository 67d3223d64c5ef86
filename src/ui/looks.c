// What containers, buttons and rows look like.
#include "brush.h"

Color own_color_or(const Brush *brush, UiColorRole role)
{
    UiColor own = brush->widget->spec.color;
    return own.given ? own.value : themed(brush, role);
}

Color text_color_of(const Brush *brush)
{
    const Spec *spec = &brush->widget->spec;
    if (spec->text_color.given) return spec->text_color.value;
    return themed(brush, spec->dimmed ? UI_COLOR_MUTED : UI_COLOR_TEXT);
}

Color legible_on(const Brush *brush, Color background)
{
    if (brush->widget->spec.text_color.given || background.a < 128) return text_color_of(brush);
    int brightness = (299 * background.r + 587 * background.g + 114 * background.b) / 1000;
    return brightness > 150 ? (Color){20, 22, 28, 255} : COLOR_WHITE;
}

static bool is_hovered(const Brush *brush)
{
    const Pointer *pointer = &brush->ui->pointer;
    return pointer->hover == brush->widget && !brush->widget->spec.disabled &&
           (pointer->active ? pointer->active == brush->widget : !brush->ui->events.game_buttons);
}

static bool is_held(const Brush *brush)
{
    return brush->ui->pointer.active == brush->widget ||
           brush->ui->focus.activated == brush->widget;
}

Color reacting(const Brush *brush, Color color)
{
    if (is_held(brush)) return color_mix(color, (Color){0, 0, 0, 255}, 0.16F);
    return is_hovered(brush) ? color_mix(color, themed(brush, UI_COLOR_TEXT), 0.1F) : color;
}

Rect content_rect(const Widget *widget)
{
    const float *padding = widget->spec.padding;
    Rect rect = rect_of(widget);
    return (Rect){rect.x + padding[X], rect.y + padding[Y], rect.w - padding[X] - padding[X + 2],
                  rect.h - padding[Y] - padding[Y + 2]};
}

// For what has no colour of its own until it is pointed at.
static void paint_wash(Brush *brush, Rect rect, float radius)
{
    float opacity = is_held(brush) || brush->widget->spec.lit ? 0.13F
                    : is_hovered(brush)                       ? 0.07F
                                                              : 0;
    brush_fill(brush, rect, radius, color_faded(themed(brush, UI_COLOR_TEXT), opacity));
}

static void paint_own_background(Brush *brush)
{
    const Spec *spec = &brush->widget->spec;
    if (spec->background)
        brush_background(brush, rect_of(brush->widget),
                         spec->color.given ? spec->color.value : COLOR_WHITE);
    else if (spec->color.given)
        brush_fill(brush, rect_of(brush->widget), spec->radius, spec->color.value);
}

// Only rings, since filling all that the surface will cover is slow without a graphics card.
static void paint_shadow(Brush *brush, Rect rect, int depth)
{
    rect.y += (float)depth / 3;
    for (int ring = 0; ring < depth; ring++) {
        float nearness = 1 - (float)ring / (float)depth, width = ring ? 1 : (float)depth / 3 + 2;
        brush_outline(brush, rect_inset(rect, (float)-ring),
                      brush->widget->spec.radius + (float)ring, width,
                      color_faded(themed(brush, UI_COLOR_SHADOW), 0.6F * nearness * nearness));
    }
}

static void paint_title(Brush *brush, Rect rect)
{
    const Spec *spec = &brush->widget->spec;
    Rect bar = {rect.x, rect.y, rect.w, spec->title_height}, clip = brush->clip;
    if (!spec->background) { // Rounded at the top only.
        brush_clip(brush, rect_overlap(bar, clip));
        brush_fill(brush, (Rect){bar.x, bar.y, bar.w, bar.h + 2 * spec->radius}, spec->radius,
                   themed(brush, UI_COLOR_TITLE));
        brush_clip(brush, clip);
    }
    float inset = fmaxf(brush->ui->theme.padding, spec->padding[X]);
    brush_text(brush, spec->text, (Rect){bar.x + inset, bar.y, bar.w - inset - 2, bar.h}, TEXT_LEFT,
               text_color_of(brush));
}

static void paint_panel(Brush *brush, UiColorRole role, int shadow)
{
    const Spec *spec = &brush->widget->spec;
    Rect rect = rect_of(brush->widget);
    if (spec->background) {
        paint_own_background(brush);
    } else {
        paint_shadow(brush, rect, shadow);
        brush_fill(brush, rect, spec->radius, own_color_or(brush, role));
    }
    if (spec->title_height > 0) paint_title(brush, rect);
    if (!spec->background && !spec->flat)
        brush_outline(brush, rect, spec->radius, brush->ui->theme.border_width,
                      themed(brush, UI_COLOR_BORDER));
}

// The icon, the label, and at the right the detail, after `indent`.
static void paint_caption(Brush *brush, Rect rect, Color color, Color detail_color)
{
    const Widget *widget = brush->widget;
    const Spec *spec = &widget->spec;
    float icon = spec->image ? icon_side(brush->ui, widget) : 0;
    float text = span_size(brush->ui, widget, spec->text).x;
    float lead = icon > 0 && text > 0 ? icon + ICON_GAP : icon;
    rect.x += spec->indent;
    rect.w -= spec->indent;
    float spare = rect.w - lead - text;
    if (spec->detail.length && spare > 3 * TEXT_INSET) {
        Rect right = {rect.x + rect.w - spare + TEXT_INSET, rect.y, spare - TEXT_INSET - 2, rect.h};
        brush_text(brush, spec->detail, right, TEXT_RIGHT, detail_color);
    }
    if (spare > 0 && !spec->detail.length)
        rect.x += spec->text_align == TEXT_CENTER  ? floorf(spare / 2)
                  : spec->text_align == TEXT_RIGHT ? spare
                                                   : 0;
    if (spec->image)
        brush_image(brush, spec->image,
                    (Rect){rect.x, rect.y + floorf((rect.h - icon) / 2), icon, icon}, COLOR_WHITE);
    if (rect.w > lead)
        brush_text(brush, spec->text, (Rect){rect.x + lead, rect.y, rect.w - lead, rect.h},
                   TEXT_LEFT, color);
}

static void paint_button(Brush *brush)
{
    const Spec *spec = &brush->widget->spec;
    Rect rect = rect_of(brush->widget);
    Color fill = own_color_or(brush, spec->selected ? UI_COLOR_ACCENT : UI_COLOR_CONTROL);
    bool colored = !spec->background && (spec->selected || spec->color.given);
    if (spec->background) {
        Color tint = spec->color.given ? spec->color.value : COLOR_WHITE;
        brush_background(brush, rect, color_mix(tint, (Color){0}, is_held(brush) ? 0.25F : 0));
        if (!is_held(brush)) paint_wash(brush, rect, spec->radius);
    } else if (spec->flat && !colored) {
        paint_wash(brush, rect, spec->radius);
    } else {
        brush_fill(brush, rect, spec->radius, reacting(brush, fill));
    }
    Color ink = colored ? legible_on(brush, fill) : text_color_of(brush);
    if (spec->pictorial)
        brush_image(brush, spec->image, content_rect(brush->widget), COLOR_WHITE);
    else
        paint_caption(brush, content_rect(brush->widget), ink, color_faded(ink, 0.6F));
}

static Rect toggle_box(const Brush *brush)
{
    Rect rect = content_rect(brush->widget);
    float side = icon_side(brush->ui, brush->widget);
    return (Rect){rect.x, rect.y + floorf((rect.h - side) / 2), side, side};
}

static void paint_toggle(Brush *brush)
{
    const Spec *spec = &brush->widget->spec;
    Rect box = toggle_box(brush);
    float radius = fminf(spec->radius, box.w / 4);
    Color fill =
        spec->selected ? own_color_or(brush, UI_COLOR_ACCENT) : themed(brush, UI_COLOR_FIELD);
    brush_fill(brush, box, radius, reacting(brush, fill));
    if (spec->selected)
        brush_mark(brush, MARK_CHECK, (Vec2){box.x + box.w / 2, box.y + box.h / 2},
                   legible_on(brush, fill));
    else
        brush_outline(
            brush, box, radius, 1,
            color_mix(themed(brush, UI_COLOR_BORDER), themed(brush, UI_COLOR_MUTED), 0.45F));
    paint_caption(brush, content_rect(brush->widget), text_color_of(brush),
                  themed(brush, UI_COLOR_MUTED));
}

static void paint_row(Brush *brush)
{
    const Spec *spec = &brush->widget->spec;
    Rect rect = rect_of(brush->widget), inner = content_rect(brush->widget);
    if (spec->selected)
        brush_fill(brush, rect, spec->radius, themed(brush, UI_COLOR_SELECTION));
    else if (spec->color.given || spec->kind == KIND_HEADER)
        brush_fill(brush, rect, spec->radius, own_color_or(brush, UI_COLOR_TITLE));
    paint_wash(brush, rect, spec->radius);
    Color muted = themed(brush, UI_COLOR_MUTED);
    brush_mark(brush, spec->mark,
               (Vec2){inner.x + spec->indent - ARROW_ROOM / 2.0F - 1, inner.y + inner.h / 2},
               muted);
    paint_caption(brush, inner, text_color_of(brush), muted);
}

static void paint_menu_item(Brush *brush)
{
    const Widget *item = brush->widget;
    const Focus *focus = &brush->ui->focus;
    bool by_key =
        focus->visible && focus->widget && focus->widget->spec.surface == item->spec.surface;
    bool lit = item->spec.lit || (by_key ? focus->widget == item : is_hovered(brush));
    Color fill = own_color_or(brush, UI_COLOR_ACCENT);
    Color ink = lit ? legible_on(brush, fill) : text_color_of(brush);
    Color faint = lit ? color_faded(ink, 0.8F) : themed(brush, UI_COLOR_MUTED);
    Rect inner = content_rect(item);
    if (lit) brush_fill(brush, rect_of(item), item->spec.radius - 1, fill);
    float middle = inner.y + inner.h / 2;
    brush_mark(brush, item->spec.mark, (Vec2){inner.x + icon_side(brush->ui, item) / 2, middle},
               ink);
    if (item->spec.opens)
        brush_mark(brush, MARK_CLOSED, (Vec2){inner.x + inner.w - 4, middle}, faint);
    paint_caption(brush, inner, ink, faint);
}

static void paint_tab(Brush *brush)
{
    const Spec *spec = &brush->widget->spec;
    Rect rect = rect_of(brush->widget);
    Color ink =
        spec->selected || is_hovered(brush) ? text_color_of(brush) : themed(brush, UI_COLOR_MUTED);
    if (spec->selected)
        brush_fill(brush, (Rect){rect.x + 4, rect.y + rect.h - 2, rect.w - 8, 2}, 1,
                   themed(brush, UI_COLOR_ACCENT));
    paint_caption(brush, content_rect(brush->widget), ink, ink);
}

// Through the middle of the widget, across its parent.
static void paint_rule(Brush *brush, float width, Color color)
{
    Rect rect = rect_of(brush->widget);
    if (brush->widget->spec.parent->spec.axis == X)
        rect = (Rect){rect.x + floorf((rect.w - width) / 2), rect.y, width, rect.h};
    else
        rect = (Rect){rect.x, rect.y + floorf((rect.h - width) / 2), rect.w, width};
    brush_fill(brush, rect, 0, color);
}

static void paint_splitter(Brush *brush)
{
    if (is_held(brush) || is_hovered(brush))
        paint_rule(brush, 3, themed(brush, UI_COLOR_ACCENT));
    else if (!brush->widget->spec.flat)
        paint_rule(brush, 1, own_color_or(brush, UI_COLOR_BORDER));
}

static void paint_label(Brush *brush)
{
    const Spec *spec = &brush->widget->spec;
    Rect inner = content_rect(brush->widget);
    if (spec->kind == KIND_LABEL) paint_own_background(brush);
    Color ink = spec->color.given ? legible_on(brush, spec->color.value) : text_color_of(brush);
    if (inner.w > 0) brush_text(brush, spec->text, inner, spec->text_align, ink);
}

void paint_widget(Brush *brush)
{
    const Widget *widget = brush->widget;
    Rect rect = rect_of(widget);
    switch (widget->spec.kind) {
    case KIND_GROUP:
    case KIND_LIST:
    case KIND_CUSTOM: paint_own_background(brush); break;
    case KIND_PANEL: paint_panel(brush, UI_COLOR_PANEL, 0); break;
    case KIND_POPUP: paint_panel(brush, UI_COLOR_POPUP, 9); break;
    case KIND_MODAL:
        brush_fill(brush, screen_rect(brush->ui), 0, themed(brush, UI_COLOR_BACKDROP));
        paint_panel(brush, UI_COLOR_PANEL, 15);
        break;
    case KIND_TIP:
        paint_panel(brush, UI_COLOR_POPUP, 6);
        paint_label(brush);
        break;
    case KIND_LABEL: paint_label(brush); break;
    case KIND_IMAGE:
        brush_image(brush, widget->spec.image, content_rect(widget),
                    widget->spec.color.given ? widget->spec.color.value : COLOR_WHITE);
        break;
    case KIND_PROGRESS: paint_progress(brush); break;
    case KIND_SEPARATOR: paint_rule(brush, 1, own_color_or(brush, UI_COLOR_BORDER)); break;
    case KIND_BUTTON: paint_button(brush); break;
    case KIND_TOGGLE: paint_toggle(brush); break;
    case KIND_ROW:
    case KIND_HEADER: paint_row(brush); break;
    case KIND_TABS:
        paint_own_background(brush);
        brush_fill(brush, (Rect){rect.x, rect.y + rect.h - 1, rect.w, 1}, 0,
                   themed(brush, UI_COLOR_BORDER));
        break;
    case KIND_TAB: paint_tab(brush); break;
    case KIND_SLIDER: paint_slider(brush); break;
    case KIND_FIELD: paint_field(brush); break;
    case KIND_DROPDOWN: paint_dropdown(brush); break;
    case KIND_MENU_ITEM: paint_menu_item(brush); break;
    case KIND_SPLITTER: paint_splitter(brush); break;
    case KIND_SCROLLBAR: {
        bool lit = is_held(brush) || is_hovered(brush);
        brush_fill(brush, rect_inset(scrollbar_thumb(widget), 2), SCROLLBAR_WIDTH,
                   color_faded(themed(brush, UI_COLOR_MUTED), lit ? 0.8F : 0.4F));
    }
    }
}

void paint_widget_front(Brush *brush)
{
    const Widget *widget = brush->widget;
    const Spec *spec = &widget->spec;
    const Focus *focus = &brush->ui->focus;
    bool ringed = focus->widget == widget && focus->visible && focus->engaged &&
                  spec->kind != KIND_MENU_ITEM && brush->ui->editing.widget != widget;
    if (!ringed && !spec->drop) return;
    Rect rect = rect_of(widget);
    if (spec->kind == KIND_SPLITTER) rect = rect_inset(rect, -1);
    if (spec->kind == KIND_TOGGLE || spec->kind == KIND_SLIDER)
        rect = (Rect){rect.x - 4, rect.y, rect.w + 8, rect.h};
    brush_clip(brush, widget->clip);
    if (ringed) brush_outline(brush, rect, spec->radius, 2, themed(brush, UI_COLOR_FOCUS));
    Color accent = themed(brush, UI_COLOR_ACCENT);
    if (spec->drop == UI_DROP_INSIDE) {
        brush_fill(brush, rect, spec->radius, color_faded(accent, 0.18F));
        brush_outline(brush, rect, spec->radius, 1, accent);
    } else if (spec->drop) {
        float y = spec->drop == UI_DROP_BEFORE ? rect.y : rect.y + rect.h - 2;
        brush_fill(brush, (Rect){rect.x + spec->indent, y, rect.w - spec->indent, 2}, 1, accent);
    }
}
