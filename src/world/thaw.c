// Beside each frozen value goes a stand-in: what lies in the same place in the live tables. It is
// only read, and supplies what could not be saved.
#include <string.h>

#include "code_names.h"
#include "frozen.h"
#include "script/key_order.h"
#include "world/actor.h"
#include "world/game.h"
#include "world/saved_state.h"

Thawer thawer_push(lua_State *L, int shared)
{
    luaL_checkstack(L, 3 * LUA_MINSTACK, "restoring a level");
    Thawer thawer = {.L = L, .shared = shared};
    thawer.objects = push_new_table(L);
    thawer.made = push_new_table(L);
    thawer.filled = push_new_table(L);
    thawer.queue = push_new_table(L);
    thawer.missing_names = push_new_table(L);
    return thawer;
}

void thawer_start_round(Thawer *thawer)
{
    lua_newtable(thawer->L);
    lua_replace(thawer->L, thawer->filled);
    lua_newtable(thawer->L);
    lua_replace(thawer->L, thawer->missing_names);
}

// Pushes what has been made for the frozen value, if anything has.
static bool push_made(const Thawer *thawer, int frozen)
{
    if (push_entry(thawer->L, thawer->made, frozen) != LUA_TNIL) return true;
    lua_pop(thawer->L, 1);
    return false;
}

// Of a table, which is filled later, or of a Vector2.
static void push_copy(Thawer *thawer, int frozen, int stand_in)
{
    lua_State *L = thawer->L;
    const Vector2 *vector = script_object(L, frozen, TAG_VECTOR2);
    if (!push_made(thawer, frozen)) {
        if (vector)
            push_vector2(L, vector->value);
        else
            lua_newtable(L);
        set_entry(L, thawer->made, frozen, lua_gettop(L));
    }
    if (vector) {
        ((Vector2 *)lua_touserdata(L, -1))->value = vector->value;
        return;
    }
    if (push_entry(L, thawer->filled, frozen) == LUA_TNIL) {
        set_entry(L, thawer->filled, frozen, frozen);
        lua_pushvalue(L, frozen);
        lua_rawseti(L, thawer->queue, ++thawer->queued);
        lua_pushvalue(L, stand_in);
        lua_rawseti(L, thawer->queue, ++thawer->queued);
    }
    lua_pop(L, 1);
}

static bool push_shared(Thawer *thawer, const char *number, int stand_in)
{
    lua_State *L = thawer->L;
    int64_t place;
    if (!string_to_integer(number, &place)) return false;
    int type = lua_rawgeti(L, thawer->shared, place);
    if (type != LUA_TTABLE && type != LUA_TUSERDATA) return false;
    push_copy(thawer, lua_gettop(L), stand_in);
    lua_remove(L, -2);
    return true;
}

static bool push_saved_matrix(lua_State *L, const char *numbers)
{
    double parts[6];
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        char *end;
        parts[i] = strtod(numbers, &end);
        if (end == numbers) return false;
        numbers = end;
    }
    push_matrix(L, (Affine){parts[0], parts[1], parts[2], parts[3], parts[4], parts[5]});
    return !*numbers;
}

static void push_code(const Thawer *thawer, const char *name, int stand_in)
{
    lua_State *L = thawer->L;
    if (code_push_named(L, name)) return;
    if (lua_isnil(L, stand_in)) {
        lua_pushboolean(L, true);
        lua_setfield(L, thawer->missing_names, name);
    }
    lua_pushvalue(L, stand_in);
}

// What follows the prefix, or NULL.
static const char *after(const char *link, const char *prefix)
{
    return string_starts_with(link, prefix) ? link + strlen(prefix) : NULL;
}

static bool push_linked(Thawer *thawer, int frozen, int stand_in)
{
    lua_State *L = thawer->L;
    const char *link = lua_tostring(L, frozen), *rest;
    if ((rest = after(link, LINK_SHARED))) return push_shared(thawer, rest, stand_in);
    if ((rest = after(link, LINK_MATRIX))) return push_saved_matrix(L, rest);
    if (link[1] == '@') {
        lua_pushlstring(L, link + 1, lua_rawlen(L, frozen) - 1);
    } else if (strcmp(link, LINK_UNSAVED) == 0) {
        lua_pushvalue(L, stand_in);
    } else if ((rest = after(link, LINK_CODE))) {
        push_code(thawer, rest, stand_in);
    } else if ((rest = after(link, LINK_GONE)) && (rest = strchr(rest, ' '))) {
        if (!push_made(thawer, frozen)) push_gone_actor(L, rest + 1);
        set_entry(L, thawer->made, frozen, lua_gettop(L));
    } else {
        return push_entry(L, thawer->objects, frozen) != LUA_TNIL || !thawer->checking;
    }
    return true;
}

