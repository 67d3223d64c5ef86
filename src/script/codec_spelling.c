#include "codec_spelling.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

bool is_name(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (!is_name_start(text[i]) && !(i > 0 && is_digit(text[i]))) return false;
    return length > 0;
}

void spell_float(char spelling[LONGEST_NUMBER], double number, bool single)
{
    if (!isfinite(number)) {
        snprintf(spelling, LONGEST_NUMBER, "%s%s", signbit(number) ? "-" : "",
                 isnan(number) ? "nan" : "inf");
        return;
    }
    for (int digits = single ? FLT_DIG : DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(spelling, LONGEST_NUMBER, "%.*g", digits, number);
        double read = strtod(spelling, NULL);
        if (read == number || (single && fabs(read) <= FLT_MAX && (float)read == number)) break;
    }
    if (!strpbrk(spelling, ".e")) memcpy(spelling + strlen(spelling), ".0", sizeof ".0");
}

// Editors and terminals drop these, break lines at them or reorder the text around them.
static bool is_invisible(uint32_t character)
{
    return character < 0x20 || (character >= 0x7f && character <= 0xa0) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069) || character == 0xfeff;
}

size_t plain_length(const char *text, size_t length)
{
    const char *at = text, *end = text + length;
    while (at < end) {
        const char *next = at;
        uint32_t character = utf8_next(&next, end);
        bool is_utf8 = character < 0x80 || next > at + 1;
        if (!is_utf8 || is_invisible(character) || character == '"' || character == '\\') break;
        at = next;
    }
    return (size_t)(at - text);
}

void spell_escape(char spelling[5], char byte)
{
    static const char BYTES[] = "\n\r\t\"\\", LETTERS[] = "nrt\"\\";
    const char *found = byte ? strchr(BYTES, byte) : NULL;
    if (found)
        snprintf(spelling, 5, "\\%c", LETTERS[found - BYTES]);
    else
        snprintf(spelling, 5, "\\x%02x", (unsigned char)byte);
}
