// Widgets whose value is dragged: sliders and splitters.
#include "internal.h"

enum { SPLITTER_WIDTH = 1, SPLITTER_STEP = 16, SMALLEST_PANE = 40, KEY_STEPS = 20 };

void number_spell(char text[NUMBER_CAPACITY], double value, int digits)
{
    bool whole = value == trunc(value) && fabs(value) < 1e15;
    snprintf(text, NUMBER_CAPACITY, "%.*g", whole ? 15 : digits, value == 0 ? 0 : value);
}

double number_snap(double value, double origin, double step)
{
    double steps = round((value - origin) / step);
    if (!isfinite(origin + steps * step)) return value;
    // Through decimals, so that three steps of 0.1 are 0.3.
    char text[NUMBER_CAPACITY];
    value = origin + steps * step;
    number_spell(text, fabs(value) < step * 1e-9 ? 0 : value, 12);
    string_to_number(text, &value);
    return value;
}

double number_clamp(double value, const UiOptions *options)
{
    // Each of these passes over a NaN, which is a bound that was not given.
    if (!options->integer) return fmax(fmin(value, options->max), options->min);
    return fmax(fmin(round(value), floor(options->max)), ceil(options->min));
}

UiEdit drag_edit(const Ui *ui, Widget *widget, double *value, double given)
{
    // A game may keep only the finished value, so the one on the way is kept here.
    bool held = ui->pointer.active == widget;
    if (widget->edited && !held) *value = widget->value;
    bool changed = *value != (widget->edited ? widget->value : given);
    widget->value = *value;
    widget->edited |= changed;
    UiEdit edit = {changed, widget->edited && !held};
    if (edit.finished) widget->edited = false;
    return edit;
}

static double nudge_sign(const Ui *ui, const Widget *widget)
{
    Direction nudge = ui->focus.widget == widget ? ui->focus.nudge : NO_DIRECTION;
    return !nudge ? 0 : nudge == GO_LEFT || nudge == GO_UP ? -1 : 1;
}

Rect slider_track(const Widget *slider)
{
    Rect rect = rect_of(slider);
    float length = rect.w - slider->spec.indent - SLIDER_KNOB;
    return (Rect){rect.x + SLIDER_KNOB / 2.0F, rect.y, fmaxf(length, 1), rect.h};
}

// A power of ten that gives from a hundred to a thousand steps.
static double fine_step(double range)
{
    double step = 1;
    while (step * 100 > range && step > 1e-30)
        step /= 10;
    while (step * 1000 <= range)
        step *= 10;
    return step;
}

// Room for the longest number that it may show, so that the track keeps its length.
static float room_for_number(Ui *ui, const Widget *slider, const UiOptions *options, double step)
{
    const double samples[] = {options->min, options->max, options->min + step, options->max - step};
    float widest = 0;
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        char text[NUMBER_CAPACITY];
        number_spell(text, samples[i], 4);
        widest = fmaxf(widest, span_size(ui, slider, span_of(ui, text)).x);
    }
    return fmaxf(widest, 2.4F * (float)slider->spec.size);
}

UiEdit ui_slider(Ui *ui, double *value, const UiOptions *options)
{
    Widget *slider = field_add(ui, KIND_SLIDER, options);
    Spec *spec = &slider->spec;
    double range = options->max - options->min, before = *value;
    bool stepped = options->step > 0;
    double step = stepped ? options->step : options->integer ? 1 : fine_step(range);
    spec->takes = 1U << GO_LEFT | 1U << GO_RIGHT;
    if (!options->detail || *options->detail) {
        float room = room_for_number(ui, slider, options, step);
        spec->indent = roundf(fmaxf(room, span_size(ui, slider, spec->detail).x)) + TEXT_INSET;
    }

    double wanted = NAN, sign = nudge_sign(ui, slider);
    if (ui->pointer.active == slider) {
        Rect track = slider_track(slider);
        wanted = options->min + range * (ui->pointer.position.x - track.x) / track.w;
    } else if (sign != 0) {
        wanted = before + sign * (stepped ? step : fmax(range / KEY_STEPS, step));
    }
    if (!isnan(wanted) && !spec->disabled)
        *value = number_clamp(
            wanted >= options->max ? wanted : number_snap(wanted, options->min, step), options);

    UiEdit edit = drag_edit(ui, slider, value, before);
    // A smooth drag would buzz.
    if (edit.changed && (stepped || sign != 0)) make_sound(ui, UI_SOUND_MOVE);
    spec->fraction = range > 0 ? (float)CLAMP((*value - options->min) / range, 0, 1) : 0;
    char text[NUMBER_CAPACITY];
    number_spell(text, *value, 4);
    if (!options->detail) spec->detail = span_of(ui, text);
    return edit;
}

UiEdit ui_splitter(Ui *ui, double *size, const UiOptions *options)
{
    Widget *parent = open_container(ui), *previous = parent->spec.last;
    int axis = parent->spec.axis;
    Widget *splitter = widget_add(ui, KIND_SPLITTER, NULL, options);
    splitter->spec.blocks = true;
    splitter->spec.focusable = options->focusable == UI_YES;
    splitter->spec.takes = axis == X ? 1U << GO_LEFT | 1U << GO_RIGHT : 1U << GO_UP | 1U << GO_DOWN;
    splitter->spec.cursor = axis == X ? CURSOR_LEFT_RIGHT : CURSOR_UP_DOWN;
    widget_default_size(splitter, axis, (UiSize){UI_PIXELS, SPLITTER_WIDTH});
    widget_default_size(splitter, !axis, (UiSize){.kind = UI_GROW});

    Pointer *pointer = &ui->pointer;
    double before = *size, travel = nudge_sign(ui, splitter) * SPLITTER_STEP, from = before;
    if (pointer->active == splitter) {
        if (pointer->pressed) pointer->grabbed = before;
        from = pointer->grabbed;
        travel = along(pointer->position, axis) - along(pointer->press_position, axis);
    }
    if (travel != 0 || from != before) {
        bool sizes_next = previous && previous->spec.extent[axis].kind == UI_GROW;
        double least = isnan(options->min) ? SMALLEST_PANE : options->min;
        double most = fmin(options->max, parent->extent[axis] - SMALLEST_PANE);
        *size = fmax(fmin(round(from + (sizes_next ? -travel : travel)), most), least);
    }
    return drag_edit(ui, splitter, size, before);
}
