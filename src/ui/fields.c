// Text fields and number fields. One at a time is being edited, and then its text is the editor's.
#include <string.h>

#include "internal.h"

enum { SHOWN_DIGITS = 6, EDITED_DIGITS = 12 };

static void set_text(Text *text, const char *to)
{
    text->count = 0;
    text_append(text, to, strlen(to));
}

static float advance_at(const Ui *ui, TextEditView view, int index)
{
    const Spec *spec = &ui->editing.widget->spec;
    uint32_t next = index + 1 < view.count ? view.characters[index + 1] : 0;
    return text_advance(ui->renderer->fonts, spec->font, spec->size, view.characters[index], next);
}

float editing_offset(const Ui *ui, int index)
{
    TextEditView view = text_edit_view(ui->editing.text);
    float offset = 0;
    for (int i = 0; i < index; i++)
        offset += advance_at(ui, view, i);
    return offset;
}

static int place_under_pointer(const Ui *ui, const Widget *field)
{
    TextEditView view = text_edit_view(ui->editing.text);
    float x =
        ui->pointer.position.x - field->place[X] - field->spec.padding[X] + ui->editing.scroll;
    for (int i = 0; i < view.count; i++) {
        float advance = advance_at(ui, view, i);
        if (x < advance / 2) return i;
        x -= advance;
    }
    return view.count;
}

static void select_with_pointer(Ui *ui, const Widget *field)
{
    const Pointer *pointer = &ui->pointer;
    if (pointer->active != field) return;
    TextEdit *edit = ui->editing.text;
    int place = place_under_pointer(ui, field);
    if (pointer->clicks == 1 && (pointer->pressed || pointer->dragged))
        text_edit_move(edit, place, !pointer->pressed || pointer->extends);
    else if (pointer->pressed && pointer->clicks == 2 && !field->spec.numeric)
        text_edit_select_word(edit, place);
    else if (pointer->pressed)
        text_edit_select_all(edit);
    ui->editing.touched_at = ui->now;
}

// Starts the edit if the field is due one and no other is still ending. Returns whether it did.
static bool start_edit(Ui *ui, Widget *field, const char *text, const UiOptions *options,
                       bool clicked)
{
    Editing *editing = &ui->editing;
    if (editing->widget == field || ui->focus.widget != field || field->spec.disabled) return false;
    field->wants_edit |= clicked || ui->focus.activated == field;
    if (!field->wants_edit || editing->widget) return false;
    field->wants_edit = editing->changed_something = false;
    editing->widget = field;
    editing->end = EDIT_GOING;
    editing->scroll = 0;
    editing->touched_at = ui->now;
    set_text(&editing->original, text);
    set_text(&editing->given, text);
    set_text(&editing->current, text);
    text_edit_load(editing->text, text, options->max_length);
    if (ui->pointer.active != field) text_edit_select_all(editing->text);
    return true;
}

// Brings `current` up to date, and returns whether it changed.
static bool read_editor(Ui *ui)
{
    Editing *editing = &ui->editing;
    Text now = {0};
    if (editing->end == EDIT_CANCELLED)
        set_text(&now, text_string(&editing->original));
    else
        text_edit_write(editing->text, 0, text_edit_view(editing->text).count, &now);
    bool changed = strcmp(text_string(&now), text_string(&editing->current)) != 0;
    ARRAY_FREE(editing->current);
    editing->current = now;
    return changed;
}

static UiEdit conclude(Ui *ui, Widget *field, const UiOptions *options, bool changed)
{
    Editing *editing = &ui->editing;
    editing->changed_something |= changed;
    if (editing->end == EDIT_GOING && !field->spec.disabled) return (UiEdit){changed, false};
    if (editing->end == EDIT_SUBMITTED) {
        editing->submitted = field;
        field->wants_edit = options->keep_focus && ui->focus.widget == field;
    }
    editing->widget = NULL;
    editing->end = EDIT_GOING;
    return (UiEdit){changed, editing->changed_something};
}

static void show(Ui *ui, Widget *field, const char *text, const UiOptions *options)
{
    field->spec.text = span_of(ui, text);
    if (!*text) field->spec.placeholder = span_of(ui, options->placeholder);
}

