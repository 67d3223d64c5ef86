#include "call_search.h"

#include <string.h>

#include "base/text.h"

// A word, a string or one other character. Empty at the end of the source.
typedef struct {
    const char *start;
    size_t length;
} Token;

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

static const char *skip_quoted_string(const char *c)
{
    char quote = *c++;
    while (*c && *c != quote)
        c += c[0] == '\\' && c[1] ? 2 : 1;
    return *c ? c + 1 : c;
}

static const char *skip_blanks_and_comments(const char *c)
{
    while (string_starts_with(c += strspn(c, " \t\r\n"), "--")) {
        const char *end = skip_long_string(c + 2);
        c = end ? end : c + strcspn(c, "\r\n");
    }
    return c;
}

static bool is_in_word(char c)
{
    return c == '_' || (c >= '0' && c <= '9') || (ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z');
}

static Token token_after(Token previous)
{
    const char *start = skip_blanks_and_comments(previous.start + previous.length);
    const char *end =
        *start == '"' || *start == '\'' ? skip_quoted_string(start) : skip_long_string(start);
    if (!end) {
        for (end = start; is_in_word(*end); end++)
            continue;
        if (end == start && *end) end++;
    }
    return (Token){start, (size_t)(end - start)};
}

static bool is(Token token, const char *text)
{
    return token.length == strlen(text) && memcmp(token.start, text, token.length) == 0;
}

static bool is_dot_call(Token receiver, Token method)
{
    Token bracket = token_after(method);
    return is(bracket, "(") && (is(receiver, "self") || !is(token_after(bracket), "self"));
}

const char *call_search(const char *source, const char *method)
{
    Token receiver = {source, 0}, joint = receiver;
    bool defining = false;   // Between `function` and its bracket.
    int subscribe_depth = 0; // Of brackets, inside a call of Subscribe.
    for (Token token = token_after(joint); token.length; token = token_after(token)) {
        if (is(token, "function")) {
            defining = true;
        } else if (is(token, "(")) {
            defining = false;
            if (subscribe_depth || is(joint, "Subscribe")) subscribe_depth++;
        } else if (is(token, ")")) {
            if (subscribe_depth) subscribe_depth--;
        } else if (is(token, method) && !defining) {
            bool subscribed = subscribe_depth == 1 && is(token_after(token), ")");
            if (is(joint, ":") || (is(joint, ".") && (subscribed || is_dot_call(receiver, token))))
                return token.start;
        }
        receiver = joint;
        joint = token;
    }
    return NULL;
}
