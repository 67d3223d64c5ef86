// How single values are spelled in the codec's text.
#pragma once

#include "base/base.h"

enum { LONGEST_NUMBER = 64 }; // Bytes, with the terminator.

static inline bool is_name_start(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

// Whether a key can be written without brackets and quotes.
bool is_name(const char *text, size_t length);

// Few digits that read back as exactly this number, or as exactly this float if `single`, and never
// as an integer.
void spell_float(char spelling[LONGEST_NUMBER], double number, bool single);

// How many bytes at the start of a string's text can stand between quotes as they are.
size_t plain_length(const char *text, size_t length);
// The escape for a byte that cannot.
void spell_escape(char spelling[5], char byte);
