// Lua values as JSON, for people to look at.
#include <string.h>

#include "inspector.h"
#include "script/values.h"
#include "world/actor.h"

enum { DEEPEST = 4, MOST_ENTRIES = 64, LONGEST_STRING = 4096 };

PRINTF_LIKE(2) static void append_opaque(Text *out, const char *format, ...)
{
    char words[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    text_format(out, "{\"$\":");
    json_append_string(out, words, strlen(words));
    ARRAY_PUSH(*out, '}');
}

static void append_number(lua_State *L, int index, Text *out)
{
    double number = lua_tonumber(L, index);
    size_t start = out->count;
    if (lua_isinteger(L, index)) {
        text_format(out, "%lld", (long long)lua_tointeger(L, index));
        return;
    }
    if (!isfinite(number)) {
        append_opaque(out, "%g", number);
        return;
    }
    if (fabs(number) <= FLT_MAX && (float)number == number)
        json_append_float(out, (float)number);
    else
        text_format(out, "%.14g", number);
    if (!strpbrk(text_string(out) + start, ".e")) text_format(out, ".0");
}

static void append_userdata(lua_State *L, int index, Text *out)
{
    const Vector2 *vector = script_object(L, index, TAG_VECTOR2);
    const ActorRef *actor = script_object(L, index, TAG_ACTOR);
    if (vector)
        append_opaque(out, "Vector2(%g, %g)", vector->value.x, vector->value.y);
    else if (actor)
        append_opaque(out, "actor %s #%lld", actor->name->text, (long long)actor->id);
    else
        append_opaque(out, "%s", luaL_typename(L, index));
}

typedef struct {
    size_t count; // Up to one more than MOST_ENTRIES.
    size_t string_keys;
} Census;

static Census take_census(lua_State *L, int table)
{
    Census census = {0};
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        census.string_keys += lua_type(L, -2) == LUA_TSTRING;
        if (++census.count <= MOST_ENTRIES) continue;
        lua_pop(L, 2);
        break;
    }
    return census;
}

static void append_value(lua_State *L, int index, int depth, Text *out);

static void append_array(lua_State *L, int table, size_t count, int depth, Text *out)
{
    ARRAY_PUSH(*out, '[');
    for (size_t i = 1; i <= count; i++) {
        if (i > 1) ARRAY_PUSH(*out, ',');
        lua_rawgeti(L, table, (lua_Integer)i);
        append_value(L, lua_gettop(L), depth + 1, out);
        lua_pop(L, 1);
    }
    ARRAY_PUSH(*out, ']');
}

static void append_object(lua_State *L, int table, int depth, Text *out)
{
    char separator = '{';
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        ARRAY_PUSH(*out, separator);
        separator = ',';
        const char *key = lua_tostring(L, -2);
        json_append_string(out, key, strlen(key));
        ARRAY_PUSH(*out, ':');
        append_value(L, lua_gettop(L), depth + 1, out);
    }
    ARRAY_PUSH(*out, '}');
}

static void append_table(lua_State *L, int table, int depth, Text *out)
{
    enum { MOST_BYTES = 1 << 20 }; // Tables that share tables could fill any amount.
    luaL_checkstack(L, 4, NULL);
    Census census = take_census(L, table);
    bool fits = depth < DEEPEST && census.count <= MOST_ENTRIES && out->count < MOST_BYTES;
    size_t length = lua_rawlen(L, table);
    if (fits && census.string_keys == 0 && length == census.count)
        append_array(L, table, length, depth, out);
    else if (fits && census.string_keys == census.count)
        append_object(L, table, depth, out);
    else if (length > 0)
        append_opaque(out, "table of %zu", length);
    else
        append_opaque(out, "table");
}

static void append_value(lua_State *L, int index, int depth, Text *out)
{
    int type = lua_type(L, index);
    const Component *component =
        type == LUA_TTABLE || type == LUA_TUSERDATA ? to_component(L, index) : NULL;
    if (component) {
        append_opaque(out, "%s of %s", component->type->name, component->actor->name->text);
    } else if (type == LUA_TNIL) {
        text_format(out, "null");
    } else if (type == LUA_TBOOLEAN) {
        text_format(out, "%s", lua_toboolean(L, index) ? "true" : "false");
    } else if (type == LUA_TNUMBER) {
        append_number(L, index, out);
    } else if (type == LUA_TSTRING) {
        size_t length;
        const char *text = lua_tolstring(L, index, &length);
        if (length <= LONGEST_STRING && strlen(text) == length)
            json_append_string(out, text, length);
        else
            append_opaque(out, "string of %zu bytes", length);
    } else if (type == LUA_TTABLE) {
        append_table(L, index, depth, out);
    } else {
        append_userdata(L, index, out);
    }
}

void describe_value(lua_State *L, int index, Text *out)
{
    append_value(L, lua_absindex(L, index), 0, out);
}