// The game may keep each change or only the last. Anything else that it passes is its own doing,
// and takes the place of what was being edited.
static void accept_replacement(Ui *ui, const char *text, const UiOptions *options)
{
    Editing *editing = &ui->editing;
    bool replaced = strcmp(text, text_string(&editing->given)) != 0 &&
                    strcmp(text, text_string(&editing->current)) != 0;
    set_text(&editing->given, text);
    if (!replaced) return;
    TextEditView view = text_edit_view(editing->text);
    text_edit_load(editing->text, text, options->max_length);
    if (view.caret < view.count) text_edit_move(editing->text, view.caret, false);
    set_text(&editing->current, text);
}

UiEdit ui_text_field(Ui *ui, const char **text, const UiOptions *options)
{
    Widget *field = field_add(ui, KIND_FIELD, options);
    Editing *editing = &ui->editing;
    field->spec.cursor = CURSOR_TEXT;
    if (start_edit(ui, field, *text, options, ui->pointer.active == field && ui->pointer.pressed))
        read_editor(ui); // Bytes that are not UTF-8 read back differently, which is no edit.
    if (editing->widget != field) {
        show(ui, field, *text, options);
        return (UiEdit){0};
    }
    accept_replacement(ui, *text, options);
    select_with_pointer(ui, field);
    bool changed = read_editor(ui);
    if (changed || editing->changed_something) *text = text_string(&editing->current);
    show(ui, field, *text, options);
    return conclude(ui, field, options, changed);
}

static double step_of(const UiOptions *options)
{
    return options->step > 0 ? options->step : options->integer ? 1 : 0.1;
}

static UiEdit type_number(Ui *ui, Widget *field, double *value, const UiOptions *options)
{
    Editing *editing = &ui->editing;
    select_with_pointer(ui, field);
    double number = editing->number, typed;
    if (read_editor(ui) && string_to_number(text_string(&editing->current), &typed))
        number = number_clamp(typed, options);
    if (editing->steps) {
        double step = step_of(options);
        number = number_clamp(number_snap(number + editing->steps * step, number, step), options);
        char text[NUMBER_CAPACITY];
        number_spell(text, number, EDITED_DIGITS);
        text_edit_load(editing->text, text, 0);
        text_edit_select_all(editing->text);
        read_editor(ui);
    }
    // What is left unreadable is not a wish for whatever was readable on the way there.
    bool unreadable = !string_to_number(text_string(&editing->current), &typed);
    if (editing->end == EDIT_CANCELLED || (editing->end != EDIT_GOING && unreadable))
        number = editing->original_number;
    bool changed = number != editing->number;
    editing->number = number;
    if (changed || editing->changed_something) *value = number;
    show(ui, field, text_string(&editing->current), options);
    return conclude(ui, field, options, changed);
}

static UiEdit drag_number(Ui *ui, Widget *field, double *value, const UiOptions *options)
{
    Pointer *pointer = &ui->pointer;
    double before = *value;
    if (pointer->active == field && pointer->pressed) pointer->grabbed = before;
    if (pointer->active == field && pointer->dragged && !field->spec.disabled) {
        double step = step_of(options), travel = pointer->position.x - pointer->press_position.x;
        *value = number_clamp(number_snap(pointer->grabbed + travel * step, 0, step), options);
    }
    UiEdit edit = drag_edit(ui, field, value, before);
    char text[NUMBER_CAPACITY];
    number_spell(text, *value, SHOWN_DIGITS);
    show(ui, field, text, options);
    return edit;
}

UiEdit ui_number_field(Ui *ui, double *value, const UiOptions *options)
{
    Widget *field = field_add(ui, KIND_FIELD, options);
    Editing *editing = &ui->editing;
    field->spec.numeric = true;
    field->spec.content[X] /= 2;
    char text[NUMBER_CAPACITY] = "";
    if (ui->focus.widget == field) number_spell(text, *value, EDITED_DIGITS);
    if (start_edit(ui, field, text, options, ui->pointer.released == field && !ui->pointer.dragged))
        editing->number = editing->original_number = *value;
    bool typing = editing->widget == field;
    field->spec.cursor = typing ? CURSOR_TEXT : CURSOR_LEFT_RIGHT;
    return (typing ? type_number : drag_number)(ui, field, value, options);
}
