// One line of text with a caret, a selection and an undo history. Places count characters.
#pragma once

#include "base/text.h"

typedef struct TextEdit TextEdit;

enum { LONGEST_EDITED_TEXT = 100000 }; // In characters.

typedef enum {
    TEXT_EDIT_LEFT = 0x200000, // Beyond Unicode.
    TEXT_EDIT_RIGHT,
    TEXT_EDIT_WORD_LEFT,
    TEXT_EDIT_WORD_RIGHT,
    TEXT_EDIT_HOME,
    TEXT_EDIT_END,
    TEXT_EDIT_BACKSPACE,
    TEXT_EDIT_DELETE,
    TEXT_EDIT_UNDO,
    TEXT_EDIT_REDO,
} TextEditKey;

typedef struct {
    const uint32_t *characters;
    int count, caret;
    int start, end; // Of the selection; equal if there is none.
} TextEditView;

TextEdit *text_edit_create(void);
void text_edit_destroy(TextEdit *edit);

// Forgets the history, and puts the caret at the end. Typing stops at `longest` characters.
void text_edit_load(TextEdit *edit, const char *utf8, int longest);
TextEditView text_edit_view(const TextEdit *edit);
void text_edit_write(const TextEdit *edit, int start, int end, Text *out); // Replaces `out`.

// In place of the selection. Line breaks and tabs become spaces.
void text_edit_insert(TextEdit *edit, const uint32_t *characters, size_t count, bool typed);
void text_edit_press(TextEdit *edit, TextEditKey key, bool selecting);
void text_edit_move(TextEdit *edit, int place, bool selecting);
void text_edit_select_word(TextEdit *edit, int place);
void text_edit_select_all(TextEdit *edit);
