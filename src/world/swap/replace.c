// A walk over all that Lua holds. The engine keeps its subscriptions, timers and other callbacks in
// the registry, so they are found like the rest.
#include "parts.h"

typedef struct {
    lua_State *L;
    int replacements;
    int joins; // The cell to take the place of each variable, by the variable's identity.
    int waiting;
    lua_Integer waiting_count;
    Map seen;
} Walk;

// Has the value on top of the stack walked later, or else its replacement. Returns whether it has
// put one in its place.
static bool meet(Walk *walk)
{
    lua_State *L = walk->L;
    if (lua_type(L, -1) <= LUA_TSTRING) return false;
    bool replaced = !lua_isnil(L, push_at(L, walk->replacements, lua_gettop(L)));
    lua_remove(L, replaced ? -2 : -1);

    uintptr_t address = (uintptr_t)lua_topointer(L, -1);
    if (!map_get_id(&walk->seen, address)) {
        map_put_id(&walk->seen, address, walk);
        lua_pushvalue(L, -1);
        lua_rawseti(L, walk->waiting, ++walk->waiting_count);
    }
    return replaced;
}

static void walk_table(Walk *walk, int table)
{
    lua_State *L = walk->L;
    lua_pushnil(L);
    int stale_keys = lua_gettop(L); // A table cannot gain keys while it is being walked.
    EACH_FIELD (L, table, key) {
        if (meet(walk)) set_entry(L, table, key, key + 1);
        lua_pushvalue(L, key);
        if (!meet(walk)) continue;
        if (lua_isnil(L, stale_keys)) lua_copy(L, push_new_table(L), stale_keys);
        set_entry(L, stale_keys, key, key + 2);
    }
    if (lua_isnil(L, stale_keys)) return;
    EACH_FIELD (L, stale_keys, key) {
        set_entry(L, table, key + 1, push_at(L, table, key));
        lua_pushnil(L);
        set_entry(L, table, key, lua_gettop(L));
    }
}

static void walk_function(Walk *walk, int function)
{
    lua_State *L = walk->L;
    for (int i = 1; lua_upvalueid(L, function, i); i++, lua_settop(L, function)) {
        if (lua_rawgetp(L, walk->joins, lua_upvalueid(L, function, i)) != LUA_TNIL)
            lua_upvaluejoin(L, function, i, -1, 1);
        lua_getupvalue(L, function, i);
        if (meet(walk)) lua_setupvalue(L, function, i);
    }
}

static void walk_userdata(Walk *walk, int userdata)
{
    lua_State *L = walk->L;
    for (int i = 1; lua_getiuservalue(L, userdata, i) != LUA_TNONE; i++, lua_settop(L, userdata))
        if (meet(walk)) lua_setiuservalue(L, userdata, i);
}

// A function that is under way goes on with its old code, but what it calls next is new.
static void walk_thread(Walk *walk, lua_State *thread)
{
    lua_State *L = walk->L;
    if (thread == L || !lua_checkstack(thread, 2)) return;
    lua_Debug frame;
    for (int level = 0; lua_getstack(thread, level, &frame); level++) {
        lua_getinfo(thread, "f", &frame);
        lua_xmove(thread, L, 1);
        walk_function(walk, lua_gettop(L));
        lua_pop(L, 1);
        for (int step = 1; step >= -1; step -= 2) { // Variable arguments count down from -1.
            for (int i = step; lua_getlocal(thread, &frame, i); i += step) {
                lua_xmove(thread, L, 1);
                meet(walk);
                lua_xmove(L, thread, 1);
                lua_setlocal(thread, &frame, i);
            }
        }
    }
    bool unstarted = lua_status(thread) == LUA_OK && !lua_getstack(thread, 0, &frame);
    for (int i = 1; unstarted && i <= lua_gettop(thread); i++) {
        lua_pushvalue(thread, i);
        lua_xmove(thread, L, 1);
        meet(walk);
        lua_xmove(L, thread, 1);
        lua_replace(thread, i);
    }
}

static void walk_object(Walk *walk, int object)
{
    lua_State *L = walk->L;
    if (lua_getmetatable(L, object) && meet(walk)) lua_setmetatable(L, object);
    lua_settop(L, object);
    switch (lua_type(L, object)) {
    case LUA_TTABLE: walk_table(walk, object); break;
    case LUA_TFUNCTION: walk_function(walk, object); break;
    case LUA_TUSERDATA: walk_userdata(walk, object); break;
    default: walk_thread(walk, lua_tothread(L, object)); break;
    }
}

void swap_replace_everywhere(lua_State *L, int replacements)
{
    Walk walk = {.L = L, .replacements = replacements};
    walk.joins = push_new_table(L);
    walk.waiting = push_new_table(L);
    EACH_FIELD (L, replacements, replaced) {
        if (!swap_cell_name(L, replaced)) continue;
        swap_forget_cell(L, replaced);
        lua_rawsetp(L, walk.joins, lua_upvalueid(L, replaced, 1));
    }

    lua_pushvalue(L, LUA_REGISTRYINDEX);
    meet(&walk);
    while (walk.waiting_count > 0) {
        lua_settop(L, walk.waiting);
        lua_rawgeti(L, walk.waiting, walk.waiting_count--);
        walk_object(&walk, lua_gettop(L));
    }
    map_free(&walk.seen, NULL);
    lua_settop(L, walk.joins - 1);
}
