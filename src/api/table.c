// table.supersort: a stable sort of any table's values into a new array.
#include "script/key_order.h"
#include "tables.h"
#include "world/actor.h"

enum { SOURCE = 1, LESS, ITEMS, SPARE }; // Stack slots.

// Whether the value on top of the stack belongs before the one below it.
typedef bool (*Precedes)(lua_State *L);

typedef enum {
    RANK_NUMBER,
    RANK_STRING,
    RANK_BOOLEAN,
    RANK_ACTOR,
    RANK_COMPONENT,
    RANK_OTHER
} Rank;

static Rank rank_of(lua_State *L, int index)
{
    switch (lua_type(L, index)) {
    case LUA_TNUMBER: return RANK_NUMBER;
    case LUA_TSTRING: return RANK_STRING;
    case LUA_TBOOLEAN: return RANK_BOOLEAN;
    default:
        if (script_object(L, index, TAG_ACTOR)) return RANK_ACTOR;
        return to_component(L, index) ? RANK_COMPONENT : RANK_OTHER;
    }
}

static bool key_precedes(lua_State *L)
{
    Rank rank = rank_of(L, -1), other_rank = rank_of(L, -2);
    if (rank != other_rank) return rank < other_rank;
    switch (rank) {
    case RANK_NUMBER:
    case RANK_STRING: return lua_compare(L, -1, -2, LUA_OPLT);
    case RANK_BOOLEAN: return lua_toboolean(L, -1) < lua_toboolean(L, -2);
    case RANK_ACTOR: return arg_actor_ref(L, -1)->id < arg_actor_ref(L, -2)->id;
    case RANK_COMPONENT:
        return compare_components(&(Component *){to_component(L, -1)},
                                  &(Component *){to_component(L, -2)}) < 0;
    default: return birth_of(L, -1) < birth_of(L, -2);
    }
}

static bool value_precedes(lua_State *L)
{
    if (lua_isnil(L, LESS)) return lua_compare(L, -1, -2, LUA_OPLT);
    lua_pushvalue(L, LESS);
    lua_pushvalue(L, -2);
    lua_pushvalue(L, -4);
    lua_call(L, 2, 1);
    bool precedes = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return precedes;
}

// Merges the sorted runs [left, middle) and [middle, end) of ITEMS into SPARE.
static void merge(lua_State *L, lua_Integer left, lua_Integer middle, lua_Integer end,
                  Precedes precedes)
{
    for (lua_Integer to = left, right = middle; to < end; to++) {
        watchdog_poll(&script_of(L)->watchdog, L);
        bool from_right = left == middle;
        if (left < middle && right < end) {
            lua_rawgeti(L, ITEMS, left);
            lua_rawgeti(L, ITEMS, right);
            from_right = precedes(L);
            lua_pop(L, 2);
        }
        lua_rawgeti(L, ITEMS, from_right ? right++ : left++);
        lua_rawseti(L, SPARE, to);
    }
}

// A merge sort ends, with every item once, even if `precedes` is not a true order.
static void sort_items(lua_State *L, lua_Integer count, Precedes precedes)
{
    for (lua_Integer run = 1; run < count; run *= 2) {
        for (lua_Integer left = 1; left <= count; left += 2 * run)
            merge(L, left, MIN(left + run, count + 1), MIN(left + 2 * run, count + 1), precedes);
        lua_insert(L, ITEMS);
    }
}

static int supersort(lua_State *L)
{
    luaL_checktype(L, SOURCE, LUA_TTABLE);
    lua_settop(L, LESS);
    if (!lua_isnil(L, LESS)) luaL_checktype(L, LESS, LUA_TFUNCTION);
    lua_newtable(L);
    lua_Integer count = 0;
    for (lua_pushnil(L); lua_next(L, SOURCE);) {
        lua_copy(L, -2, -1);
        lua_rawseti(L, ITEMS, ++count);
    }
    lua_createtable(L, (int)count, 0);

    sort_items(L, count, key_precedes);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(L, ITEMS, i);
        lua_rawget(L, SOURCE);
        lua_rawseti(L, ITEMS, i);
    }
    sort_items(L, count, value_precedes);
    lua_settop(L, ITEMS);
    return 1;
}

static const luaL_Reg FUNCTIONS[] = {{"supersort", supersort}, {0}};

void api_push_table(lua_State *L)
{
    lua_getglobal(L, "table");
    luaL_setfuncs(L, FUNCTIONS, 0);
}
