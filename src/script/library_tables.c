// table.move, insert, remove and sort. A range or a length can be 2^63 with nothing in it, so they
// have to be interruptible. An odd call is left to Lua's own function to refuse.
#include "library_parts.h"

enum { LONGEST_PLAIN_SORT = 4000000 };

static const char ORIGINAL_SORT = 0; // Its address is a key of the registry.

// Copies `count` items from the table at index 1 to the one at `target`, last first if `backwards`.
static void copy_items(lua_State *L, lua_Integer from, int target, lua_Integer to,
                       lua_Integer count, bool backwards)
{
    const Watchdog *watchdog = &script_of(L)->watchdog;
    for (lua_Integer done = 0; done < count; done++) {
        lua_Integer offset = backwards ? count - 1 - done : done;
        lua_geti(L, 1, from + offset);
        lua_seti(L, target, to + offset);
        watchdog_poll(watchdog, L);
    }
}

// A value of another type will do if it has this metamethod.
static void check_table(lua_State *L, int index, const char *metamethod)
{
    if (lua_istable(L, index)) return;
    if (luaL_getmetafield(L, index, metamethod) == LUA_TNIL) luaL_checktype(L, index, LUA_TTABLE);
    lua_pop(L, 1);
}

static int move(lua_State *L)
{
    lua_Integer first = luaL_checkinteger(L, 2), last = luaL_checkinteger(L, 3);
    lua_Integer to = luaL_checkinteger(L, 4);
    int target = lua_isnoneornil(L, 5) ? 1 : 5;
    check_table(L, 1, "__index");
    check_table(L, target, "__newindex");
    if (last >= first) {
        lua_Unsigned span = (lua_Unsigned)last - (lua_Unsigned)first;
        luaL_argcheck(L, span < LUA_MAXINTEGER, 3, "too many elements to move");
        luaL_argcheck(L, to <= LUA_MAXINTEGER - (lua_Integer)span, 4, "destination wrap around");
        bool overlaps =
            to > first && to <= last && (target == 1 || lua_compare(L, 1, target, LUA_OPEQ));
        copy_items(L, first, target, to, (lua_Integer)span + 1, overlaps);
    }
    lua_pushvalue(L, target);
    return 1;
}

static int insert(lua_State *L)
{
    int argument_count = lua_gettop(L);
    if (!lua_istable(L, 1) || argument_count < 2 || argument_count > 3)
        return library_call_original(L);
    lua_Integer end = (lua_Integer)((lua_Unsigned)luaL_len(L, 1) + 1), place = end;
    if (argument_count == 3) {
        place = luaL_checkinteger(L, 2);
        luaL_argcheck(L, (lua_Unsigned)place - 1 < (lua_Unsigned)end, 2, "position out of bounds");
        if (place < end) copy_items(L, place, 1, place + 1, end - place, true);
    }
    lua_seti(L, 1, place);
    return 0;
}

static int remove_item(lua_State *L)
{
    if (!lua_istable(L, 1)) return library_call_original(L);
    lua_Integer length = luaL_len(L, 1), place = luaL_optinteger(L, 2, length);
    luaL_argcheck(L, place == length || (lua_Unsigned)place - 1 <= (lua_Unsigned)length, 2,
                  "position out of bounds");
    lua_geti(L, 1, place);
    if (place < length) copy_items(L, place + 1, 1, place, length - place, false);
    lua_pushnil(L);
    lua_seti(L, 1, MAX(place, length));
    return 1;
}

static int is_less(lua_State *L)
{
    lua_pushboolean(L, lua_compare(L, 1, 2, LUA_OPLT));
    return 1;
}

// Lua's own sort is hooked only when it calls a function, so one that would take seconds gets one.
// The original is not an upvalue, so that this can be replaced in its turn.
static int sort(lua_State *L)
{
    if (lua_istable(L, 1) && lua_isnoneornil(L, 2) && lua_rawlen(L, 1) > LONGEST_PLAIN_SORT) {
        lua_settop(L, 1);
        lua_pushcfunction(L, is_less);
    }
    lua_rawgetp(L, LUA_REGISTRYINDEX, &ORIGINAL_SORT);
    lua_CFunction original = lua_tocfunction(L, -1);
    lua_pop(L, 1);
    return original(L);
}

void library_watch_tables(lua_State *L)
{
    lua_getglobal(L, "table");
    lua_getfield(L, -1, "sort");
    lua_rawsetp(L, LUA_REGISTRYINDEX, &ORIGINAL_SORT);
    lua_pop(L, 1);
    library_replace(L, "table", "sort", sort, NULL);
    library_replace(L, "table", "move", move, NULL);
    library_replace(L, "table", "insert", insert, NULL);
    library_replace(L, "table", "remove", remove_item, NULL);
}
