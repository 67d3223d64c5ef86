#include "json_scan.h"

#include <string.h>

#include "base/limits.h"
#include "base/typography.h"

enum { MOST_SLIPS = 100 };

typedef struct {
    char *text, *at, *end;
    const char *path;
    JsonScan *scan;
    Error *error;
    const char *string; // The start of the last one.
    const char *opener; // The bracket of the innermost array or object, or NULL.
    bool quotes_noted;  // A file with the wrong quotes has them throughout, and once is enough.
} Scanner;

static bool scan_value(Scanner *scanner, int depth);

static TextPosition position_of(const Scanner *scanner, const char *at)
{
    return text_position(scanner->text, (size_t)(at - scanner->text));
}

static bool fail_at(Scanner *scanner, const char *at, const char *message)
{
    error_set(scanner->error, "%s", message);
    return error_locate(scanner->error, scanner->path, position_of(scanner, at));
}

// After a failure whose meaning is plain: returns whether to mend it and go on.
static bool forgive(Scanner *scanner)
{
    ErrorList *slips = scanner->scan->slips;
    if (!slips || slips->count >= MOST_SLIPS) return false;
    ARRAY_PUSH(*slips, *scanner->error);
    return true;
}

static void mend(Scanner *scanner, const char *at, const char *bytes)
{
    for (; *bytes; at++, bytes++)
        ARRAY_PUSH(scanner->scan->mends, (JsonMend){(uint32_t)(at - scanner->text), *bytes});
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

static const char SMART_QUOTES[] = "smart quotes are not JSON; use plain quotes (\")";

// A string that opens with a plain quote and closes with a smart one runs on to the next plain
// quote. Returns the smart one, if that is what has happened just before the scanner.
static const char *smart_closing_quote(const Scanner *scanner)
{
    const char *string = scanner->string;
    if (!string || memchr(string, '\n', (size_t)(scanner->at - string))) return NULL;
    for (const char *c = string; c < scanner->at; c++) {
        if (!typography_is_quote(c) || typography_is_apostrophe(c)) continue;
        const char *after = c + SMART_QUOTE_SIZE;
        if (strchr(":,]}\r\n", after[strspn(after, " \t")])) return c;
    }
    return NULL;
}

// What is carried over from other languages.
static const char *foreign_cause(const char *at)
{
    if (*at == '\'') return "single quotes are not JSON; use double quotes (\")";
    if (typography_is_quote(at)) return SMART_QUOTES;
    if (*at == '#' || string_starts_with(at, "--")) return "a comment in JSON starts with //";
    return string_starts_with(at, "```") ? "a Markdown fence is not JSON; delete this line" : NULL;
}

// Reports that `expected` is not what comes next, naming the usual slips.
static bool fail_expecting(Scanner *scanner, const char *expected)
{
    const char *at = scanner->at, *after = at, *quote = smart_closing_quote(scanner);
    if (quote && at[-1] == '"') return fail_at(scanner, quote, SMART_QUOTES);
    if (foreign_cause(at)) return fail_at(scanner, at, foreign_cause(at));

    Error *error = scanner->error;
    uint32_t found = at < scanner->end ? utf8_next(&after, scanner->end) : 0;
    if (at == scanner->end)
        error_set(error, "expected %s, but the file ends here", expected);
    else if (typography_describe(found))
        error_set(error, "expected %s, found %s", expected, typography_describe(found));
    else if (found < ' ' || found >= 0x7f)
        error_set(error, "expected %s, found the character U+%04X", expected, (unsigned)found);
    else
        error_set(error, "expected %s, found '%.*s'", expected, (int)CLAMP(word_length(at), 1, 40),
                  at);
    const char *opener = scanner->opener;
    if (opener && (at == scanner->end || *at == (*opener == '{' ? ']' : '}')))
        error_append(error, "; the '%c' on line %d is still open", *opener,
                     position_of(scanner, opener).line);
    return error_locate(error, scanner->path, position_of(scanner, at));
}

// The same, with advice that applies unless the cause lies in quotes or a comment.
static bool fail_advising(Scanner *scanner, const char *expected, const char *advice)
{
    fail_expecting(scanner, expected);
    if (advice && string_starts_with(scanner->error->message, "expected"))
        error_append(scanner->error, "; %s", advice);
    return false;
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
    const char *start = scanner->string = scanner->at++;
    for (;;) {
        char *at = scanner->at;
        while (*at != '"' && *at != '\\' && *at != '\n' && *at != '\r' && *at)
            at++;
        scanner->at = at;
        if (*at == '"') break;
        if (*at != '\\') {
            const char *quote = smart_closing_quote(scanner);
            return quote ? fail_at(scanner, quote, SMART_QUOTES)
                         : fail_at(scanner, start, "this string has no closing quote (\")");
        }
        if (!scan_escape(scanner)) return false;
    }
    scanner->at++;
    return true;
}

static bool starts_string(const char *at)
{
    return *at == '"' || *at == '\'' || typography_is_quote(at);
}

// A string in single or smart quotes. It can be mended if it closes on its line.
static bool scan_misquoted(Scanner *scanner)
{
    char *open = scanner->at;
    bool single = *open == '\'';
    char *close = open + (single ? 1 : SMART_QUOTE_SIZE);
    for (; *close && !strchr("\r\n\\\"", *close); close++) {
        bool smart_pair = !single && typography_is_quote(close) &&
                          typography_is_apostrophe(close) == typography_is_apostrophe(open);
        if (smart_pair || (single && *close == '\'')) break;
    }
    bool closed = starts_string(close) && (!single || *close == '\'');
    if (!closed || !scanner->quotes_noted) {
        fail_at(scanner, open, foreign_cause(open));
        if (!closed || !forgive(scanner)) return false;
    }
    scanner->quotes_noted = true;
    bool smart_close = typography_is_quote(close);
    mend(scanner, open, single ? "\"" : "  \"");
    mend(scanner, close, smart_close ? "\"  " : "\"");
    scanner->at = close + (smart_close ? SMART_QUOTE_SIZE : 1);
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
    if (word_length(scanner->at))
        return fail_advising(scanner, "the end of the number",
                             "write it in decimal, with no unit or suffix");
    return scanner->at - start <= LONGEST_FOR_CJSON ||
           fail_at(scanner, start, "this number has too many digits");
}

// JSON's spelling of the word at `at`, in whatever letter case that is; or NULL.
static const char *keyword_at(const char *at)
{
    static const char *const WORDS[] = {"true", "false", "null"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        size_t same = 0;
        while (WORDS[i][same] && ascii_lower(at[same]) == WORDS[i][same])
            same++;
        if (!WORDS[i][same] && !word_length(at + same)) return WORDS[i];
    }
    return NULL;
}

static const char *advice_on_value(const char *at)
{
    if (keyword_at(at)) return "write it in lower case";
    if (string_starts_with(at, "nil") || string_starts_with(at, "None")) return "write null";
    if (*at == '.' && is_digit(at[1])) return "write a 0 before the point";
    if (*at == '+') return "a number takes no plus sign";
    return *at == ',' ? "a value is missing, or this comma is one too many" : NULL;
}

static bool scan_word(Scanner *scanner)
{
    const char *at = scanner->at, *keyword = keyword_at(at);
    if (!keyword || !string_starts_with(at, keyword)) {
        fail_advising(scanner,
                      word_length(at) ? "a string in double quotes, a number, true, false or null"
                                      : "a value",
                      advice_on_value(at));
        if (!keyword || !forgive(scanner)) return false;
        mend(scanner, at, keyword);
    }
    scanner->at += strlen(keyword);
    return true;
}

static const char *advice_on_name(const char *at)
{
    if (*at == ',') return "this comma is one too many";
    bool in_number = is_digit(*at) && at[-1] == ',' && is_digit(at[-2]);
    return in_number ? "write a number with a decimal point, and no commas" : NULL;
}

static bool scan_member_name(Scanner *scanner)
{
    if (!starts_string(scanner->at))
        return fail_advising(scanner, "a name in double quotes", advice_on_name(scanner->at));
    if (!(*scanner->at == '"' ? scan_string : scan_misquoted)(scanner) || !skip_space(scanner))
        return false;
    if (*scanner->at != ':') {
        fail_expecting(scanner, "':' after the name");
        if (*scanner->at != '=' || !forgive(scanner)) return false;
        mend(scanner, scanner->at, ":");
    }
    scanner->at++;
    return skip_space(scanner);
}

static bool starts_item(const char *at, bool in_object)
{
    if (*at == '"' || in_object) return *at == '"';
    return *at == '{' || *at == '[' || is_digit(at[*at == '-']) || keyword_at(at);
}

// Steps to the next item, or to the closing bracket. `value_end` is where the last item ended.
static bool scan_separator(Scanner *scanner, const char *value_end, char close)
{
    char *comma = scanner->at;
    if (*comma == close) return true;
    if (*comma == ',') {
        scanner->at++;
        if (!skip_space(scanner)) return false;
        if (*scanner->at == close) *comma = ' ';
        return true;
    }
    bool spaced = comma > value_end;
    if (!starts_item(comma, close == '}') && !(spaced && starts_string(comma)))
        return fail_expecting(scanner, close == '}' ? "',' or '}'" : "',' or ']'");
    fail_at(scanner, comma, "missing comma before this");
    if (!spaced || !forgive(scanner)) return false;
    mend(scanner, value_end, ",");
    return true;
}

static bool scan_container(Scanner *scanner, int depth)
{
    if (depth >= scanner->scan->deepest) {
        fail_at(scanner, scanner->at, "arrays and objects are nested too deeply");
        return error_append(scanner->error, " (the limit is %d)" LIMIT_ADVICE(json_depth), depth);
    }
    const char *outer = scanner->opener;
    scanner->opener = scanner->at;
    bool object = *scanner->at++ == '{';
    char close = object ? '}' : ']';
    if (!skip_space(scanner)) return false;

    while (*scanner->at != close) {
        if (object && !scan_member_name(scanner)) return false;
        if (!scan_value(scanner, depth + 1)) return false;
        const char *value_end = scanner->at;
        if (!skip_space(scanner) || !scan_separator(scanner, value_end, close)) return false;
    }
    scanner->at++;
    scanner->opener = outer;
    return true;
}

static bool scan_value(Scanner *scanner, int depth)
{
    ARRAY_PUSH(scanner->scan->offsets, (uint32_t)(scanner->at - scanner->text));
    const char *at = scanner->at;
    if (*at == '{' || *at == '[') return scan_container(scanner, depth);
    if (*at == '"') return scan_string(scanner);
    if (is_digit(*at) || (*at == '-' && at[1] != '-')) return scan_number(scanner);
    return starts_string(at) ? scan_misquoted(scanner) : scan_word(scanner);
}

bool json_scan(Bytes text, const char *path, JsonScan *scan, Error *error)
{
    Scanner scanner = {.text = text.data,
                       .at = text.data,
                       .end = text.data + text.size,
                       .path = path,
                       .scan = scan,
                       .error = error};
    if (!skip_space(&scanner)) return false;
    if (scanner.at == scanner.end) return fail_at(&scanner, text.data, "the file is empty");
    if (!scan_value(&scanner, 0) || !skip_space(&scanner)) return false;
    return scanner.at == scanner.end || fail_expecting(&scanner, "the end of the file");
}
