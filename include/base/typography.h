// Characters that word processors, web pages and input methods put in place of plain ones.
#pragma once

#include "base/base.h"

enum { SMART_QUOTE_SIZE = 3 }; // Bytes.

// Whether a UTF-8 string starts with a curly or low quote, and whether with a single one.
bool typography_is_quote(const char *text);
bool typography_is_apostrophe(const char *text);

// As in "a no-break space". NULL for a character that is not one of these.
const char *typography_describe(uint32_t code_point);

// Whether two UTF-8 names seem to differ only in that one spells a letter with a combining accent,
// as macOS does in file names, where the other has a single character.
bool typography_differs_in_composition(const char *a, const char *b);
