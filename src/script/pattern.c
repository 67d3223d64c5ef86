#include "pattern.h"

#include <ctype.h>
#include <string.h>

enum { DEEPEST = 200 }; // Of choices and captures that may have to be taken back.

static _Noreturn void fail(const Matcher *matcher, const char *message)
{
    luaL_error(matcher->L, "%s", message);
    abort();
}

// Whether `c` fits '%' followed by `letter`.
static bool fits_escape(unsigned char c, unsigned char letter)
{
    bool fits;
    switch (letter | ('a' - 'A')) {
    case 'a': fits = isalpha(c); break;
    case 'c': fits = iscntrl(c); break;
    case 'd': fits = isdigit(c); break;
    case 'g': fits = isgraph(c); break;
    case 'l': fits = islower(c); break;
    case 'p': fits = ispunct(c); break;
    case 's': fits = isspace(c); break;
    case 'u': fits = isupper(c); break;
    case 'w': fits = isalnum(c); break;
    case 'x': fits = isxdigit(c); break;
    case 'z': fits = c == '\0'; break;
    default: return c == letter;
    }
    return fits == (letter >= 'a');
}

// What stands for one character: a letter, '.', an escape or a set in brackets.
typedef struct {
    const char *start, *end;
} Item;

static Item read_item(const Matcher *matcher, const char *start)
{
    const char *limit = matcher->pattern_end, *next = start + 1;
    if (*start == '%') {
        if (next == limit) fail(matcher, "malformed pattern (ends with '%')");
        return (Item){start, next + 1};
    }
    if (*start != '[') return (Item){start, next};
    next += *next == '^';
    // The first member may be a ']'.
    for (const char *first = next; next < limit; next += *next == '%' ? 2 : 1)
        if (*next == ']' && next != first) return (Item){start, next + 1};
    fail(matcher, "malformed pattern (missing ']')");
}

static bool fits_set(const Matcher *matcher, Item set, unsigned char c)
{
    watchdog_poll(matcher->watchdog, matcher->L); // A set can be of any length.
    const unsigned char *member = (const unsigned char *)set.start + 1;
    const unsigned char *bracket = (const unsigned char *)set.end - 1;
    bool negated = *member == '^', found = false;
    for (member += negated; member < bracket && !found;) {
        if (member[0] == '%') {
            found = fits_escape(c, member[1]);
            member += 2;
        } else if (member[1] == '-' && member + 2 < bracket) {
            found = c >= member[0] && c <= member[2];
            member += 3;
        } else {
            found = c == *member++;
        }
    }
    return found != negated;
}

static inline bool fits(const Matcher *matcher, Item item, const char *at)
{
    if (at == matcher->text_end) return false;
    if (*item.start == '%') return fits_escape((unsigned char)*at, (unsigned char)item.start[1]);
    if (*item.start == '[') return fits_set(matcher, item, (unsigned char)*at);
    return *item.start == '.' || *item.start == *at;
}

// Each of these returns where the text goes on after the item, or NULL if it does not fit.

static const char *skip_balanced(const Matcher *matcher, const char *at, const char *pair)
{
    if (matcher->pattern_end - pair < 2)
        fail(matcher, "malformed pattern (missing arguments to '%b')");
    if (at == matcher->text_end || *at != pair[0]) return NULL;
    for (size_t open = 1; ++at < matcher->text_end;) {
        if (*at != pair[1])
            open += *at == pair[0];
        else if (--open == 0)
            return at + 1;
    }
    return NULL;
}

static const char *skip_frontier(const Matcher *matcher, const char *at, Item set)
{
    unsigned char before = at > matcher->text ? (unsigned char)at[-1] : 0;
    unsigned char after = at < matcher->text_end ? (unsigned char)*at : 0;
    return !fits_set(matcher, set, before) && fits_set(matcher, set, after) ? at : NULL;
}

static const char *skip_repeat_of_capture(const Matcher *matcher, const char *at, int number)
{
    if (number < 1 || number > matcher->capture_count || !matcher->captures[number - 1].end)
        luaL_error(matcher->L, "invalid capture index %%%d", number);
    const Capture *capture = &matcher->captures[number - 1];
    ptrdiff_t length = capture->end - capture->start;
    bool repeated = !capture->is_position && length <= matcher->text_end - at &&
                    memcmp(at, capture->start, (size_t)length) == 0;
    return repeated ? at + length : NULL;
}

