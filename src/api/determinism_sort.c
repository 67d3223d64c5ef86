// table.sort, with no clock in it.
//
// Lua's own is a quicksort that takes its pivots from the time once a split has been very uneven.
// This one makes the same comparisons up to that point, so ties come out as they do in a plain run,
// and from there takes its pivots from a hash.
#include <limits.h>

#include "base/hash.h"
#include "determinism_parts.h"
#include "script/library.h"

enum { ITEMS = 1, LESS };                 // Stack slots.
enum { SMALL = 100, UNEVEN_SPLIT = 128 }; // Lua's figures.

// Of two values on the stack.
static bool is_less(lua_State *L, int a, int b)
{
    if (lua_isnil(L, LESS)) return lua_compare(L, a, b, LUA_OPLT);
    a = lua_absindex(L, a);
    b = lua_absindex(L, b);
    lua_pushvalue(L, LESS);
    lua_pushvalue(L, a);
    lua_pushvalue(L, b);
    lua_call(L, 2, 1);
    bool less = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return less;
}

static void swap(lua_State *L, lua_Integer a, lua_Integer b)
{
    lua_geti(L, ITEMS, a);
    lua_geti(L, ITEMS, b);
    lua_seti(L, ITEMS, a);
    lua_seti(L, ITEMS, b);
}

// Returns whether the two had to change places.
static bool put_in_order(lua_State *L, lua_Integer first, lua_Integer second)
{
    lua_geti(L, ITEMS, first);
    lua_geti(L, ITEMS, second);
    bool reversed = is_less(L, -1, -2);
    lua_pop(L, 2);
    if (reversed) swap(L, first, second);
    return reversed;
}

// Steps from `place` to the first item that is not on its own side of the pivot, which is on top of
// the stack. With a true order, that comes by `last`.
static lua_Integer scan(lua_State *L, lua_Integer place, int direction, lua_Integer last)
{
    for (;;) {
        watchdog_poll(&script_of(L)->watchdog, L);
        place += direction;
        lua_geti(L, ITEMS, place);
        bool stays = direction > 0 ? is_less(L, -1, -2) : is_less(L, -2, -1);
        lua_pop(L, 1);
        if (!stays) return place;
        if ((place - last) * direction >= 0) luaL_error(L, "invalid order function for sorting");
    }
}

// The items at `low` and `high` are on the right sides already. Returns where the pivot ends up.
static lua_Integer split(lua_State *L, lua_Integer low, lua_Integer pivot, lua_Integer high)
{
    lua_geti(L, ITEMS, pivot);
    swap(L, pivot, high - 1);
    lua_Integer left = low, right = high - 1;
    for (;;) {
        left = scan(L, left, 1, high - 1);
        right = scan(L, right, -1, left - 1);
        if (right < left) break;
        swap(L, left, right);
    }
    lua_pop(L, 1);
    swap(L, high - 1, left);
    return left;
}

// `salt` is 0 until a split has been uneven.
static void sort_range(lua_State *L, lua_Integer low, lua_Integer high, uint64_t salt)
{
    while (low < high) {
        put_in_order(L, low, high);
        lua_Integer span = high - low, pivot = low + span / 2;
        if (span == 1) return;
        if (salt && span >= SMALL)
            pivot = low + span / 4 + (lua_Integer)(salt % (uint64_t)(span / 2));
        if (!put_in_order(L, low, pivot)) put_in_order(L, pivot, high);
        if (span == 2) return;

        pivot = split(L, low, pivot, high);
        lua_Integer smaller = MIN(pivot - low, high - pivot);
        if (pivot - low < high - pivot) {
            sort_range(L, low, pivot - 1, salt);
            low = pivot + 1;
        } else {
            sort_range(L, pivot + 1, high, salt);
            high = pivot - 1;
        }
        if ((high - low) / UNEVEN_SPLIT > smaller) salt = hash_finish(salt + (uint64_t)pivot);
    }
}

static int sort(lua_State *L)
{
    if (!lua_istable(L, ITEMS)) return library_call_original(L);
    lua_Integer count = luaL_len(L, ITEMS);
    if (count < 2) return 0;
    luaL_argcheck(L, count < INT_MAX, ITEMS, "array too big");
    if (!lua_isnoneornil(L, LESS)) luaL_checktype(L, LESS, LUA_TFUNCTION);
    lua_settop(L, LESS);
    sort_range(L, 1, count, 0);
    return 0;
}

void install_repeatable_sort(lua_State *L)
{
    library_replace(L, "table", "sort", sort, NULL);
}
