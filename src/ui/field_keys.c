// What keys do in the field that is being edited.
#include <SDL_scancode.h>

#include "internal.h"

static bool has_selection(const TextEdit *edit)
{
    TextEditView view = text_edit_view(edit);
    return view.start < view.end;
}

static void copy(Ui *ui, bool cut)
{
    TextEdit *edit = ui->editing.text;
    if (!has_selection(edit)) return;
    TextEditView view = text_edit_view(edit);
    text_edit_write(edit, view.start, view.end, &ui->input->copied);
    ui->input->copy_requested = true;
    if (cut) text_edit_press(edit, TEXT_EDIT_DELETE, false);
}

// For a run with no clipboard to paste from.
static void paste_last_copy(Ui *ui)
{
    ARRAY(uint32_t) characters = {0};
    const char *at = text_string(&ui->input->copied), *end = at + ui->input->copied.count;
    while (at < end)
        ARRAY_PUSH(characters, utf8_next(&at, end));
    text_edit_insert(ui->editing.text, characters.items, characters.count, false);
    ARRAY_FREE(characters);
}

static void erase(TextEdit *edit, TextEditKey key, bool word)
{
    if (word && !has_selection(edit))
        text_edit_press(edit, key == TEXT_EDIT_DELETE ? TEXT_EDIT_WORD_RIGHT : TEXT_EDIT_WORD_LEFT,
                        true);
    text_edit_press(edit, key, false);
}

static void press_shortcut(Ui *ui, Event event)
{
    TextEdit *edit = ui->editing.text;
    bool shift = event.flags & WITH_SHIFT;
    switch (event.code) {
    case SDL_SCANCODE_A: text_edit_select_all(edit); break;
    case SDL_SCANCODE_INSERT:
    case SDL_SCANCODE_C: copy(ui, false); break;
    case SDL_SCANCODE_X: copy(ui, true); break;
    case SDL_SCANCODE_V:
        if (!(event.flags & REPEATED)) paste_last_copy(ui);
        break;
    case SDL_SCANCODE_Z:
        text_edit_press(edit, shift ? TEXT_EDIT_REDO : TEXT_EDIT_UNDO, false);
        break;
    case SDL_SCANCODE_Y: text_edit_press(edit, TEXT_EDIT_REDO, false); break;
    default: break;
    }
}

static void press_editing_key(Ui *ui, Event event)
{
    TextEdit *edit = ui->editing.text;
    bool shift = event.flags & WITH_SHIFT, word = event.flags & (WITH_CONTROL | WITH_ALT);
    switch (event.code) {
    case SDL_SCANCODE_LEFT:
        text_edit_press(edit, word ? TEXT_EDIT_WORD_LEFT : TEXT_EDIT_LEFT, shift);
        return;
    case SDL_SCANCODE_RIGHT:
        text_edit_press(edit, word ? TEXT_EDIT_WORD_RIGHT : TEXT_EDIT_RIGHT, shift);
        return;
    case SDL_SCANCODE_HOME: text_edit_press(edit, TEXT_EDIT_HOME, shift); return;
    case SDL_SCANCODE_END: text_edit_press(edit, TEXT_EDIT_END, shift); return;
    case SDL_SCANCODE_BACKSPACE: erase(edit, TEXT_EDIT_BACKSPACE, word); return;
    case SDL_SCANCODE_DELETE:
        if (shift && has_selection(edit))
            copy(ui, true);
        else
            erase(edit, TEXT_EDIT_DELETE, word);
        return;
    default: break;
    }
    // Control with Alt is how some keyboards type characters.
    if ((event.flags & (WITH_CONTROL | WITH_ALT)) == WITH_CONTROL)
        press_shortcut(ui, event);
    else if (event.code == SDL_SCANCODE_INSERT && shift && !(event.flags & REPEATED))
        paste_last_copy(ui);
}

bool editing_take_key(Ui *ui, Event event)
{
    Editing *editing = &ui->editing;
    bool repeated = event.flags & REPEATED;
    editing->touched_at = ui->now;
    switch (event.code) {
    case SDL_SCANCODE_TAB: return false;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
        if (!repeated) editing->end = EDIT_SUBMITTED;
        return true;
    case SDL_SCANCODE_ESCAPE:
        if (!repeated) editing->end = EDIT_CANCELLED;
        return true;
    case SDL_SCANCODE_UP:
    case SDL_SCANCODE_DOWN:
        if (editing->widget->spec.numeric) editing->steps += event.code == SDL_SCANCODE_UP ? 1 : -1;
        // A gamepad has no Tab with which to leave.
        return editing->widget->spec.numeric || !(event.flags & FROM_PAD);
    default: press_editing_key(ui, event); return true;
    }
}
