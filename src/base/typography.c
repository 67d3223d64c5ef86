#include "base/typography.h"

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
