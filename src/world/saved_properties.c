#include "saved_properties.h"

#include <string.h>

#include "frozen.h"
#include "property.h"
#include "script/values.h"

enum { DEEPEST_COMPARED = 3 };

static bool are_alike(lua_State *L, int a, int b, int depth);

static bool has_all_of(lua_State *L, int table, int other, int depth)
{
    int key = lua_gettop(L) + 1;
    bool has = true;
    for (lua_pushnil(L); has && lua_next(L, other); lua_settop(L, key)) {
        push_entry(L, table, key);
        has = are_alike(L, key + 1, key + 2, depth + 1);
    }
    lua_settop(L, key - 1);
    return has;
}

// Getters make new lists and vectors each time.
static bool are_alike(lua_State *L, int a, int b, int depth)
{
    const Vector2 *u = script_object(L, a, TAG_VECTOR2), *v = script_object(L, b, TAG_VECTOR2);
    if (u && v) return u->value.x == v->value.x && u->value.y == v->value.y;
    if (!lua_istable(L, a) || !lua_istable(L, b) || depth == DEEPEST_COMPARED)
        return lua_rawequal(L, a, b);
    return has_all_of(L, a, b, depth) && has_all_of(L, b, a, depth);
}

static bool is_writable(const Property *property)
{
    return property->kind != PROPERTY_CUSTOM || property->set;
}

// Whether it can be written, and is not one that has an effect only once it has been.
static bool is_setting(const Native *native, const Property *property)
{
    return is_writable(property) &&
           (!property->given_flag || *((const bool *)native + property->given_flag));
}

// Whether writing the value on top of the stack would make a difference.
static bool lacks_top(lua_State *L, const Native *native, const Property *property)
{
    luaL_checkstack(L, LUA_MINSTACK, property->name);
    property_push(L, native, property);
    bool alike = are_alike(L, lua_gettop(L) - 1, lua_gettop(L), 0);
    lua_pop(L, 1);
    return !alike || !is_setting(native, property);
}

static void pop_trial(lua_State *L, Native *trial)
{
    if (trial->type->release) trial->type->release(trial);
    lua_pop(L, 1);
}

void properties_push_saved(lua_State *L, const Native *native)
{
    int saved = push_new_table(L);
    Native *trial = native_push_instance(L, native->type);
    for (const Property *property = native->type->properties; property->name; property++) {
        if (!is_setting(native, property)) continue;
        if (property->saved_as_state && property->saved_as_state(native)) continue;
        Error refusal;
        property_push(L, native, property);
        if (lacks_top(L, trial, property) &&
            property_set(L, trial, property, lua_gettop(L), &refusal))
            lua_setfield(L, saved, property->name);
        else
            lua_pop(L, 1);
    }
    pop_trial(L, trial);
}

static bool check_names(lua_State *L, const NativeType *type, int saved, Error *error)
{
    for (lua_pushnil(L); lua_next(L, saved); lua_pop(L, 1)) {
        const char *name = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "";
        const Property *property = type->properties;
        while (property->name && strcmp(property->name, name) != 0)
            property++;
        if (property->name && is_writable(property)) continue;
        error_set(error, "%s has no property '%.60s' that can be set", type->name, name);
        lua_pop(L, 2);
        return false;
    }
    return true;
}

bool properties_take_saved(lua_State *L, Native *native, int saved, Error *error)
{
    bool ok = check_names(L, native->type, saved, error);
    for (const Property *property = native->type->properties; ok && property->name; property++) {
        lua_pushstring(L, property->name);
        ok = lua_rawget(L, saved) == LUA_TNIL ||
             property_set(L, native, property, lua_gettop(L), error);
        lua_pop(L, 1);
    }
    return ok;
}

void properties_match_saved(lua_State *L, Native *native, int saved)
{
    Error refusal;
    int settings = push_new_table(L); // Each property, then its value.
    lua_Integer count = 0;
    Native *wanted = native_push_instance(L, native->type);
    properties_take_saved(L, wanted, saved, &refusal);
    for (const Property *property = native->type->properties; property->name; property++) {
        if (!is_setting(wanted, property)) continue;
        lua_pushlightuserdata(L, (void *)property);
        lua_rawseti(L, settings, ++count);
        property_push(L, wanted, property);
        lua_rawseti(L, settings, ++count);
    }
    pop_trial(L, wanted); // Before `changed`, which may raise.

    // Compared one by one, since writing one property may reset a later one.
    for (lua_Integer taken = 0; taken < count; lua_settop(L, settings)) {
        lua_rawgeti(L, settings, ++taken);
        const Property *property = lua_touserdata(L, -1);
        lua_rawgeti(L, settings, ++taken);
        if (lacks_top(L, native, property) &&
            property_set(L, native, property, lua_gettop(L), &refusal) && property->changed)
            property->changed(L, native);
    }
    lua_pop(L, 1);
}
