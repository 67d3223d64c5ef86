#include "text_edit.h"

#include <string.h>

#define STB_TEXTEDIT_CHARTYPE uint32_t
#define STB_TEXTEDIT_POSITIONTYPE int
#define STB_TEXTEDIT_UNDOSTATECOUNT 256
#define STB_TEXTEDIT_UNDOCHARCOUNT (2 * LONGEST_EDITED_TEXT)
#include <stb_textedit.h>

struct TextEdit {
    ARRAY(uint32_t) characters;
    int longest;
    int typed_to; // Where the last thing done was to type, else -1.
    STB_TexteditState state;
};

static int length_of(const TextEdit *edit)
{
    return (int)edit->characters.count;
}

static void delete_characters(TextEdit *edit, int place, int count)
{
    uint32_t *at = edit->characters.items + place;
    memmove(at, at + count, (size_t)(length_of(edit) - place - count) * sizeof *at);
    edit->characters.count -= (size_t)count;
}

static bool insert_characters(TextEdit *edit, int place, const uint32_t *characters, int count)
{
    ARRAY_RESERVE(edit->characters, edit->characters.count + (size_t)count);
    uint32_t *at = edit->characters.items + place;
    memmove(at + count, at, (size_t)(length_of(edit) - place) * sizeof *at);
    memcpy(at, characters, (size_t)count * sizeof *at);
    edit->characters.count += (size_t)count;
    return true;
}

typedef enum { BLANK, PUNCTUATION, LETTER } CharacterClass;

