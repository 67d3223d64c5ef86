// string.find, match, gmatch and gsub on top of pattern.h, and string.rep.
#include <string.h>

#include "library_parts.h"
#include "pattern.h"

typedef struct {
    const char *start, *end;
} Span;

// The captures are left as they are, since they are many.
static void prepare(Matcher *matcher, lua_State *L, int text, int pattern)
{
    size_t text_length, pattern_length;
    matcher->L = L;
    matcher->watchdog = &script_of(L)->watchdog;
    matcher->text = luaL_checklstring(L, text, &text_length);
    matcher->text_end = matcher->text + text_length;
    matcher->pattern = luaL_checklstring(L, pattern, &pattern_length);
    matcher->pattern_end = matcher->pattern + pattern_length;
}

static bool take_anchor(Matcher *matcher)
{
    bool anchored = *matcher->pattern == '^';
    matcher->pattern += anchored;
    return anchored;
}

// Where argument 3 says to start, from 0. It may lie past the end of the text.
static lua_Integer arg_offset(const Matcher *matcher)
{
    lua_Integer place = luaL_optinteger(matcher->L, 3, 1);
    return place > 0    ? place - 1
           : place == 0 ? 0
                        : MAX(matcher->text_end - matcher->text + place, 0);
}

static void push_span(lua_State *L, Span span)
{
    lua_pushlstring(L, span.start, (size_t)(span.end - span.start));
}

// With no captures, the whole match stands in for the first.
static void push_capture(const Matcher *matcher, int index, Span match)
{
    lua_State *L = matcher->L;
    if (index >= matcher->capture_count) {
        if (index > 0) luaL_error(L, "invalid capture index %%%d", index + 1);
        push_span(L, match);
        return;
    }
    const Capture *capture = &matcher->captures[index];
    if (!capture->end) luaL_error(L, "unfinished capture");
    if (capture->is_position)
        lua_pushinteger(L, capture->start - matcher->text + 1);
    else
        push_span(L, (Span){capture->start, capture->end});
}

static int push_captures(const Matcher *matcher, int fewest, Span match)
{
    int count = MAX(matcher->capture_count, fewest);
    luaL_checkstack(matcher->L, count, "too many captures");
    for (int i = 0; i < count; i++)
        push_capture(matcher, i, match);
    return count;
}

// The first match from `offset` on that does not end at `last_end`. Its end is NULL for none.
static Span search(Matcher *matcher, lua_Integer offset, bool anchored, const char *last_end)
{
    for (; offset <= matcher->text_end - matcher->text; offset++) {
        const char *at = matcher->text + offset, *end = pattern_match(matcher, at);
        if (end && end != last_end) return (Span){at, end};
        if (anchored) break;
    }
    return (Span){0};
}

static Span search_plainly(Matcher *matcher, lua_Integer offset)
{
    matcher->capture_count = 0;
    ptrdiff_t length = matcher->pattern_end - matcher->pattern;
    if (offset > matcher->text_end - matcher->text - length) return (Span){0};
    const char *at = matcher->text + offset, *last = matcher->text_end - length;
    if (length == 0) return (Span){at, at};
    for (; (at = memchr(at, *matcher->pattern, (size_t)(last - at + 1))); at++) {
        if (memcmp(at, matcher->pattern, (size_t)length) == 0) return (Span){at, at + length};
        watchdog_poll(matcher->watchdog, matcher->L);
    }
    return (Span){0};
}

static bool is_literal(const Matcher *matcher)
{
    for (const char *part = matcher->pattern; part < matcher->pattern_end; part++)
        if (*(part += strcspn(part, "^$*+?.([%-"))) return false;
    return true;
}

static int push_nothing(lua_State *L)
{
    luaL_pushfail(L);
    return 1;
}

static int find(lua_State *L)
{
    Matcher matcher;
    prepare(&matcher, L, 1, 2);
    lua_Integer offset = arg_offset(&matcher);
    Span found = lua_toboolean(L, 4) || is_literal(&matcher)
                     ? search_plainly(&matcher, offset)
                     : search(&matcher, offset, take_anchor(&matcher), NULL);
    if (!found.end) return push_nothing(L);
    lua_pushinteger(L, found.start - matcher.text + 1);
    lua_pushinteger(L, found.end - matcher.text);
    return 2 + push_captures(&matcher, 0, found);
}

static int match(lua_State *L)
{
    Matcher matcher;
    prepare(&matcher, L, 1, 2);
    lua_Integer offset = arg_offset(&matcher);
    Span found = search(&matcher, offset, take_anchor(&matcher), NULL);
    return found.end ? push_captures(&matcher, 1, found) : push_nothing(L);
}

// An iterator's third upvalue. The other two keep the text and the pattern alive.
typedef struct {
    Matcher matcher;
    lua_Integer offset;
    const char *last_end;
} Walk;

