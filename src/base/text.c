#include "base/text.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

void text_append(Text *text, const char *bytes, size_t size)
{
    ARRAY_RESERVE(*text, text->count + size + 1);
    if (size) memcpy(text->items + text->count, bytes, size);
    text->count += size;
}

static void format_list(Text *text, const char *format, va_list arguments)
{
    ARRAY_RESERVE(*text, text->count + 64);
    va_list again;
    va_copy(again, arguments);
    size_t room = text->capacity - text->count;
    int written = vsnprintf(text->items + text->count, room, format, arguments);
    size_t size = (size_t)MAX(written, 0);
    if (size >= room) {
        ARRAY_RESERVE(*text, text->count + size + 1);
        vsnprintf(text->items + text->count, size + 1, format, again);
    }
    va_end(again);
    text->count += size;
}

void text_format(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    format_list(text, format, arguments);
    va_end(arguments);
}

char *string_format(const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    format_list(&text, format, arguments);
    va_end(arguments);
    return text.items;
}

void text_append_utf8(Text *text, uint32_t code_point)
{
    static const uint8_t lead_bits[] = {0x00, 0xc0, 0xe0, 0xf0};
    int trailing = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    ARRAY_PUSH(*text, (char)(lead_bits[trailing] | code_point >> 6 * trailing));
    while (trailing--)
        ARRAY_PUSH(*text, (char)(0x80 | (code_point >> 6 * trailing & 0x3f)));
}

const char *text_string(Text *text)
{
    ARRAY_RESERVE(*text, text->count + 1);
    text->items[text->count] = '\0';
    return text->items;
}

Bytes text_take(Text *text)
{
    text_string(text);
    Bytes bytes = {text->items, text->count};
    *text = (Text){0};
    return bytes;
}

char ascii_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

char *string_folded(const char *text)
{
    char *folded = mem_copy_string(text);
    for (char *c = folded; *c; c++)
        *c = ascii_lower(*c);
    return folded;
}

bool string_equal_folded(const char *a, const char *b)
{
    while (*a && ascii_lower(*a) == ascii_lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

bool string_ends_with_folded(const char *text, const char *suffix)
{
    size_t length = strlen(text), suffix_length = strlen(suffix);
    return length >= suffix_length && string_equal_folded(text + length - suffix_length, suffix);
}

bool string_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool string_to_integer(const char *text, int64_t *value)
{
    char *end;
    errno = 0;
    *value = strtoll(text, &end, 10);
    return end != text && !*end && errno == 0;
}

bool string_to_number(const char *text, double *value)
{
    char *end;
    *value = strtod(text, &end);
    return end != text && !*end && isfinite(*value) && !strpbrk(text, "xX");
}

uint32_t utf8_next(const char **cursor, const char *end)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*cursor)++;
    uint32_t lead = bytes[0];
    if (lead < 0xc2 || lead > 0xf4) return lead;

    int trailing = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    if (end - *cursor < trailing) return lead;
    uint32_t code_point = lead & 0x3fU >> trailing;
    for (int i = 1; i <= trailing; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return lead;
        code_point = code_point << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = code_point >= 0xd800 && code_point <= 0xdfff;
    if (code_point < smallest[trailing] || code_point > LAST_CHARACTER || surrogate) return lead;
    *cursor += trailing;
    return code_point;
}

static uint32_t utf16_unit(const Bytes *bytes, size_t at, bool big_endian)
{
    const unsigned char *unit = (const unsigned char *)bytes->data + at;
    return (uint32_t)unit[!big_endian] << 8 | unit[big_endian];
}

static void convert_utf16(Bytes *bytes, bool big_endian)
{
    Text utf8 = {0};
    for (size_t at = 0; at + 2 <= bytes->size; at += 2) {
        uint32_t code_point = utf16_unit(bytes, at, big_endian);
        uint32_t next = at + 4 <= bytes->size ? utf16_unit(bytes, at + 2, big_endian) : 0;
        if ((code_point & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
            code_point = 0x10000 + ((code_point & 0x3ff) << 10 | (next & 0x3ff));
            at += 2;
        } else if ((code_point & 0xf800) == 0xd800) {
            code_point = 0xfffd;
        }
        text_append_utf8(&utf8, code_point);
    }
    free(bytes->data);
    *bytes = text_take(&utf8);
}

void bytes_to_utf8(Bytes *bytes)
{
    if (bytes->size < 2) return;
    // With no byte-order mark, UTF-16 shows by the zero half of its first character.
    uint32_t first = utf16_unit(bytes, 0, true);
    bool unmarked = bytes->size % 2 == 0 && first != 0;
    if (first == 0xfeff || (unmarked && bytes->data[0] == 0))
        convert_utf16(bytes, true);
    else if (first == 0xfffe || (unmarked && bytes->data[1] == 0))
        convert_utf16(bytes, false);

    if (string_starts_with(bytes->data, "\xef\xbb\xbf")) {
        bytes->size -= 3;
        memmove(bytes->data, bytes->data + 3, bytes->size + 1);
    }
}

TextPosition text_position(const char *text, size_t offset)
{
    TextPosition position = {1, 1};
    for (size_t i = 0; i < offset; i++) {
        if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n'))
            position = (TextPosition){position.line + 1, 1};
        else if ((text[i] & 0xc0) != 0x80)
            position.column++;
    }
    return position;
}
