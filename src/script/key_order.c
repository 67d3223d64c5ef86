#include "script/key_order.h"

#include <string.h>

enum { KEYS_ON_STACK = 32 };

typedef struct {
    OrderedKey key;
    lua_Integer place; // In the array, before sorting.
} Entry;

uintptr_t birth_of(lua_State *L, int index)
{
    const Map *births = script_of(L)->births;
    if (!births) return 0;
    const char *address = lua_topointer(L, index);
    if (lua_type(L, index) == LUA_TUSERDATA) address += (ptrdiff_t)lua_rawlen(L, index) - 1;
    if (lua_type(L, index) == LUA_TTHREAD) address = lua_getextraspace(lua_tothread(L, index));
    return (uintptr_t)map_get_id(births, (uintptr_t)address);
}

OrderedKey key_describe(lua_State *L, int index)
{
    OrderedKey key = {.rank = KEY_NUMBER};
    int type = lua_type(L, index);
    if (type == LUA_TSTRING) {
        key.rank = KEY_STRING;
        key.text = lua_tolstring(L, index, &key.length);
    } else if (lua_isinteger(L, index)) {
        key.whole = lua_tointeger(L, index);
    } else if (type == LUA_TNUMBER) {
        key.is_float = true;
        key.number = lua_tonumber(L, index);
    } else if (type == LUA_TBOOLEAN) {
        key = (OrderedKey){KEY_BOOLEAN, .whole = lua_toboolean(L, index)};
    } else if (birth_of(L, index)) {
        key = (OrderedKey){KEY_OBJECT, .whole = (lua_Integer)birth_of(L, index)};
    } else {
        // The executable may load anywhere, but its functions keep their order.
        key.rank = KEY_BUILT_IN;
        key.whole = type == LUA_TFUNCTION ? (intptr_t)lua_topointer(L, index) : type;
    }
    return key;
}

static long double exact_value(const OrderedKey *key)
{
    return key->is_float ? key->number : (long double)key->whole;
}

int key_compare(const OrderedKey *a, const OrderedKey *b)
{
    if (a->rank != b->rank) return COMPARE(a->rank, b->rank);
    if (a->is_float || b->is_float) return COMPARE(exact_value(a), exact_value(b));
    if (a->rank != KEY_STRING) return COMPARE(a->whole, b->whole);
    int order = memcmp(a->text, b->text, MIN(a->length, b->length));
    return order ? order : COMPARE(a->length, b->length);
}

static int compare_entries(const void *a, const void *b)
{
    return key_compare(&((const Entry *)a)->key, &((const Entry *)b)->key);
}

// Moves the array's items to where the sorted entries are, cycle by cycle.
static void rearrange(lua_State *L, int array, Entry *sorted, lua_Integer count)
{
    for (lua_Integer start = 1; start <= count; start++) {
        if (sorted[start - 1].place == start) continue;
        lua_rawgeti(L, array, start);
        for (lua_Integer to = start, from; to; to = from == start ? 0 : from) {
            from = sorted[to - 1].place;
            sorted[to - 1].place = to;
            if (from != start) lua_rawgeti(L, array, from);
            lua_rawseti(L, array, to);
        }
    }
}

static lua_Integer push_keys(lua_State *L, int table, lua_Integer skipped)
{
    lua_Integer count = 0;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1))
        count++;
    lua_createtable(L, (int)MAX(count - skipped, 0), 0); // A finalizer may change the table here.
    count = 0;
    for (lua_pushnil(L); lua_next(L, table);) {
        lua_pop(L, 1);
        lua_Integer integer = skipped && lua_isinteger(L, -1) ? lua_tointeger(L, -1) : 0;
        if (integer >= 1 && integer <= skipped) continue;
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, ++count);
    }
    return count;
}

lua_Integer push_sorted_keys(lua_State *L, int table, lua_Integer skipped)
{
    luaL_checkstack(L, 4, "sorting keys");
    lua_Integer count = push_keys(L, lua_absindex(L, table), skipped);
    if (count < 2) return count;

    int array = lua_gettop(L);
    Entry few[KEYS_ON_STACK], *entries = few;
    if (count > KEYS_ON_STACK) entries = lua_newuserdatauv(L, (size_t)count * sizeof *entries, 0);
    for (lua_Integer place = 1; place <= count; place++) {
        lua_rawgeti(L, array, place);
        entries[place - 1] = (Entry){key_describe(L, -1), place};
        lua_pop(L, 1);
    }
    array_sort(entries, (size_t)count, sizeof *entries, compare_entries);
    rearrange(L, array, entries, count);
    lua_settop(L, array);
    return count;
}