static int next_match(lua_State *L)
{
    Walk *walk = lua_touserdata(L, lua_upvalueindex(3));
    walk->matcher.L = L;
    Span found = search(&walk->matcher, walk->offset, false, walk->last_end);
    if (!found.end) return 0;
    walk->offset = found.end - walk->matcher.text;
    walk->last_end = found.end;
    // Pushing can run a finalizer, which could call this very iterator.
    if (walk->matcher.capture_count <= 1) return push_captures(&walk->matcher, 1, found);
    Matcher copy = walk->matcher;
    return push_captures(&copy, 1, found);
}

static int gmatch(lua_State *L)
{
    Walk walk = {0};
    prepare(&walk.matcher, L, 1, 2);
    walk.offset = arg_offset(&walk.matcher);
    lua_settop(L, 2);
    *(Walk *)lua_newuserdatauv(L, sizeof walk, 0) = walk;
    lua_pushcclosure(L, next_match, 3);
    return 1;
}

enum { REPLACEMENT = 3 }; // The argument of gsub.

static void add_span(luaL_Buffer *out, Span span)
{
    luaL_addlstring(out, span.start, (size_t)(span.end - span.start));
}

static void add_template(const Matcher *matcher, luaL_Buffer *out, Span found)
{
    size_t length;
    const char *rest = lua_tolstring(matcher->L, REPLACEMENT, &length), *end = rest + length;
    for (const char *sign; (sign = memchr(rest, '%', (size_t)(end - rest))); rest = sign + 2) {
        watchdog_poll(matcher->watchdog, matcher->L);
        add_span(out, (Span){rest, sign});
        if (sign[1] == '%') {
            luaL_addchar(out, '%');
        } else if (sign[1] == '0') {
            add_span(out, found);
        } else if (sign[1] >= '1' && sign[1] <= '9') {
            push_capture(matcher, sign[1] - '1', found);
            luaL_addvalue(out);
        } else {
            luaL_error(matcher->L, "invalid use of '%%' in replacement string");
        }
    }
    add_span(out, (Span){rest, end});
}

// For a replacement that is a table or a function.
static void add_result(const Matcher *matcher, luaL_Buffer *out, Span found)
{
    lua_State *L = matcher->L;
    if (lua_istable(L, REPLACEMENT)) {
        push_capture(matcher, 0, found);
        lua_gettable(L, REPLACEMENT);
    } else {
        lua_pushvalue(L, REPLACEMENT);
        lua_call(L, push_captures(matcher, 1, found), 1);
    }
    if (lua_isstring(L, -1)) {
        luaL_addvalue(out);
        return;
    }
    if (lua_toboolean(L, -1))
        luaL_error(L, "invalid replacement value (a %s)", luaL_typename(L, -1));
    lua_pop(L, 1);
    add_span(out, found);
}

static int gsub(lua_State *L)
{
    Matcher matcher;
    prepare(&matcher, L, 1, 2);
    lua_Integer most = luaL_optinteger(L, 4, LUA_MAXINTEGER), count = 0;
    bool is_template = lua_isstring(L, REPLACEMENT);
    luaL_argexpected(L,
                     is_template || lua_istable(L, REPLACEMENT) || lua_isfunction(L, REPLACEMENT),
                     REPLACEMENT, "string/function/table");
    bool anchored = take_anchor(&matcher);
    if (anchored) most = MIN(most, 1);

    luaL_Buffer out;
    luaL_buffinit(L, &out);
    const char *rest = matcher.text;
    for (; count < most; count++) {
        Span found = search(&matcher, rest - matcher.text, anchored, count ? rest : NULL);
        if (!found.end) break;
        add_span(&out, (Span){rest, found.start});
        (is_template ? add_template : add_result)(&matcher, &out, found);
        rest = found.end;
    }
    if (count) {
        add_span(&out, (Span){rest, matcher.text_end});
        luaL_pushresult(&out);
    } else {
        lua_pushvalue(L, 1);
    }
    lua_pushinteger(L, count);
    return 2;
}

// Lua's own copies nothing as many times as it is asked to.
static int repeat(lua_State *L)
{
    size_t length, separator_length;
    luaL_checklstring(L, 1, &length);
    luaL_checkinteger(L, 2);
    luaL_optlstring(L, 3, "", &separator_length);
    if (length || separator_length) return library_call_original(L);
    lua_settop(L, 1);
    return 1;
}

void library_watch_strings(lua_State *L)
{
    static const luaL_Reg FUNCTIONS[] = {
        {"find", find}, {"match", match}, {"gmatch", gmatch}, {"gsub", gsub}, {0}};
    lua_getglobal(L, "string");
    luaL_setfuncs(L, FUNCTIONS, 0);
    lua_pop(L, 1);
    library_replace(L, "string", "rep", repeat, NULL);
}
