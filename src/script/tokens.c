#include "script/tokens.h"

#include <ctype.h>
#include <string.h>

static const char BLANKS[] = " \t\r\n\f\v";

// The end of the long string that opens at `c`, or NULL if none does.
static const char *skip_long_string(const char *c)
{
    if (*c != '[') return NULL;
    size_t level = strspn(c + 1, "=");
    if (c[level + 1] != '[') return NULL;
    for (c += level + 2; *c; c++)
        if (*c == ']' && strspn(c + 1, "=") == level && c[level + 1] == ']') return c + level + 2;
    return c;
}

// `c` is just past a backslash. Digits that follow need no skipping.
static const char *skip_escape(const char *c)
{
    if (*c == 'z') return c + 1 + strspn(c + 1, BLANKS);
    if (string_starts_with(c, "\r\n") || string_starts_with(c, "\n\r")) return c + 2;
    return *c ? c + 1 : c;
}

static const char *skip_quoted_string(const char *c)
{
    char quote = *c++;
    while (*c && *c != quote && *c != '\n' && *c != '\r')
        c = *c == '\\' ? skip_escape(c + 1) : c + 1;
    return *c == quote ? c + 1 : c;
}

static const char *skip_blanks_and_comments(const char *c)
{
    while (string_starts_with(c += strspn(c, BLANKS), "--")) {
        const char *end = skip_long_string(c + 2);
        c = end ? end : c + strcspn(c, "\r\n");
    }
    return c;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_in_word(char c)
{
    return c == '_' || is_digit(c) || (ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z');
}

static const char *skip_number(const char *c)
{
    char exponent = c[0] == '0' && ascii_lower(c[1]) == 'x' ? 'p' : 'e';
    while (is_in_word(*c) || *c == '.')
        c += ascii_lower(*c) == exponent && (c[1] == '+' || c[1] == '-') ? 2 : 1;
    return c;
}

static const char *skip_symbol(const char *c)
{
    static const char *const LONG_SYMBOLS[] = {
        "...", "..", "==", "~=", "<=", ">=", "<<", ">>", "//", "::"};
    for (size_t i = 0; i < COUNT_OF(LONG_SYMBOLS); i++)
        if (*c == *LONG_SYMBOLS[i] && string_starts_with(c, LONG_SYMBOLS[i]))
            return c + strlen(LONG_SYMBOLS[i]);
    return c + 1;
}

Token token_after(Token previous)
{
    const char *start = skip_blanks_and_comments(previous.start + previous.length);
    const char *end =
        *start == '"' || *start == '\'' ? skip_quoted_string(start) : skip_long_string(start);
    TokenKind kind = TOKEN_STRING;
    if (!*start) return (Token){start, 0, TOKEN_END};
    if (is_digit(start[*start == '.'])) {
        kind = TOKEN_NUMBER;
        end = skip_number(start);
    } else if (is_in_word(*start)) {
        kind = TOKEN_WORD;
        for (end = start; is_in_word(*end); end++)
            continue;
    } else if (!end) {
        kind = TOKEN_SYMBOL;
        end = skip_symbol(start);
    }
    return (Token){start, (size_t)(end - start), kind};
}

bool token_is(Token token, const char *text)
{
    return *token.start == *text && token.length == strlen(text) &&
           memcmp(token.start, text, token.length) == 0;
}

bool token_is_name(Token token)
{
    static const char *const KEYWORDS[] = {
        "and",      "break",  "do",   "else", "elseif", "end",   "false", "for",
        "function", "goto",   "if",   "in",   "local",  "nil",   "not",   "or",
        "repeat",   "return", "then", "true", "until",  "while",
    };
    for (size_t i = 0; i < COUNT_OF(KEYWORDS); i++)
        if (token_is(token, KEYWORDS[i])) return false;
    return token.kind == TOKEN_WORD;
}

// Reads up to `most` digits, and steps over them.
static uint32_t take_digits(const char **c, int most, uint32_t base)
{
    uint32_t value = 0;
    for (; most > 0 && (base == 16 ? isxdigit((unsigned char)**c) : is_digit(**c)); most--, ++*c)
        value = value * base + (uint32_t)(is_digit(**c) ? **c - '0' : ascii_lower(**c) - 'a' + 10);
    return value;
}

// `c` is just past a backslash. Returns the end of the escape.
static const char *append_escape(Text *out, const char *c)
{
    static const char LETTERS[] = "abfnrtv\r", MEANINGS[] = "\a\b\f\n\r\t\v\n";
    if (is_digit(*c) || *c == 'x') {
        bool hexadecimal = *c == 'x';
        c += hexadecimal;
        char byte = (char)take_digits(&c, hexadecimal ? 2 : 3, hexadecimal ? 16 : 10);
        ARRAY_PUSH(*out, byte);
        return c;
    }
    if (string_starts_with(c, "u{")) {
        c += 2;
        uint32_t code_point = take_digits(&c, 8, 16);
        text_append_utf8(out, MIN(code_point, 0x10ffff));
        return c + (*c == '}');
    }
    const char *letter = *c ? strchr(LETTERS, *c) : NULL;
    if (*c != 'z') ARRAY_PUSH(*out, *(letter ? &MEANINGS[letter - LETTERS] : c));
    return skip_escape(c);
}

void token_append_string(Text *out, Token token)
{
    bool is_long = *token.start == '[';
    size_t delimiter = is_long ? strspn(token.start + 1, "=") + 2 : 1;
    const char *c = token.start + delimiter, *end = token.start + token.length - delimiter;
    if (is_long) {
        c += *c == '\r';
        c += *c == '\n';
    }
    while (c < end) {
        if (*c == '\\' && !is_long)
            c = append_escape(out, c + 1);
        else
            ARRAY_PUSH(*out, *c++);
    }
}
