#include "json_scan.h"

#include <stdio.h>
#include <string.h>

#include "base/limits.h"

typedef struct {
    char *text, *at, *end;
    const char *path;
    JsonOffsets *offsets;
    Error *error;
    int deepest;
} Scanner;

static bool scan_value(Scanner *scanner, int depth);

static bool fail_at(Scanner *scanner, const char *at, const char *message)
{
    error_set(scanner->error, "%s", message);
    TextPosition position = text_position(scanner->text, (size_t)(at - scanner->text));
    return error_locate(scanner->error, scanner->path, position);
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static size_t word_length(const char *at)
{
    size_t length = 0;
    while (is_digit(at[length]) || at[length] == '_' ||
           (ascii_lower(at[length]) >= 'a' && ascii_lower(at[length]) <= 'z'))
        length++;
    return length;
}

// Reports that `expected` is not what comes next, naming the usual slips.
static bool fail_expecting(Scanner *scanner, const char *expected)
{
    const char *at = scanner->at, *after = at;
    uint32_t found = at < scanner->end ? utf8_next(&after, scanner->end) : 0;
    char message[256];
    if (at == scanner->end)
        snprintf(message, sizeof message, "expected %s, but the file ends here", expected);
    else if (found == '\'')
        snprintf(message, sizeof message, "single quotes are not JSON; use double quotes (\")");
    else if (found >= 0x2018 && found <= 0x201e)
        snprintf(message, sizeof message, "smart quotes are not JSON; use plain quotes (\")");
    else if (found == 0xa0)
        snprintf(message, sizeof message, "expected %s, found a no-break space", expected);
    else if (found < ' ' || found >= 0x7f)
        snprintf(message, sizeof message, "expected %s, found the character U+%04X", expected,
                 (unsigned)found);
    else
        snprintf(message, sizeof message, "expected %s, found '%.*s'", expected,
                 (int)CLAMP(word_length(at), 1, 40), at);
    return fail_at(scanner, at, message);
}

// Line ends stay, so that positions in the blanked text match the file's.
static void blank(char *from, const char *to)
{
    for (; from < to; from++)
        if (*from != '\n' && *from != '\r') *from = ' ';
}

static bool skip_space(Scanner *scanner)
{
    for (;;) {
        char *at = scanner->at;
        while (*at == ' ' || *at == '\n' || *at == '\t' || *at == '\r')
            at++;
        scanner->at = at;
        if (at[0] != '/') return true;

        if (at[1] == '/') {
            scanner->at += strcspn(at, "\r\n");
        } else if (at[1] == '*') {
            char *close = strstr(at + 2, "*/");
            if (!close) return fail_at(scanner, at, "this comment is never closed with */");
            scanner->at = close + 2;
        } else {
            return true;
        }
        blank(at, scanner->at);
    }
}

// The code unit of a \uXXXX escape at `at`, or -1.
static long escaped_unit(const char *at)
{
    if (at[0] != '\\' || at[1] != 'u' || strspn(at + 2, "0123456789abcdefABCDEF") < 4) return -1;
    char digits[5] = {at[2], at[3], at[4], at[5], '\0'};
    return strtol(digits, NULL, 16);
}

static bool scan_escape(Scanner *scanner)
{
    const char *at = scanner->at;
    if (at[1] && strchr("\"\\/bfnrt", at[1])) {
        scanner->at += 2;
        return true;
    }
    long unit = escaped_unit(at);
    if (unit < 0) return fail_at(scanner, at, "unknown escape; write a backslash as \\\\");
    if (unit == 0) return fail_at(scanner, at, "a string cannot hold \\u0000");
    scanner->at += 6;
    if ((unit & 0xf800) != 0xd800) return true;
    if (unit >= 0xdc00 || (escaped_unit(scanner->at) & 0x1fc00) != 0xdc00)
        return fail_at(scanner, at, "this escape is only half of a surrogate pair");
    scanner->at += 6;
    return true;
}

static bool scan_string(Scanner *scanner)
{
    const char *start = scanner->at++;
    for (;;) {
        char *at = scanner->at;
        while (*at != '"' && *at != '\\' && *at != '\n' && *at != '\r' && *at)
            at++;
        scanner->at = at;
        if (*at == '"') break;
        if (*at != '\\') return fail_at(scanner, start, "this string has no closing quote (\")");
        if (!scan_escape(scanner)) return false;
    }
    scanner->at++;
    return true;
}

static bool skip_digits(Scanner *scanner)
{
    if (!is_digit(*scanner->at)) return fail_expecting(scanner, "a digit");
    while (is_digit(*scanner->at))
        scanner->at++;
    return true;
}

static bool scan_number(Scanner *scanner)
{
    enum { LONGEST_FOR_CJSON = 63 };
    const char *start = scanner->at;
    if (*scanner->at == '-') scanner->at++;
    if (!skip_digits(scanner)) return false;
    if (*scanner->at == '.') {
        scanner->at++;
        if (!skip_digits(scanner)) return false;
    }
    if (ascii_lower(*scanner->at) == 'e') {
        scanner->at += scanner->at[1] == '+' || scanner->at[1] == '-' ? 2 : 1;
        if (!skip_digits(scanner)) return false;
    }
    return scanner->at - start <= LONGEST_FOR_CJSON ||
           fail_at(scanner, start, "this number has too many digits");
}

static bool scan_word(Scanner *scanner)
{
    static const char *const words[] = {"true", "false", "null"};
    size_t length = word_length(scanner->at);
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (length == strlen(words[i]) && string_starts_with(scanner->at, words[i])) {
            scanner->at += length;
            return true;
        }
    }
    return fail_expecting(
        scanner, length ? "a string in double quotes, a number, true, false or null" : "a value");
}

