#include <stdio.h>

#include "code_names.h"
#include "frozen.h"
#include "script/key_order.h"
#include "script/values.h"
#include "world/actor.h"

enum { DEEPEST_IN_PLACE = 24 };
enum { NO_HOLDER = 0 }; // For a value that is a key.

Freezer freezer_push(lua_State *L)
{
    luaL_checkstack(L, 3 * LUA_MINSTACK, "saving a level");
    Freezer freezer = {.L = L};
    code_names_push(L);
    freezer.code_names = lua_gettop(L);
    freezer.links = push_new_table(L);
    freezer.shared = push_new_table(L);
    freezer.first_holders = push_new_table(L);
    freezer.first_keys = push_new_table(L);
    freezer.queue = push_new_table(L);
    return freezer;
}

// Replaces the value's frozen form, on top of the stack, with a link to it.
static void share(Freezer *freezer, int value)
{
    lua_State *L = freezer->L;
    lua_rawseti(L, freezer->shared, ++freezer->shared_count);
    lua_pushfstring(L, LINK_SHARED "%I", freezer->shared_count);
    set_entry(L, freezer->links, value, lua_gettop(L));
}

// If the value has been met before, links its first place too, and pushes the link.
static bool push_repeat(Freezer *freezer, int value)
{
    lua_State *L = freezer->L;
    if (push_entry(L, freezer->first_holders, value) == LUA_TNIL) {
        lua_pop(L, 1);
        return false;
    }
    int holder = lua_gettop(L), key = holder + 1;
    push_entry(L, freezer->first_keys, value);
    push_entry(L, holder, key);
    share(freezer, value);
    set_entry(L, holder, key, key + 1);
    lua_replace(L, holder);
    lua_pop(L, 1);
    return true;
}

// Of a table, which is filled later, or of a Vector2.
static void push_copy(Freezer *freezer, int value, int holder, int key, lua_Integer depth)
{
    lua_State *L = freezer->L;
    bool in_place = holder != NO_HOLDER && depth < DEEPEST_IN_PLACE;
    if (lua_istable(L, value)) {
        lua_newtable(L);
        lua_pushvalue(L, value);
        lua_rawseti(L, freezer->queue, ++freezer->queued);
        lua_pushvalue(L, -1);
        lua_rawseti(L, freezer->queue, ++freezer->queued);
        lua_pushinteger(L, in_place ? depth + 1 : 0);
        lua_rawseti(L, freezer->queue, ++freezer->queued);
    } else {
        push_vector2(L, arg_vector2(L, value));
    }
    if (in_place) {
        set_entry(L, freezer->first_holders, value, holder);
        set_entry(L, freezer->first_keys, value, key);
    } else {
        share(freezer, value);
    }
}

static void push_link_to_other(lua_State *L, int value)
{
    const ActorRef *actor = script_object(L, value, TAG_ACTOR);
    const Matrix *matrix = script_object(L, value, TAG_MATRIX);
    if (actor) {
        lua_pushfstring(L, LINK_GONE "%I %s", (lua_Integer)actor->id, actor->name->text);
    } else if (matrix) {
        char link[256];
        const Affine m = matrix->value;
        snprintf(link, sizeof link, LINK_MATRIX "%.17g %.17g %.17g %.17g %.17g %.17g", m.a, m.b,
                 m.tx, m.c, m.d, m.ty);
        lua_pushstring(L, link);
    } else {
        lua_pushliteral(L, LINK_UNSAVED);
    }
}

// The result is about to become `holder[key]`.
static void push_frozen(Freezer *freezer, int value, int holder, int key, lua_Integer depth)
{
    lua_State *L = freezer->L;
    watchdog_poll(&script_of(L)->watchdog, L);
    int type = lua_type(L, value);
    if (type == LUA_TSTRING && *lua_tostring(L, value) == '@') {
        lua_pushliteral(L, "@");
        lua_pushvalue(L, value);
        lua_concat(L, 2);
        return;
    }
    if (type == LUA_TSTRING || type == LUA_TNUMBER || type == LUA_TBOOLEAN) {
        lua_pushvalue(L, value);
        return;
    }
    if (push_entry(L, freezer->links, value) != LUA_TNIL) return;
    lua_pop(L, 1);
    if (push_repeat(freezer, value)) return;

    const char *name = code_name_of(L, freezer->code_names, value);
    if (name) {
        lua_pushfstring(L, LINK_CODE "%s", name);
        set_entry(L, freezer->links, value, lua_gettop(L));
    } else if (type == LUA_TTABLE || script_object(L, value, TAG_VECTOR2)) {
        push_copy(freezer, value, holder, key, depth);
    } else {
        push_link_to_other(L, value);
    }
}

// The live value lies just above the key.
static void copy_entry(Freezer *freezer, int key, int frozen)
{
    push_frozen(freezer, key, NO_HOLDER, 0, 0);
    set_entry(freezer->L, frozen, key + 2, key + 1);
}

// Such keys get their numbers here, and come back in that order, so it must not hang on addresses.
static void copy_entries_of_objects(Freezer *freezer, int live, int frozen)
{
    lua_State *L = freezer->L;
    lua_Integer count = push_sorted_keys(L, live, 0);
    int keys = lua_gettop(L), key = keys + 1;
    for (lua_Integer i = 1; i <= count; i++, lua_settop(L, keys))
        if (lua_rawgeti(L, keys, i) > LUA_TSTRING && push_entry(L, live, key) != LUA_TNIL)
            copy_entry(freezer, key, frozen);
    lua_pop(L, 1);
}

// Enters the live values under their frozen keys. An entry whose key cannot be saved is left out.
static void copy_entries(Freezer *freezer, int live, int frozen)
{
    lua_State *L = freezer->L;
    int key = lua_gettop(L) + 1;
    bool has_objects = false;
    for (lua_pushnil(L); lua_next(L, live); lua_settop(L, key)) {
        if (lua_type(L, key) > LUA_TSTRING)
            has_objects = true;
        else
            copy_entry(freezer, key, frozen);
    }
    if (has_objects) copy_entries_of_objects(freezer, live, frozen);
    lua_pushnil(L);
    lua_setfield(L, frozen, LINK_UNSAVED);
    if (lua_getmetatable(L, live)) lua_setfield(L, frozen, KEY_METATABLE);
}

// In the order of the keys, so that shared values get the same numbers in every run.
static void fill(Freezer *freezer, int live, int frozen, lua_Integer depth)
{
    lua_State *L = freezer->L;
    copy_entries(freezer, live, frozen);
    lua_Integer count = push_sorted_keys(L, frozen, 0);
    int keys = lua_gettop(L), key = keys + 1, value = keys + 2;
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(L, keys, i);
        push_entry(L, frozen, key);
        push_frozen(freezer, value, frozen, key, depth);
        set_entry(L, frozen, key, value + 1);
        lua_settop(L, keys);
    }
}

void freeze_field(Freezer *freezer, int holder, const char *name)
{
    lua_State *L = freezer->L;
    int value = lua_gettop(L), key = value + 1;
    lua_pushstring(L, name);
    push_frozen(freezer, value, holder, key, 0);
    lua_rawset(L, holder);
    for (lua_Integer taken = 0; taken < freezer->queued; lua_settop(L, value)) {
        for (int part = 0; part < 3; part++)
            lua_rawgeti(L, freezer->queue, ++taken);
        fill(freezer, value + 1, value + 2, lua_tointeger(L, value + 3));
    }
    freezer->queued = 0;
    lua_pop(L, 1);
}
