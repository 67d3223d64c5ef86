// Breaking a label into lines.
#pragma once

#include "face.h"
#include "render/text_layout.h"

enum { ELLIPSIS = 0x2026 };

typedef struct {
    const char *start, *end;
    float width;   // With the ellipsis.
    bool wrapped;  // The paragraph goes on in the next line.
    bool ellipsis; // One follows `end`.
} TextLine;

typedef struct {
    Face *face;
    const TextStyle *style;
    const char *cursor, *end; // `cursor` is NULL after the last line.
    int count;                // Of the lines given so far.
} LineBreaker;

static inline LineBreaker lines_of(Face *face, const Label *label, const TextStyle *style)
{
    return (LineBreaker){face, style, label->bytes, label->bytes + label->length, 0};
}

// There is always a first line, and one after each '\n'.
bool lines_next(LineBreaker *breaker, TextLine *line);

// The character at `at`, or 0 at the end.
static inline uint32_t peek_character(const char *at, const char *end)
{
    return at < end ? utf8_next(&at, end) : 0;
}
