#include "world/actor.h"

#include <inttypes.h>
#include <string.h>

#include "base/limits.h"
#include "script/values.h"
#include "world/game.h"
#include "world/native.h"

enum { INJECTED_FIELDS = 4 }; // key, actor, enabled and type.

// Pops a value into a field of the table below it, which has no metatable yet.
static void set_field(lua_State *L, const char *name)
{
    lua_setfield(L, -2, name);
}

static void apply_properties(lua_State *L, const PropertyLayer *layer, Native *native)
{
    if (!layer) return;
    apply_properties(L, layer->under, native);
    JSON_EACH (member, layer->object) {
        if (!blueprint_is_property(member)) continue;
        push_json(L, layer->file, member);
        if (!native || !native_take_property(L, native, member->string))
            set_field(L, member->string);
    }
}

// The first link of the actor's list at which `key` can go.
static Component **place_for(Component **link, const char *key)
{
    while (*link && strcmp((*link)->key, key) <= 0)
        link = &(*link)->next;
    return link;
}

// `search_from` is a link of the actor's list that is not past the new component's place.
static Component *create_component(lua_State *L, Actor *actor, const ComponentBlueprint *blueprint,
                                   Component **search_from)
{
    // Lua's side comes first: if it runs out of memory, the world has not been touched.
    World *world = world_of(L);
    ComponentType *type = blueprint->type;
    Native *native = type->native ? native_push_instance(L, type->native) : NULL;
    lua_createtable(L, 0, INJECTED_FIELDS + (native ? 0 : blueprint->property_count + 1));
    if (!native) {
        lua_pushboolean(L, true);
        set_field(L, "enabled");
    }
    lua_pushstring(L, blueprint->key);
    set_field(L, "key");
    push_actor(L, actor);
    set_field(L, "actor");
    if (!type->defines_type) {
        lua_pushstring(L, type->name);
        set_field(L, "type");
    }
    apply_properties(L, blueprint->properties, native);
    if (native) lua_setiuservalue(L, -2, NATIVE_FIELDS);
    lua_rawgeti(L, LUA_REGISTRYINDEX, type->metatable);
    lua_setmetatable(L, -2);
    void *instance = (void *)lua_topointer(L, -1);
    int ref = luaL_ref(L, LUA_REGISTRYINDEX);

    Handle handle;
    Component *component = pool_add(&world->components, &handle);
    Component **link = place_for(search_from, blueprint->key);
    *component = (Component){
        .ref = ref,
        .type = type,
        .actor = actor,
        .next = *link,
        .key = blueprint->key,
        .instance = instance,
        .handle = handle,
    };
    *link = component;
    if (native) native->component = component;
    map_put_id(&world->by_instance, (uintptr_t)instance, component);
    ARRAY_PUSH(world->waiting, component);
    return component;
}

Actor *actor_create(lua_State *L, const ActorBlueprint *blueprint)
{
    World *world = world_of(L);
    if (world->actors.live_count >= LIMIT_ACTORS)
        luaL_error(L, "too many actors (the limit is %d)", LIMIT_ACTORS);
    ActorRef *userdata = lua_newuserdatauv(L, sizeof *userdata, 1);
    lua_rawgeti(L, LUA_REGISTRYINDEX, world->actor_metatable);
    lua_setmetatable(L, -2);
    int ref = luaL_ref(L, LUA_REGISTRYINDEX);

    Handle handle;
    Actor *actor = pool_add(&world->actors, &handle);
    *actor = (Actor){
        .handle = handle, .id = world->next_actor_id++, .name = blueprint->name, .ref = ref};
    *userdata = (ActorRef){TAG_ACTOR, handle, actor->id, actor->name};
    list_append(&world->actor_order, &actor->in_world);
    list_append(&actor->name->actors, &actor->in_name);

    Component **end = &actor->components;
    for (size_t i = 0; i < blueprint->component_count; i++)
        end = &create_component(L, actor, &blueprint->components[i], end)->next;
    return actor;
}

Component *actor_add_component(lua_State *L, Actor *actor, ComponentType *type)
{
    char key[sizeof((Component *)0)->added_key];
    snprintf(key, sizeof key, "r%" PRId64, world_of(L)->next_added_key++);
    ComponentBlueprint blueprint = {.key = key, .type = type};
    Component *component = create_component(L, actor, &blueprint, &actor->components);
    component->key = memcpy(component->added_key, key, sizeof key);
    return component;
}
