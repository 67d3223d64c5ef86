// Puts a table's keys in an order that depends only on the keys.
#include <string.h>

#include "script/codec.h"

typedef enum { KEY_NUMBER, KEY_STRING, KEY_FALSE, KEY_TRUE, KEY_OTHER } KeyKind;

typedef struct {
    KeyKind kind;
    bool is_integer;
    lua_Integer integer;
    double number;
    const char *text; // Kept alive by the array of keys.
    size_t length;
    lua_Integer place; // In that array.
} Key;

static Key describe_top(lua_State *L, lua_Integer place)
{
    Key key = {.kind = KEY_OTHER, .place = place};
    if (lua_type(L, -1) == LUA_TNUMBER) {
        key.kind = KEY_NUMBER;
        key.is_integer = lua_isinteger(L, -1);
        key.integer = lua_tointeger(L, -1);
        key.number = lua_tonumber(L, -1);
    } else if (lua_type(L, -1) == LUA_TSTRING) {
        key.kind = KEY_STRING;
        key.text = lua_tolstring(L, -1, &key.length);
    } else if (lua_isboolean(L, -1)) {
        key.kind = lua_toboolean(L, -1) ? KEY_TRUE : KEY_FALSE;
    }
    return key;
}

// Lua stores a whole float key as an integer if it can, so a float that ties with an integer lies
// just above all integers.
static int compare_numbers(const Key *a, const Key *b)
{
    if (a->number != b->number) return COMPARE(a->number, b->number);
    if (a->is_integer != b->is_integer) return a->is_integer ? -1 : 1;
    return COMPARE(a->integer, b->integer);
}

static int compare_keys(const void *left, const void *right)
{
    const Key *a = left, *b = right;
    if (a->kind != b->kind) return COMPARE(a->kind, b->kind);
    if (a->kind == KEY_NUMBER) return compare_numbers(a, b);
    if (a->kind != KEY_STRING) return COMPARE(a->place, b->place);
    int order = memcmp(a->text, b->text, MIN(a->length, b->length));
    return order ? order : COMPARE(a->length, b->length);
}

static lua_Integer push_keys(lua_State *L, int table, lua_Integer skipped)
{
    lua_Integer count = 0;
    lua_newtable(L);
    for (lua_pushnil(L); lua_next(L, table);) {
        lua_pop(L, 1);
        lua_Integer integer = lua_isinteger(L, -1) ? lua_tointeger(L, -1) : 0;
        if (integer >= 1 && integer <= skipped) continue;
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, ++count);
    }
    return count;
}

lua_Integer codec_push_sorted_keys(lua_State *L, int table, lua_Integer skipped)
{
    luaL_checkstack(L, 4, "sorting keys");
    lua_Integer count = push_keys(L, lua_absindex(L, table), skipped);
    if (count < 2) return count;

    int unsorted = lua_gettop(L);
    Key *keys = lua_newuserdatauv(L, (size_t)count * sizeof *keys, 0);
    for (lua_Integer i = 0; i < count; i++) {
        lua_rawgeti(L, unsorted, i + 1);
        keys[i] = describe_top(L, i + 1);
        lua_pop(L, 1);
    }
    array_sort(keys, (size_t)count, sizeof *keys, compare_keys);
    lua_createtable(L, (int)count, 0);
    for (lua_Integer i = 0; i < count; i++) {
        lua_rawgeti(L, unsorted, keys[i].place);
        lua_rawseti(L, -2, i + 1);
    }
    lua_replace(L, unsorted);
    lua_pop(L, 1);
    return count;
}
