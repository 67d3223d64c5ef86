#include "syntax_advice.h"

#include <string.h>

#include "assets/file_type.h"
#include "base/typography.h"
#include "script/tokens.h"

// Spellings from other languages.
static const struct {
    const char *spelling, *advice;
} HABITS[] = {
    {"```", "a Markdown fence is not Lua; delete this line"},
    {"!=", "Lua writes != as ~="},
    {"!", "Lua writes ! as not"},
    {"&&", "Lua writes && as and"},
    {"||", "Lua writes || as or"},
    {"//", "a comment in Lua starts with --"},
    {"/*", "a comment in Lua starts with --"},
    {"+=", "Lua has no +=; write x = x + y"},
    {"-=", "Lua has no -=; write x = x - y"},
    {"*=", "Lua has no *=; write x = x * y"},
    {"/=", "Lua has no /=; write x = x / y"},
    {"++", "Lua has no ++; write x = x + 1"},
};

// Lua may stop at either character of a pair.
static const char *habit_at(const char *source, size_t offset)
{
    for (size_t i = 0; i < COUNT_OF(HABITS); i++) {
        const char *spelling = HABITS[i].spelling;
        if (string_starts_with(source + offset, spelling) ||
            (offset > 0 && spelling[1] && string_starts_with(source + offset - 1, spelling)))
            return HABITS[i].advice;
    }
    return NULL;
}

static bool line_has_smart_quote(const char *at)
{
    for (; *at && *at != '\n' && *at != '\r'; at++)
        if (typography_is_quote(at) && !typography_is_apostrophe(at)) return true;
    return false;
}

// A smart closing quote leaves a string unfinished, and Lua stops at the end of its line.
static bool is_closed_by_smart_quote(const Error *error)
{
    return string_starts_with(error->message, "unfinished string") &&
           line_has_smart_quote(error->message);
}

static bool starts_value(Token token)
{
    return token_is_name(token) || token.kind == TOKEN_NUMBER || token.kind == TOKEN_STRING ||
           token_is(token, "{") || token_is(token, "true") || token_is(token, "false");
}

static const char *advice_on_token(const char *message, Token token)
{
    bool in_table = string_starts_with(message, "'}' expected");
    bool in_call = string_starts_with(message, "')' expected");
    // Brackets that opened on an earlier line may as well have been left open.
    bool opened_earlier = strstr(message, "(to close") != NULL;
    if (in_table && token_is(token, ":")) return "a field of a table is written name = value";
    if (string_starts_with(message, "'then' expected") && token_is(token, "="))
        return "to compare, write ==";
    if (!(in_table || in_call) || !starts_value(token)) return NULL;
    return in_call && opened_earlier ? "missing comma or ')' before this?"
                                     : "missing comma before this?";
}

void syntax_advise(Bytes source, size_t offset, Error *error)
{
    const char *impostor = file_type_describe(source);
    if (impostor) {
        error_append(error, " (this file is %s)", impostor);
        return;
    }
    const char *at = source.data + offset, *after = at, *end = source.data + source.size;
    if (typography_is_quote(at) || is_closed_by_smart_quote(error)) {
        error_append(error, "; smart quotes are not Lua; use plain quotes (\")");
        return;
    }
    const char *character = at < end ? typography_describe(utf8_next(&after, end)) : NULL;
    const char *advice = habit_at(source.data, offset);
    if (!advice) advice = advice_on_token(error->message, token_after((Token){.start = at}));
    if (!advice && (unsigned char)*at >= 0x80)
        advice = "outside strings and comments, Lua takes only ASCII";
    if (character)
        error_append(error, "; this is %s", character);
    else if (advice)
        error_append(error, "; %s", advice);
}
