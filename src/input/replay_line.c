#include "replay_line.h"

#include <float.h>
#include <string.h>

static const char HEX_DIGITS[] = "0123456789abcdefABCDEF";

const char *line_take(ReplayLine *line, const char *separators)
{
    char *word = line->rest + strspn(line->rest, BLANKS);
    char *end = word + strcspn(word, separators);
    line->rest = *end ? end + 1 : end;
    while (end > word && strchr(BLANKS, end[-1]))
        end--;
    *end = '\0';
    return line->word = word;
}

TextPosition line_position(const ReplayLine *line)
{
    int column = 1;
    for (const char *c = line->start; c < line->word; column++)
        utf8_next(&c, line->word);
    return (TextPosition){line->number, column};
}

bool line_fail(const ReplayLine *line, const char *expected)
{
    if (!*line->word) return error_set(line->error, "expected %s here", expected);
    return error_set(line->error, "expected %s, found '%.60s'", expected, line->word);
}

bool line_integer(ReplayLine *line, const char *what, int64_t low, int64_t high, int64_t *value)
{
    return (string_to_integer(line_take(line, BLANKS), value) && *value >= low && *value <= high) ||
           line_fail(line, what);
}

bool line_float(ReplayLine *line, float *value)
{
    double number;
    if (!string_to_number(line_take(line, BLANKS), &number) || fabs(number) > FLT_MAX)
        return line_fail(line, "a number");
    *value = (float)number;
    return true;
}

bool line_hash(ReplayLine *line, uint64_t *value)
{
    const char *digits = line_take(line, BLANKS);
    if (strlen(digits) != 16 || strspn(digits, HEX_DIGITS) != 16)
        return line_fail(line, "16 hexadecimal digits");
    *value = strtoull(digits, NULL, 16);
    return true;
}

// The closing quote of the string that opens at `quote`, or the end of the line.
static char *end_of_string(char *quote)
{
    char *c = quote + 1;
    while (*c && *c != '"')
        c += c[0] == '\\' && c[1] ? 2 : 1;
    return c;
}

// Reads the escape after a backslash at `*cursor`, and leaves that on its last character.
static bool unescape(const char **cursor, char *byte)
{
    const char *c = ++*cursor;
    if (*c == 'x' && strspn(c + 1, HEX_DIGITS) >= 2) {
        *byte = (char)strtol((const char[]){c[1], c[2], '\0'}, NULL, 16);
        *cursor += 2;
        return true;
    }
    *byte = (char)(*c == 'n' ? '\n' : *c);
    return strchr("\"\\n", *c);
}

bool line_string(ReplayLine *line, const char *what, Text *out)
{
    char *quote = line->rest + strspn(line->rest, BLANKS);
    if (*quote != '"') {
        if (!*line_take(line, "")) return line_fail(line, what);
        text_append(out, line->word, strlen(line->word));
        return true;
    }
    line->word = quote;
    char *end = end_of_string(quote);
    if (!*end) return error_set(line->error, "this text has no closing quote");
    line->rest = end + 1;
    for (const char *c = quote + 1; c < end; c++) {
        char byte = *c;
        if (byte == '\\' && !unescape(&c, &byte)) {
            line->word = c - 1;
            return error_set(line->error,
                             "a backslash must be followed by \", \\, n, or x and two digits");
        }
        ARRAY_PUSH(*out, byte);
    }
    return true;
}

void line_write_string(Text *out, const char *bytes, size_t size)
{
    ARRAY_PUSH(*out, '"');
    for (const char *next = bytes, *end = bytes + size; next < end;) {
        const char *start = next;
        uint32_t character = utf8_next(&next, end);
        if (character == '\n')
            text_append(out, "\\n", 2);
        else if (character == '"' || character == '\\')
            text_append(out, (const char[]){'\\', *start}, 2);
        else if (character < ' ' || (character > '~' && next == start + 1))
            text_format(out, "\\x%02x", (unsigned)character);
        else
            text_append(out, start, (size_t)(next - start));
    }
    ARRAY_PUSH(*out, '"');
}

void line_cut_comment(char *line)
{
    for (char *c = line; *c; c++) {
        if (*c == '"' && c > line && strchr(BLANKS, c[-1])) c = end_of_string(c);
        if (*c == '#') *c = '\0';
        if (!*c) return;
    }
}