// Each of these matches the whole rest of the pattern, and returns the end of the match or NULL.

static const char *attempt(Matcher *matcher, const char *at, const char *rest);

static const char *open_capture(Matcher *matcher, const char *at, const char *rest)
{
    if (matcher->capture_count == MOST_CAPTURES) fail(matcher, "too many captures");
    bool is_position = *rest == ')';
    matcher->captures[matcher->capture_count++] =
        (Capture){at, is_position ? at : NULL, is_position};
    const char *end = attempt(matcher, at, rest + is_position);
    matcher->capture_count -= !end;
    return end;
}

static const char *close_capture(Matcher *matcher, const char *at, const char *rest)
{
    int open = matcher->capture_count - 1;
    while (open >= 0 && matcher->captures[open].end)
        open--;
    if (open < 0) fail(matcher, "invalid pattern capture");
    matcher->captures[open].end = at;
    const char *end = attempt(matcher, at, rest);
    if (!end) matcher->captures[open].end = NULL;
    return end;
}

// The character at `at` is known to fit. `fewest` is 0 or 1.
static const char *repeat_greedily(Matcher *matcher, const char *at, Item item, int fewest)
{
    ptrdiff_t count = *item.start == '.' ? matcher->text_end - at : 1;
    while (fits(matcher, item, at + count))
        count++;
    const char *end = NULL;
    for (; !end && count >= fewest; count--)
        end = attempt(matcher, at + count, item.end + 1);
    return end;
}

static const char *repeat_lazily(Matcher *matcher, const char *at, Item item)
{
    const char *end;
    while (!(end = attempt(matcher, at, item.end + 1)) && fits(matcher, item, at))
        at++;
    return end;
}

// Items that offer no choice are stepped over here; the others recurse.
static inline const char *match_rest(Matcher *matcher, const char *at, const char *rest)
{
    while (at && rest < matcher->pattern_end) {
        watchdog_poll(matcher->watchdog, matcher->L);
        if (*rest == '(') return open_capture(matcher, at, rest + 1);
        if (*rest == ')') return close_capture(matcher, at, rest + 1);
        if (*rest == '$' && rest + 1 == matcher->pattern_end)
            return at == matcher->text_end ? at : NULL;

        int escaped = *rest == '%' ? rest[1] : 0;
        if (escaped == 'b') {
            at = skip_balanced(matcher, at, rest + 2);
            rest += 4;
        } else if (escaped == 'f') {
            if (rest[2] != '[') fail(matcher, "missing '[' after '%f' in pattern");
            Item set = read_item(matcher, rest + 2);
            at = skip_frontier(matcher, at, set);
            rest = set.end;
        } else if (escaped >= '0' && escaped <= '9') {
            at = skip_repeat_of_capture(matcher, at, escaped - '0');
            rest += 2;
        } else {
            Item item = read_item(matcher, rest);
            char suffix = *item.end;
            bool optional = suffix == '*' || suffix == '-' || suffix == '?';
            rest = item.end + optional;
            if (!fits(matcher, item, at)) {
                if (optional) continue;
                return NULL;
            }
            if (suffix == '*' || suffix == '+')
                return repeat_greedily(matcher, at, item, suffix == '+');
            if (suffix == '-') return repeat_lazily(matcher, at, item);
            const char *end = optional ? attempt(matcher, at + 1, rest) : NULL;
            if (end) return end;
            at += !optional;
        }
    }
    return at;
}

static const char *attempt(Matcher *matcher, const char *at, const char *rest)
{
    if (matcher->depth++ == DEEPEST) fail(matcher, "pattern too complex");
    const char *end = match_rest(matcher, at, rest);
    matcher->depth--;
    return end;
}

const char *pattern_match(Matcher *matcher, const char *at)
{
    matcher->depth = matcher->capture_count = 0;
    return attempt(matcher, at, matcher->pattern);
}
