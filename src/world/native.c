#include "world/native.h"

#include <string.h>

#include "property.h"
#include "script/values.h"

static const Property ENABLED = {
    .name = "enabled", .kind = PROPERTY_BOOL, .offset = offsetof(Native, enabled), .initial = 1};

void *to_native(lua_State *L, int index, const NativeType *type)
{
    Native *native = script_object(L, index, TAG_NATIVE_COMPONENT);
    return native && native->type == type ? native : NULL;
}

void *arg_native(lua_State *L, int index, const NativeType *type)
{
    void *native = to_native(L, index, type);
    if (!native) luaL_typeerror(L, index, type->name);
    return native;
}

void *actor_native(const Actor *actor, const NativeType *type)
{
    for (const Component *component = actor->components; component; component = component->next)
        if (component->type->native == type && !component->removed) return component->instance;
    return NULL;
}

Native *native_push_instance(lua_State *L, const NativeType *type)
{
    Native *native = memset(lua_newuserdatauv(L, type->size, 1), 0, type->size);
    *native = (Native){.tag = TAG_NATIVE_COMPONENT, .enabled = true, .type = type};
    for (const Property *property = type->properties; property->name; property++)
        property_reset(native, property);
    return native;
}

void native_release(const Component *component)
{
    const NativeType *type = component->type->native;
    if (!type) return;
    Native *native = component->instance;
    if (type->release) type->release(native);
    native->component = NULL;
}

const Property *native_property(const NativeType *type, const char *name)
{
    for (const Property *property = type->properties; property->name; property++)
        if (property->name[0] == name[0] && strcmp(property->name, name) == 0) return property;
    for (const PropertyAlias *alias = type->aliases; alias && alias->name; alias++)
        if (strcmp(alias->name, name) == 0) return native_property(type, alias->property);
    return strcmp(name, ENABLED.name) == 0 ? &ENABLED : NULL;
}

static bool try_layer(lua_State *L, Native *trial, const PropertyLayer *layer, Error *error)
{
    const NativeType *type = trial->type;
    bool ok = !type->find_conflict || !layer->under || try_layer(L, trial, layer->under, error);
    JSON_EACH (member, layer->object) {
        const Property *property = native_property(type, member->string);
        if (!ok || !property || cJSON_IsNull(member)) continue;
        push_json(L, layer->file, member);
        ok = property_set(L, trial, property, lua_gettop(L), error) ||
             json_locate(layer->file, member, error);
        lua_pop(L, 1);
    }
    return ok;
}

bool native_check_layer(lua_State *L, const NativeType *type, const PropertyLayer *layer,
                        Error *error)
{
    Native *trial = native_push_instance(L, type);
    bool ok = try_layer(L, trial, layer, error);
    const char *conflict = ok && type->find_conflict ? type->find_conflict(L, trial, error) : NULL;
    const cJSON *member = conflict ? json_member(layer->object, conflict) : NULL;
    if (conflict) ok = json_locate(layer->file, member ? member : layer->object, error);
    if (type->release) type->release(trial);
    lua_pop(L, 1);
    return ok;
}

bool native_try_property(lua_State *L, const NativeType *type, const Property *property,
                         Error *error)
{
    Native *trial = native_push_instance(L, type);
    bool ok = property_set(L, trial, property, lua_gettop(L) - 1, error);
    if (type->release) type->release(trial);
    lua_pop(L, 2);
    return ok;
}

bool native_take_property(lua_State *L, Native *native, const char *name)
{
    const Property *property = native_property(native->type, name);
    if (!property) return false;
    Error error;
    if (!property_set(L, native, property, lua_gettop(L), &error)) script_raise(L, &error);
    lua_pop(L, 1);
    return true;
}

// Upvalue 1 of both metamethods maps names to methods, and to properties as light userdata.
static int get_field(lua_State *L)
{
    lua_pushvalue(L, 2);
    int kind = lua_rawget(L, lua_upvalueindex(1));
    if (kind == LUA_TLIGHTUSERDATA) {
        property_push(L, lua_touserdata(L, 1), lua_touserdata(L, -1));
    } else if (kind == LUA_TNIL) {
        lua_getiuservalue(L, 1, NATIVE_FIELDS);
        lua_pushvalue(L, 2);
        lua_rawget(L, -2);
    }
    return 1;
}

static int set_field(lua_State *L)
{
    lua_pushvalue(L, 2);
    if (lua_rawget(L, lua_upvalueindex(1)) != LUA_TLIGHTUSERDATA) {
        lua_getiuservalue(L, 1, NATIVE_FIELDS);
        lua_pushvalue(L, 2);
        lua_pushvalue(L, 3);
        lua_rawset(L, -3);
        return 0;
    }
    Native *native = lua_touserdata(L, 1);
    const Property *property = lua_touserdata(L, -1);
    if (!native->component) return 0; // It keeps its last state.
    if (property->set || property->changed) script_forbid_in_finalizer(L);
    Error error;
    if (!property_set(L, native, property, 3, &error)) script_raise(L, &error);
    if (property->changed) property->changed(L, native);
    return 0;
}

static void add_member(lua_State *L, const Property *property)
{
    lua_pushlightuserdata(L, (void *)property);
    lua_setfield(L, -2, property->name);
}

void native_push_metatable(lua_State *L, const NativeType *type)
{
    script_push_sealed_metatable(L, type->name);
    lua_newtable(L);
    if (type->methods) luaL_setfuncs(L, type->methods, 0);
    add_member(L, &ENABLED);
    for (const Property *property = type->properties; property->name; property++)
        add_member(L, property);
    for (const PropertyAlias *alias = type->aliases; alias && alias->name; alias++) {
        lua_getfield(L, -1, alias->property);
        lua_setfield(L, -2, alias->name);
    }
    luaL_setfuncs(L, (const luaL_Reg[]){{"__index", get_field}, {"__newindex", set_field}, {0}}, 1);
}