static CharacterClass class_at(const TextEdit *edit, int place)
{
    uint32_t c = edit->characters.items[place];
    if (c <= ' ' || c == 0xA0 || c == 0x3000) return BLANK;
    bool letter =
        c >= 0x80 || c == '_' || (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z');
    return letter ? LETTER : PUNCTUATION;
}

static int run_start(const TextEdit *edit, int place, CharacterClass class)
{
    while (place > 0 && class_at(edit, place - 1) == class)
        place--;
    return place;
}

static int run_end(const TextEdit *edit, int place, CharacterClass class)
{
    while (place < length_of(edit) && class_at(edit, place) == class)
        place++;
    return place;
}

static int word_before(const TextEdit *edit, int place)
{
    place = run_start(edit, place, BLANK);
    return place > 0 ? run_start(edit, place, class_at(edit, place - 1)) : 0;
}

static int word_after(const TextEdit *edit, int place)
{
    place = run_end(edit, place, BLANK);
    return place < length_of(edit) ? run_end(edit, place, class_at(edit, place)) : place;
}

enum { SELECTING = 0x400000, UNUSED_KEY = 0x300000 };

// The library measures text only for the mouse and for moves between lines, which are not left to
// it.
#define STB_TEXTEDIT_LAYOUTROW(row, edit, start)                                                   \
    (*(row) = (StbTexteditRow){.ymax = 1, .num_chars = length_of(edit) - (start)})
#define STB_TEXTEDIT_GETWIDTH(edit, start, place) 1.0F
#define STB_TEXTEDIT_STRING TextEdit
#define STB_TEXTEDIT_STRINGLEN length_of
#define STB_TEXTEDIT_KEYTOTEXT(key) (-1)
#define STB_TEXTEDIT_GETCHAR(edit, place) ((edit)->characters.items[place])
#define STB_TEXTEDIT_NEWLINE '\n'
#define STB_TEXTEDIT_DELETECHARS delete_characters
#define STB_TEXTEDIT_INSERTCHARS insert_characters
#define STB_TEXTEDIT_MOVEWORDLEFT word_before
#define STB_TEXTEDIT_MOVEWORDRIGHT word_after
#define STB_TEXTEDIT_K_SHIFT SELECTING
#define STB_TEXTEDIT_K_LEFT TEXT_EDIT_LEFT
#define STB_TEXTEDIT_K_RIGHT TEXT_EDIT_RIGHT
#define STB_TEXTEDIT_K_WORDLEFT TEXT_EDIT_WORD_LEFT
#define STB_TEXTEDIT_K_WORDRIGHT TEXT_EDIT_WORD_RIGHT
#define STB_TEXTEDIT_K_TEXTSTART TEXT_EDIT_HOME
#define STB_TEXTEDIT_K_TEXTEND TEXT_EDIT_END
#define STB_TEXTEDIT_K_BACKSPACE TEXT_EDIT_BACKSPACE
#define STB_TEXTEDIT_K_DELETE TEXT_EDIT_DELETE
#define STB_TEXTEDIT_K_UNDO TEXT_EDIT_UNDO
#define STB_TEXTEDIT_K_REDO TEXT_EDIT_REDO
#define STB_TEXTEDIT_K_UP UNUSED_KEY
#define STB_TEXTEDIT_K_DOWN (UNUSED_KEY + 1)
#define STB_TEXTEDIT_K_PGUP (UNUSED_KEY + 2)
#define STB_TEXTEDIT_K_PGDOWN (UNUSED_KEY + 3)
#define STB_TEXTEDIT_K_LINESTART (UNUSED_KEY + 4)
#define STB_TEXTEDIT_K_LINEEND (UNUSED_KEY + 5)
#define STB_TEXTEDIT_IMPLEMENTATION
#if defined(__GNUC__) && !defined(__clang__) // In its moves between lines.
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <stb_textedit.h> // NOLINT(readability-duplicate-include): this time for its code

TextEdit *text_edit_create(void)
{
    TextEdit *edit = mem_alloc(sizeof *edit);
    text_edit_load(edit, "", 0);
    return edit;
}

void text_edit_destroy(TextEdit *edit)
{
    ARRAY_FREE(edit->characters);
    free(edit);
}

void text_edit_load(TextEdit *edit, const char *utf8, int longest)
{
    edit->characters.count = 0;
    ARRAY_RESERVE(edit->characters, 1);
    for (const char *end = utf8 + strlen(utf8); utf8 < end;)
        ARRAY_PUSH(edit->characters, utf8_next(&utf8, end));
    edit->longest = longest > 0 ? MIN(longest, LONGEST_EDITED_TEXT) : LONGEST_EDITED_TEXT;
    stb_textedit_initialize_state(&edit->state, true);
    text_edit_move(edit, length_of(edit), false);
}

TextEditView text_edit_view(const TextEdit *edit)
{
    const STB_TexteditState *state = &edit->state;
    int from = state->select_start, to = state->select_end;
    if (from == to) from = to = state->cursor;
    return (TextEditView){edit->characters.items, length_of(edit), state->cursor, MIN(from, to),
                          MAX(from, to)};
}

void text_edit_write(const TextEdit *edit, int start, int end, Text *out)
{
    out->count = 0;
    for (int i = start; i < end; i++)
        text_append_utf8(out, edit->characters.items[i]);
}

// A word is undone as a whole, and together with the selection that it replaced.
static void record_insertion(TextEdit *edit, TextEditView view, int count, uint32_t first)
{
    StbUndoState *history = &edit->state.undostate;
    bool goes_on = edit->typed_to == view.start && view.start == view.end && first != ' ';
    if (goes_on && history->undo_point > 0)
        history->undo_rec[history->undo_point - 1].delete_length += count;
    else
        stb_text_makeundo_replace(edit, &edit->state, view.start, view.end - view.start, count);
}

void text_edit_insert(TextEdit *edit, const uint32_t *characters, size_t count, bool typed)
{
    TextEditView view = text_edit_view(edit);
    size_t room = (size_t)MAX(edit->longest - (view.count - (view.end - view.start)), 0);
    while (count && (characters[count - 1] == '\n' || characters[count - 1] == '\r'))
        count--;
    ARRAY(uint32_t) clean = {0};
    for (size_t i = 0; i < count && clean.count < room; i++) {
        uint32_t character = characters[i] == '\n' || characters[i] == '\t' ? ' ' : characters[i];
        if (character >= ' ' && character != 0x7F) ARRAY_PUSH(clean, character);
    }
    if (!clean.count) return;
    if (!typed) edit->typed_to = -1;
    record_insertion(edit, view, (int)clean.count, clean.items[0]);
    delete_characters(edit, view.start, view.end - view.start);
    insert_characters(edit, view.start, clean.items, (int)clean.count);
    text_edit_move(edit, view.start + (int)clean.count, false);
    if (typed) edit->typed_to = edit->state.cursor;
    ARRAY_FREE(clean);
}

void text_edit_press(TextEdit *edit, TextEditKey key, bool selecting)
{
    bool moves = key <= TEXT_EDIT_END;
    stb_textedit_key(edit, &edit->state, (int)key | (selecting && moves ? SELECTING : 0));
    if (!moves) text_edit_move(edit, edit->state.cursor, false);
    edit->typed_to = -1;
}

void text_edit_move(TextEdit *edit, int place, bool selecting)
{
    STB_TexteditState *state = &edit->state;
    if (state->select_start == state->select_end) state->select_start = state->cursor;
    state->cursor = state->select_end = CLAMP(place, 0, length_of(edit));
    if (!selecting) state->select_start = state->cursor;
    edit->typed_to = -1;
}

void text_edit_select_word(TextEdit *edit, int place)
{
    if (length_of(edit) == 0) return;
    place = MIN(place, length_of(edit) - 1);
    if (place > 0 && class_at(edit, place) != LETTER && class_at(edit, place - 1) == LETTER)
        place--;
    CharacterClass class = class_at(edit, place);
    text_edit_move(edit, run_start(edit, place, class), false);
    text_edit_move(edit, run_end(edit, place, class), true);
}

void text_edit_select_all(TextEdit *edit)
{
    text_edit_move(edit, 0, false);
    text_edit_move(edit, length_of(edit), true);
}
