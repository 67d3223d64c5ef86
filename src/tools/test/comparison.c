#include "comparison.h"

#include <math.h>
#include <string.h>

#include "base/number_text.h"
#include "script/codec.h"
#include "script/key_order.h"
#include "script/values.h"

enum { DEEPEST = 40, LONGEST_SPELLING = 200 };

typedef struct {
    double tolerance;
    Error *difference; // NULL if nobody asks.
    int keys[DEEPEST]; // The stack indices of those that lead to the values being compared.
    int depth;
} Comparison;

const char *push_spelling(lua_State *L, int index)
{
    static const CodecRules RULES = {
        .max_depth = 4, .max_bytes = LONGEST_SPELLING, .compact = true};
    index = lua_absindex(L, index);
    Error error;
    if (lua_type(L, index) == LUA_TUSERDATA || !codec_encode(L, index, &RULES, &error)) {
        const char *quote = lua_type(L, index) == LUA_TSTRING ? "\"" : "";
        size_t length;
        const char *text = luaL_tolstring(L, index, &length);
        char spelling[LONGEST_SPELLING + sizeof "\"...\""];
        snprintf(spelling, sizeof spelling, "%s%.*s%s%s", quote, LONGEST_SPELLING, text,
                 length > LONGEST_SPELLING ? "..." : "", quote);
        lua_pop(L, 1);
        lua_pushstring(L, spelling);
    }
    return lua_tostring(L, -1);
}

static bool differ(lua_State *L, int actual, int expected, const Comparison *self)
{
    Error *error = self->difference;
    if (!error) return false;
    error_set(error, "%s", self->depth > 0 ? "at " : "");
    for (int i = 0; i < self->depth; i++, lua_pop(L, 1)) {
        const char *spelling = push_spelling(L, self->keys[i]);
        if (lua_type(L, self->keys[i]) == LUA_TSTRING)
            error_append(error, "%s%.60s", i > 0 ? "." : "", lua_tostring(L, self->keys[i]));
        else
            error_append(error, "[%s]", spelling);
    }
    error_append(error, "%sexpected %s", self->depth > 0 ? ", " : "", push_spelling(L, expected));
    if (self->tolerance > 0) error_append(error, " within %s", NUMBER_TEXT(self->tolerance));
    return error_append(error, ", but got %s", push_spelling(L, actual));
}

static bool is_close(double a, double b, const Comparison *self)
{
    return a == b || fabs(a - b) <= self->tolerance;
}

static bool match(lua_State *L, int actual, int expected, Comparison *self);

// Compares what the two have under each key of `source`, which is one of them. The keys of
// `expected` have their turn first.
static bool fields_match(lua_State *L, int actual, int expected, int source, Comparison *self)
{
    lua_Integer count = push_sorted_keys(L, source, 0);
    int keys = lua_gettop(L), key = keys + 1;
    self->keys[self->depth++] = key;
    for (lua_Integer i = 1; i <= count; i++, lua_settop(L, keys)) {
        watchdog_poll(&script_of(L)->watchdog, L);
        lua_rawgeti(L, keys, i);
        lua_pushvalue(L, key);
        lua_rawget(L, actual);
        lua_pushvalue(L, key);
        bool done_already = lua_rawget(L, expected) != LUA_TNIL && source == actual;
        if (!done_already && !match(L, key + 1, key + 2, self)) return false;
    }
    self->depth--;
    lua_pop(L, 1);
    return true;
}

static bool match(lua_State *L, int actual, int expected, Comparison *self)
{
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    if (lua_compare(L, actual, expected, LUA_OPEQ)) return true;
    if (lua_istable(L, actual) && lua_istable(L, expected)) {
        if (self->depth == DEEPEST)
            luaL_error(L, "cannot compare tables that hold themselves, or are %d deep", DEEPEST);
        return fields_match(L, actual, expected, expected, self) &&
               fields_match(L, actual, expected, actual, self);
    }
    bool has_vector =
        script_object(L, actual, TAG_VECTOR2) || script_object(L, expected, TAG_VECTOR2);
    Vec2 a, b;
    if (has_vector && to_vector2(L, actual, &a) && to_vector2(L, expected, &b) &&
        is_close(a.x, b.x, self) && is_close(a.y, b.y, self))
        return true;
    if (self->tolerance > 0 && lua_type(L, actual) == LUA_TNUMBER &&
        lua_type(L, expected) == LUA_TNUMBER &&
        is_close(lua_tonumber(L, actual), lua_tonumber(L, expected), self))
        return true;
    return differ(L, actual, expected, self);
}

bool values_match(lua_State *L, int actual, int expected, double tolerance, Error *difference)
{
    int top = lua_gettop(L);
    Comparison comparison = {.tolerance = tolerance, .difference = difference};
    bool matches = match(L, actual, expected, &comparison);
    lua_settop(L, top);
    return matches;
}
