// Building and comparing strings, and UTF-8. Nothing here depends on the locale.
#pragma once

#include <stdarg.h>

#include "base/array.h"

// A growing string. Zeroed, it is empty; free it with ARRAY_FREE.
typedef ARRAY(char) Text;

void text_append(Text *text, const char *bytes, size_t size);
PRINTF_LIKE(2) void text_format(Text *text, const char *format, ...);
void text_append_utf8(Text *text, uint32_t code_point);
// NUL-terminated, and valid until the text changes.
NEVER_NULL const char *text_string(Text *text);
// Hands over the contents, and leaves the text empty.
Bytes text_take(Text *text);

// The caller frees the result.
NEVER_NULL PRINTF_LIKE(1) char *string_format(const char *format, ...);

// Letter case is folded for ASCII only.
char ascii_lower(char c);
NEVER_NULL char *string_folded(const char *text); // In lower case. The caller frees it.
bool string_equal_folded(const char *a, const char *b);
bool string_ends_with_folded(const char *text, const char *suffix);
bool string_starts_with(const char *text, const char *prefix);

// These fail unless the whole string is one finite decimal number.
bool string_to_integer(const char *text, int64_t *value);
bool string_to_number(const char *text, double *value);

enum { LAST_CHARACTER = 0x10FFFF }; // In Unicode.

// Reads the character at `*cursor`, which is before `end`, and steps over it. A byte that is not
// part of valid UTF-8 is read as Latin-1.
uint32_t utf8_next(const char **cursor, const char *end);

// Turns a text file as editors save it (UTF-16, or UTF-8 with a byte-order mark) into plain UTF-8.
void bytes_to_utf8(Bytes *bytes);

// Both count from 1. Columns count characters.
typedef struct {
    int line, column;
} TextPosition;

TextPosition text_position(const char *text, size_t offset);