static bool scan_member_name(Scanner *scanner)
{
    if (*scanner->at != '"') return fail_expecting(scanner, "a name in double quotes");
    if (!scan_string(scanner) || !skip_space(scanner)) return false;
    if (*scanner->at != ':') return fail_expecting(scanner, "':' after the name");
    scanner->at++;
    return skip_space(scanner);
}

static bool scan_container(Scanner *scanner, int depth)
{
    if (depth >= scanner->deepest) {
        fail_at(scanner, scanner->at, "arrays and objects are nested too deeply");
        return error_append(scanner->error, " (the limit is %d)" LIMIT_ADVICE(json_depth), depth);
    }
    bool object = *scanner->at++ == '{';
    char close = object ? '}' : ']';
    if (!skip_space(scanner)) return false;

    while (*scanner->at != close) {
        if (object && !scan_member_name(scanner)) return false;
        if (!scan_value(scanner, depth + 1) || !skip_space(scanner)) return false;
        char *comma = scanner->at;
        if (*comma == close) break;
        if (*comma == '"' || (!object && (*comma == '{' || *comma == '[' || is_digit(*comma))))
            return fail_at(scanner, comma, "missing comma before this");
        if (*comma != ',') return fail_expecting(scanner, object ? "',' or '}'" : "',' or ']'");
        scanner->at++;
        if (!skip_space(scanner)) return false;
        if (*scanner->at == close) *comma = ' ';
    }
    scanner->at++;
    return true;
}

static bool scan_value(Scanner *scanner, int depth)
{
    ARRAY_PUSH(*scanner->offsets, (uint32_t)(scanner->at - scanner->text));
    char first = *scanner->at;
    if (first == '{' || first == '[') return scan_container(scanner, depth);
    if (first == '"') return scan_string(scanner);
    if (first == '-' || is_digit(first)) return scan_number(scanner);
    return scan_word(scanner);
}

bool json_scan(Bytes text, const char *path, int deepest, JsonOffsets *offsets, Error *error)
{
    Scanner scanner = {text.data, text.data, text.data + text.size, path, offsets, error, deepest};
    if (!skip_space(&scanner)) return false;
    if (scanner.at == scanner.end) return fail_at(&scanner, text.data, "the file is empty");
    if (!scan_value(&scanner, 0) || !skip_space(&scanner)) return false;
    return scanner.at == scanner.end || fail_expecting(&scanner, "the end of the file");
}
