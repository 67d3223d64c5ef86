// Recursive descent over the codec's text. A function that fails leaves `at` on the fault.
#include <string.h>

#include "base/number_text.h"
#include "codec_spelling.h"
#include "script/codec.h"
#include "script/values.h"

enum { STACK_PER_TABLE = 8 };

typedef struct {
    lua_State *L;
    const CodecRules *rules;
    Error *error;
    const char *at, *end;
    int labels; // Stack index of the finished tables, by label.
} Decoder;

static bool starts_with(const Decoder *in, const char *text)
{
    size_t length = strlen(text);
    return (size_t)(in->end - in->at) >= length && memcmp(in->at, text, length) == 0;
}

// Steps over spaces and comments, to the next character or, at the end, to a NUL.
static char peek(Decoder *in)
{
    for (bool in_comment = false; in->at < in->end; in->at++) {
        char c = *in->at;
        if (c == '\n' || c == '\r')
            in_comment = false;
        else if (c == '-' && starts_with(in, "--"))
            in_comment = true;
        else if (!in_comment && c != ' ' && c != '\t')
            return c;
    }
    return '\0';
}

static bool accept(Decoder *in, char c)
{
    bool found = peek(in) == c;
    in->at += found;
    return found;
}

static bool fail_expecting(const Decoder *in, const char *what)
{
    if (in->at == in->end) return error_set(in->error, "expected %s, but the text ends", what);
    if (*in->at == '\'' || starts_with(in, "\xe2\x80\x9c") || starts_with(in, "\xe2\x80\x9d"))
        return error_set(in->error, "expected %s; strings go in straight double quotes", what);
    return error_set(in->error, "expected %s", what);
}

static bool expect(Decoder *in, char c)
{
    return accept(in, c) || fail_expecting(in, (const char[]){'\'', c, '\'', '\0'});
}

// Of the name or number that comes next.
static size_t word_length(Decoder *in)
{
    peek(in);
    const char *end = in->at;
    for (; end < in->end; end++) {
        bool is_sign =
            (*end == '-' || *end == '+') && (end == in->at || ascii_lower(end[-1]) == 'e');
        bool starts_comment = *end == '-' && end + 1 < in->end && end[1] == '-';
        if (starts_comment || !(is_sign || is_name_start(*end) || is_digit(*end) || *end == '.'))
            break;
    }
    return (size_t)(end - in->at);
}

static bool accept_word(Decoder *in, const char *word)
{
    size_t length = strlen(word);
    bool found = peek(in) == *word && word_length(in) == length && starts_with(in, word);
    if (found) in->at += length;
    return found;
}

// `what` is for the error if there is none.
static bool push_number(Decoder *in, const char *what)
{
    size_t length = word_length(in);
    if (length == 0) return fail_expecting(in, what);
    char word[LONGEST_NUMBER] = {0};
    memcpy(word, in->at, MIN(length, sizeof word - 1));
    const char *digits = word + (*word == '-');
    double number = 0, sign = *word == '-' ? -1 : 1;
    int64_t integer = 0;
    bool is_integer = *digits && !digits[strspn(digits, "0123456789")];
    if (strcmp(digits, "inf") == 0 || strcmp(digits, "nan") == 0)
        number = copysign(*digits == 'i' ? INFINITY : NAN, sign);
    else if (is_name_start(*word))
        return error_set(in->error, "expected %s, not the word %s", what, word);
    else if (length >= sizeof word ||
             !(is_integer ? string_to_integer(word, &integer) : string_to_number(word, &number)))
        return error_set(in->error, "%s is not a number, or is too large", word);

    if (is_integer)
        lua_pushinteger(in->L, integer);
    else
        lua_pushnumber(in->L, number);
    in->at += length;
    return true;
}