// Replaces the top two values, a frozen one and its stand-in, with the thawed one.
static void thaw_top(Thawer *thawer)
{
    lua_State *L = thawer->L;
    int stand_in = lua_gettop(L), frozen = stand_in - 1, type = lua_type(L, frozen);
    if (type == LUA_TTABLE || type == LUA_TUSERDATA)
        push_copy(thawer, frozen, stand_in);
    else if (type != LUA_TSTRING || *lua_tostring(L, frozen) != '@')
        lua_pushvalue(L, frozen);
    else if (!push_linked(thawer, frozen, stand_in))
        luaL_error(L, "\"%s\" stands for nothing in this save", lua_tostring(L, frozen));
    lua_replace(L, frozen);
    lua_settop(L, frozen);
}

// In the order of the keys, so that a shared table gets the same stand-in in every run.
static void thaw_entries(Thawer *thawer, int frozen, int stand_in, int into)
{
    lua_State *L = thawer->L;
    lua_Integer count = push_sorted_keys(L, frozen, 0);
    int keys = lua_gettop(L), frozen_key = keys + 1, key = keys + 2;
    for (lua_Integer i = 1; i <= count; i++, lua_settop(L, keys)) {
        if (lua_rawgeti(L, keys, i) == LUA_TSTRING && !strcmp(lua_tostring(L, -1), KEY_METATABLE))
            continue;
        lua_pushvalue(L, frozen_key);
        lua_pushnil(L);
        thaw_top(thawer);
        if (lua_isnil(L, key)) continue;
        push_entry(L, frozen, frozen_key);
        if (lua_istable(L, stand_in))
            push_entry(L, stand_in, key);
        else
            lua_pushnil(L);
        thaw_top(thawer);
        lua_rawset(L, into);
    }
    lua_pop(L, 1);
}

static void replace_entries(lua_State *L, int target, int source)
{
    int key = lua_gettop(L) + 1, value = key + 1;
    for (lua_pushnil(L); lua_next(L, target); lua_settop(L, key))
        if (push_entry(L, source, key) == LUA_TNIL) set_entry(L, target, key, value + 1);
    for (lua_pushnil(L); lua_next(L, source); lua_settop(L, key))
        set_entry(L, target, key, value);
}

// Pushes the metatable, or nil.
static void fill(Thawer *thawer, int frozen, int target, int stand_in)
{
    lua_State *L = thawer->L;
    int entries = push_new_table(L); // The target may be its own stand-in.
    thaw_entries(thawer, frozen, stand_in, entries);
    replace_entries(L, target, entries);
    lua_pop(L, 1);

    lua_getfield(L, frozen, KEY_METATABLE);
    if (!lua_istable(L, stand_in) || !lua_getmetatable(L, stand_in)) lua_pushnil(L);
    thaw_top(thawer);
    if (lua_istable(L, -1)) return;
    lua_pop(L, 1);
    lua_pushnil(L);
}

void thaw_into(Thawer *thawer, int frozen, int target)
{
    lua_State *L = thawer->L;
    fill(thawer, frozen, target, target);
    int top = lua_gettop(L);
    for (lua_Integer taken = 0; taken < thawer->queued; lua_settop(L, top)) {
        lua_rawgeti(L, thawer->queue, ++taken);
        lua_rawgeti(L, thawer->queue, ++taken);
        push_entry(L, thawer->made, top + 1);
        fill(thawer, top + 1, top + 3, top + 2);
        // What is only checked must not get a finalizer.
        if (!thawer->checking) lua_setmetatable(L, top + 3);
    }
    thawer->queued = 0;
}

int thaw_push_field(Thawer *thawer, int holder, const char *name)
{
    lua_State *L = thawer->L;
    int target = push_new_table(L);
    if (state_has(L, holder, name)) thaw_into(thawer, state_push_table(L, holder, name), target);
    lua_settop(L, target);
    return target;
}
