// `pairs` and `next` in the fixed order of script/key_order.h.
//
// A walk goes over a snapshot of the keys and looks each value up as it gets there, so it skips a
// field that has been removed and does not see one that has been added. A snapshot is an array of
// keys, or for a table whose keys are 1 to n, just n.
#include "determinism_parts.h"
#include "script/fields.h"
#include "script/key_order.h"
#include "script/library.h"

static const char NEXT_SNAPSHOTS = 0; // Its address is a key in the registry.

// Of the table at index 1.
static void push_snapshot(lua_State *L)
{
    lua_Integer count = 0;
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1)) {
        if (lua_isinteger(L, -2) && lua_tointeger(L, -2) == ++count) continue;
        lua_pop(L, 2);
        push_sorted_keys(L, 1, 0);
        return;
    }
    lua_pushinteger(L, count);
}

static lua_Integer snapshot_size(lua_State *L, int snapshot)
{
    return lua_istable(L, snapshot) ? (lua_Integer)lua_rawlen(L, snapshot)
                                    : lua_tointeger(L, snapshot);
}

// Place 0 gives nil, the key before the first.
static void push_key(lua_State *L, int snapshot, lua_Integer place)
{
    if (lua_istable(L, snapshot))
        lua_rawgeti(L, snapshot, place);
    else if (place > 0)
        lua_pushinteger(L, place);
    else
        lua_pushnil(L);
}

// Pushes the key and value of the first field after `place` that is still in the table at index 1,
// and returns its place. If there is none, pushes nothing and returns 0.
static lua_Integer push_field_after(lua_State *L, int snapshot, lua_Integer place)
{
    for (lua_Integer size = snapshot_size(L, snapshot); ++place <= size; lua_pop(L, 2)) {
        push_key(L, snapshot, place);
        lua_pushvalue(L, -1);
        if (lua_rawget(L, 1) != LUA_TNIL) return place;
    }
    return 0;
}

// How many of the snapshot's keys are not after the value at index 2.
static lua_Integer keys_up_to(lua_State *L, int snapshot)
{
    OrderedKey wanted = key_describe(L, 2);
    lua_Integer low = 0, high = snapshot_size(L, snapshot);
    while (low < high) {
        lua_Integer middle = low + (high - low + 1) / 2;
        push_key(L, snapshot, middle);
        OrderedKey key = key_describe(L, -1);
        lua_pop(L, 1);
        if (key_compare(&key, &wanted) <= 0)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

static bool is_key_at(lua_State *L, int snapshot, lua_Integer place)
{
    push_key(L, snapshot, place);
    bool same = lua_rawequal(L, 2, -1);
    lua_pop(L, 1);
    return same;
}

// This is how scripts ask whether a table is empty, so it makes no snapshot.
static int first_field(lua_State *L)
{
    enum { LEAST_KEY = 2, LEAST_VALUE };
    lua_settop(L, LEAST_VALUE);
    OrderedKey least = {0};
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1)) {
        OrderedKey key = key_describe(L, -2);
        if (!lua_isnil(L, LEAST_KEY) && key_compare(&key, &least) >= 0) continue;
        least = key;
        lua_copy(L, -2, LEAST_KEY);
        lua_copy(L, -1, LEAST_VALUE);
    }
    return lua_isnil(L, LEAST_KEY) ? 1 : 2;
}

// Pops the snapshot that `next` keeps for the table at index 1, or nil.
static void keep_snapshot(lua_State *L, int kept)
{
    lua_pushvalue(L, 1);
    lua_insert(L, -2);
    lua_rawset(L, kept);
}

// A table's snapshot is kept from the second step of a walk until that ends or another begins.
static int next(lua_State *L)
{
    enum { KEPT = 3, SNAPSHOT };
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 2);
    push_weak_registry_table(L, &NEXT_SNAPSHOTS, "k");
    if (lua_isnil(L, 2)) {
        lua_pushnil(L);
        keep_snapshot(L, KEPT);
        lua_settop(L, 1);
        return first_field(L);
    }
    lua_pushvalue(L, 1);
    lua_Integer place = lua_rawget(L, KEPT) == LUA_TNIL ? 0 : keys_up_to(L, SNAPSHOT);
    if (place == 0 || !is_key_at(L, SNAPSHOT, place)) {
        lua_settop(L, KEPT);
        push_snapshot(L);
        lua_pushvalue(L, SNAPSHOT);
        keep_snapshot(L, KEPT);
        place = keys_up_to(L, SNAPSHOT);
    }
    if (push_field_after(L, SNAPSHOT, place)) return 2;
    lua_pushnil(L);
    keep_snapshot(L, KEPT);
    lua_pushnil(L);
    return 1;
}

// Upvalues: the table, its snapshot, and the place of the last key given. Stock `pairs` returns
// `next`, so a call that is not the walk's next step is left to that.
static int step(lua_State *L)
{
    int snapshot = lua_upvalueindex(2);
    lua_Integer place = lua_tointeger(L, lua_upvalueindex(3));
    lua_settop(L, 2);
    if (!lua_rawequal(L, 1, lua_upvalueindex(1)) || !is_key_at(L, snapshot, place)) return next(L);
    place = push_field_after(L, snapshot, place);
    if (!place) {
        lua_pushnil(L);
        return 1;
    }
    lua_pushinteger(L, place);
    lua_replace(L, lua_upvalueindex(3));
    return 2;
}

static int pairs(lua_State *L)
{
    luaL_checkany(L, 1);
    if (luaL_getmetafield(L, 1, "__pairs") != LUA_TNIL || !lua_istable(L, 1)) {
        lua_settop(L, 1);
        return library_call_original(L);
    }
    lua_pushvalue(L, 1);
    push_snapshot(L);
    lua_pushinteger(L, 0);
    lua_pushcclosure(L, step, 3);
    lua_pushvalue(L, 1);
    lua_pushnil(L);
    return 3;
}

void install_sorted_walks(lua_State *L)
{
    library_replace(L, "_G", "pairs", pairs, NULL);
    library_replace(L, "_G", "next", next, NULL);
}
