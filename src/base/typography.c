#include "base/typography.h"

#include <string.h>

#include "base/text.h"

// The quotes are U+2018 to U+201F, the single ones first.
static bool starts_with_quote_up_to(const char *text, unsigned char last)
{
    const unsigned char *bytes = (const unsigned char *)text;
    return bytes[0] == 0xe2 && bytes[1] == 0x80 && bytes[2] >= 0x98 && bytes[2] <= last;
}

bool typography_is_quote(const char *text)
{
    return starts_with_quote_up_to(text, 0x9f);
}

bool typography_is_apostrophe(const char *text)
{
    return starts_with_quote_up_to(text, 0x9b);
}

const char *typography_describe(uint32_t code_point)
{
    static const struct {
        uint32_t first, last;
        const char *description;
    } KINDS[] = {
        {0x0091, 0x0094, "a smart quote"}, // As Windows-1252 has them.
        {0x00a0, 0x00a0, "a no-break space"},
        {0x2000, 0x200a, "a typographic space"},
        {0x200b, 0x200f, "an invisible character"},
        {0x2010, 0x2015, "a dash in place of a minus sign (-)"},
        {0x2018, 0x201f, "a smart quote"},
        {0x2026, 0x2026, "an ellipsis in place of dots"},
        {0x202f, 0x202f, "a no-break space"},
        {0x2212, 0x2212, "a dash in place of a minus sign (-)"},
        {0x3000, 0x3000, "a full-width space"},
        {0xfeff, 0xfeff, "a stray byte-order mark"},
        {0xff01, 0xff5e, "a full-width character in place of a plain one"},
    };
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (code_point >= KINDS[i].first && code_point <= KINDS[i].last)
            return KINDS[i].description;
    return NULL;
}

static bool is_combining(uint32_t c)
{
    return (c >= 0x300 && c <= 0x36f) || c == 0x3099 || c == 0x309a;
}

// Steps over a character and the accents that follow it, and returns how many of those there are.
static int skip_letter(const char **cursor, const char *end)
{
    utf8_next(cursor, end);
    int accents = 0;
    for (const char *next = *cursor; next < end && is_combining(utf8_next(&next, end)); accents++)
        *cursor = next;
    return accents;
}

bool typography_differs_in_composition(const char *a, const char *b)
{
    const char *a_end = a + strlen(a), *b_end = b + strlen(b);
    bool differs = false;
    while (*a && *b) {
        const char *a_letter = a, *b_letter = b;
        int a_accents = skip_letter(&a, a_end), b_accents = skip_letter(&b, b_end);
        if (a - a_letter == b - b_letter && memcmp(a_letter, b_letter, (size_t)(a - a_letter)) == 0)
            continue;
        const char *composed = a_accents < b_accents ? a_letter : b_letter;
        if (a_accents == b_accents || (unsigned char)*composed < 0x80) return false;
        differs = true;
    }
    return differs && !*a && !*b;
}
