#include "text_lines.h"

#include <string.h>

static bool is_blank(uint32_t character)
{
    return character == ' ' || character == '\t' || character == '\r';
}

// Chinese and Japanese have no spaces, and may break between any two characters.
static bool is_ideographic(uint32_t character)
{
    return (character >= 0x2E80 && character <= 0x9FFF) ||
           (character >= 0xF900 && character <= 0xFAFF) ||
           (character >= 0xFF00 && character <= 0xFFEF) ||
           (character >= 0x20000 && character <= 0x3FFFF);
}

static bool is_combining(uint32_t character)
{
    return character >= 0x300 && character <= 0x36F;
}

static bool cannot_start_line(uint32_t character)
{
    static const uint32_t CLOSERS[] = {0x3001, 0x3002, 0x300D, 0x300F, 0x3011, 0x30FC, 0xFF01,
                                       0xFF09, 0xFF0C, 0xFF1A, 0xFF1B, 0xFF1F, ',',    '.'};
    for (size_t i = 0; i < COUNT_OF(CLOSERS); i++)
        if (character == CLOSERS[i]) return true;
    return is_combining(character);
}

// Whether a line may end between two characters, the first of which is not blank.
static bool may_break(uint32_t before, uint32_t after)
{
    if (is_blank(after)) return true;
    if (before == '-') return after > '9';                 // Not between a number and its sign.
    if (before == 0x2013 || before == 0x2014) return true; // Dashes.
    return (is_ideographic(before) || is_ideographic(after)) && !cannot_start_line(after);
}

// The longest start of a paragraph that is no wider than `room`, ending with a word if `by_words`
// and there is one that fits.
static TextLine fit(Face *face, const char *start, const char *end, float room, bool by_words)
{
    TextLine fitting = {.start = start, .end = start}, words = fitting;
    float pen = 0;
    for (const char *at = start; at < end && *at != '\n';) {
        uint32_t character = utf8_next(&at, end), next = peek_character(at, end);
        float width = pen + (float)face_advance(face, character, 0);
        // A line has at least one character, so that wrapping always gets on.
        bool needed = by_words && (fitting.end == start || is_combining(character));
        if (width > room && !needed) {
            TextLine line = words.end > start ? words : fitting;
            line.wrapped = true;
            return line;
        }
        fitting.end = at;
        fitting.width = width;
        if (by_words && !is_blank(character) && may_break(character, next)) words = fitting;
        pen += (float)face_advance(face, character, next);
    }
    return fitting;
}

static TextLine cut_with_ellipsis(Face *face, const char *start, const char *end, float room)
{
    float mark = (float)face_advance(face, ELLIPSIS, 0);
    const char *last = fit(face, start, end, room - mark, false).end;
    while (last > start && is_blank((unsigned char)last[-1]))
        last--;
    TextLine line = fit(face, start, last, INFINITY, false);
    line.ellipsis = true;
    line.width += mark;
    return line;
}

bool lines_next(LineBreaker *breaker, TextLine *line)
{
    const char *start = breaker->cursor, *end = breaker->end;
    if (!start) return false;
    float room = breaker->style->width > 0 ? breaker->style->width : INFINITY;
    *line = fit(breaker->face, start, end, room, true);

    const char *rest = line->end;
    while (rest < end && is_blank((unsigned char)*rest))
        rest++;
    bool ends_paragraph = rest == end || *rest == '\n';
    if (ends_paragraph) line->wrapped = false;
    breaker->cursor = rest == end ? NULL : rest + ends_paragraph;
    if (++breaker->count == breaker->style->max_lines && breaker->cursor) {
        if (breaker->cursor < end) *line = cut_with_ellipsis(breaker->face, start, end, room);
        breaker->cursor = NULL;
    }
    return true;
}