static int hex_digit(char c)
{
    c = ascii_lower(c);
    if (is_digit(c)) return c - '0';
    return c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

static bool read_escape(Decoder *in, char *byte)
{
    static const char LETTERS[] = "nrt\"\\", BYTES[] = "\n\r\t\"\\";
    const char *at = in->at;
    const char *letter = in->end - at >= 2 && at[1] ? strchr(LETTERS, at[1]) : NULL;
    if (letter) {
        *byte = BYTES[letter - LETTERS];
        in->at += 2;
        return true;
    }
    if (in->end - at < 4 || at[1] != 'x' || hex_digit(at[2]) < 0 || hex_digit(at[3]) < 0)
        return fail_expecting(in, "one of the escapes \\n, \\r, \\t, \\\", \\\\ and \\xFF");
    *byte = (char)(hex_digit(at[2]) * 16 + hex_digit(at[3]));
    in->at += 4;
    return true;
}

// After the opening quote.
static bool push_string(Decoder *in)
{
    luaL_Buffer buffer;
    luaL_buffinit(in->L, &buffer);
    while (in->at < in->end && *in->at != '\n' && *in->at != '\r') {
        char byte = *in->at;
        if (byte == '"') {
            in->at++;
            luaL_pushresult(&buffer);
            return true;
        }
        if (byte != '\\')
            in->at++;
        else if (!read_escape(in, &byte))
            return false;
        luaL_addchar(&buffer, byte);
    }
    return fail_expecting(in, "the string's closing quote");
}

// What can be a key.
static bool push_scalar(Decoder *in, const char *what)
{
    if (accept(in, '"')) return push_string(in);
    bool is_true = accept_word(in, "true");
    if (!is_true && !accept_word(in, "false")) return push_number(in, what);
    lua_pushboolean(in->L, is_true);
    return true;
}

static bool read_coordinate(Decoder *in, float *coordinate)
{
    if (!push_number(in, "a number")) return false;
    double number = lua_tonumber(in->L, -1);
    lua_pop(in->L, 1);
    if (isfinite(number) && fabs(number) > FLT_MAX)
        return error_set(in->error, "%s is too large for a Vector2", NUMBER_TEXT(number));
    *coordinate = (float)number;
    return true;
}

static bool push_vector(Decoder *in)
{
    Vec2 vector = {0};
    bool ok = expect(in, '(') && read_coordinate(in, &vector.x) && expect(in, ',') &&
              read_coordinate(in, &vector.y) && expect(in, ')');
    if (ok) push_vector2(in->L, vector);
    return ok;
}

static bool push_value(Decoder *in, int depth);

// An entry with no key of its own is the next item.
static bool push_key(Decoder *in, lua_Integer *item_count)
{
    if (accept(in, '[')) {
        if (!push_scalar(in, "a string, number or boolean")) return false;
        if (!lua_rawequal(in->L, -1, -1)) return error_set(in->error, "a key cannot be nan");
        return expect(in, ']') && expect(in, '=');
    }
    size_t length = word_length(in);
    const char *name = in->at;
    in->at += length;
    if (is_name(name, length) && accept(in, '=')) {
        lua_pushlstring(in->L, name, length);
        return true;
    }
    in->at = name;
    lua_pushinteger(in->L, ++*item_count);
    return true;
}

static bool push_table(Decoder *in, int depth)
{
    lua_State *L = in->L;
    if (depth > in->rules->max_depth)
        return error_set(in->error, "tables are nested too deeply (the limit is %d)",
                         in->rules->max_depth);
    if (!expect(in, '{')) return false;
    luaL_checkstack(L, STACK_PER_TABLE, "nested tables");
    lua_newtable(L);
    for (lua_Integer item_count = 0; !accept(in, '}');) {
        const char *entry = in->at;
        if (!push_key(in, &item_count)) return false;
        lua_pushvalue(L, -1);
        if (lua_rawget(L, -3) != LUA_TNIL) {
            in->at = entry;
            return error_set(in->error, "the table has this key already");
        }
        lua_pop(L, 1);
        if (!push_value(in, depth)) return false;
        lua_rawset(L, -3);
        if (!accept(in, ',') && peek(in) != '}') return fail_expecting(in, "',' or '}'");
    }
    return true;
}

// At '&' or '*'. A label counts from the end of its table on, which rules out cycles.
static bool push_shared_table(Decoder *in, int depth)
{
    lua_State *L = in->L;
    if (!in->rules->shares_tables) return error_set(in->error, "tables cannot be shared here");
    const char *start = in->at++;
    if (!push_number(in, "a label's number")) return false;
    lua_Integer label = lua_isinteger(L, -1) ? lua_tointeger(L, -1) : 0;
    lua_pop(L, 1);
    bool defines = *start == '&';
    if (defines && !push_table(in, depth)) return false;

    bool known = lua_rawgeti(L, in->labels, label) != LUA_TNIL;
    if (label < 1 || known == defines) {
        in->at = start;
        return error_set(in->error, defines ? "a label must be a new whole number above 0"
                                            : "no earlier table has this label");
    }
    if (!defines) return true;
    lua_copy(L, -2, -1);
    lua_rawseti(L, in->labels, label);
    return true;
}

// `depth` tables lie around it.
static bool push_value(Decoder *in, int depth)
{
    watchdog_poll(&script_of(in->L)->watchdog, in->L);
    char next = peek(in);
    if (next == '{') return push_table(in, depth + 1);
    if (next == '&' || next == '*') return push_shared_table(in, depth + 1);
    if (accept_word(in, "Vector2")) return push_vector(in);
    if (depth > 0 || !accept_word(in, "nil")) return push_scalar(in, "a value");
    lua_pushnil(in->L);
    return true;
}

bool codec_decode(lua_State *L, const char *text, size_t size, const CodecRules *rules,
                  size_t *fault_offset, Error *error)
{
    luaL_checkstack(L, 1 + STACK_PER_TABLE, "decoding a value");
    lua_newtable(L);
    Decoder in = {L, rules, error, text, text + size, .labels = lua_gettop(L)};
    bool ok = size <= rules->max_bytes
                  ? push_value(&in, 0)
                  : error_set(error, "the text is longer than %zu bytes", rules->max_bytes);
    if (ok) peek(&in);
    if (ok && in.at != in.end) ok = fail_expecting(&in, "nothing more after the value");
    if (ok) lua_replace(L, in.labels);
    if (!ok && fault_offset) *fault_offset = (size_t)(in.at - text);
    lua_settop(L, in.labels - !ok);
    return ok;
}
