#include "world/actor.h"

#include <inttypes.h>
#include <string.h>

#include "base/limits.h"
#include "instances.h"
#include "saved_properties.h"
#include "script/values.h"
#include "world/game.h"
#include "world/hierarchy.h"
#include "world/native.h"

enum { INJECTED_FIELDS = 4 }; // key, actor, enabled and type.

static void apply_properties(lua_State *L, const PropertyLayer *layer, Native *native)
{
    if (!layer) return;
    apply_properties(L, layer->under, native);
    JSON_EACH (member, layer->object) {
        if (!blueprint_is_property(member)) continue;
        if (cJSON_IsString(member) && strcmp(member->string, "enabled") == 0)
            lua_pushboolean(L, string_equal_folded(member->valuestring, "true"));
        else
            push_json(L, layer->file, member);
        if (!native || !native_take_property(L, native, member->string))
            lua_setfield(L, -2, member->string);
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
        lua_setfield(L, -2, "enabled");
    }
    lua_pushstring(L, blueprint->key);
    lua_setfield(L, -2, "key");
    push_actor(L, actor);
    lua_setfield(L, -2, "actor");
    if (!type->defines_type) {
        lua_pushstring(L, type->name);
        lua_setfield(L, -2, "type");
    }
    apply_properties(L, blueprint->properties, native);
    Error error;
    if (native && blueprint->saved_properties &&
        !properties_take_saved(L, native, blueprint->saved_properties, &error))
        report(&error); // A file has gone since the check.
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
        .ticks = native ? 0 : blueprint->ticks,
        .serial = ++world->next_component_serial,
        .type = type,
        .actor = actor,
        .next = *link,
        .key = blueprint->key,
        .instance = instance,
        .handle = handle,
    };
    *link = component;
    if (native) native->component = component;
    instances_add(world, component);
    actor_disturb(world, actor);
    ARRAY_PUSH(world->waiting, component);
    if (native && type->native->attach) type->native->attach(L, native);
    return component;
}

static Actor *create_under(lua_State *L, const ActorBlueprint *blueprint, Actor *parent)
{
    World *world = world_of(L);
    int limit = game_of(L)->limits->actors;
    if (world->actors.live_count + blueprint->descendant_count >= (size_t)limit)
        luaL_error(L, "too many actors (the limit is %d)" LIMIT_ADVICE(actors), limit);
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

    if (parent) hierarchy_set_parent(world, actor, parent, false);

    Component **end = &actor->components;
    for (size_t i = 0; i < blueprint->component_count; i++)
        end = &create_component(L, actor, &blueprint->components[i], end)->next;
    for (size_t i = 0; i < blueprint->child_count; i++)
        create_under(L, &blueprint->children[i], actor);
    return actor;
}

Actor *actor_create(lua_State *L, const ActorBlueprint *blueprint)
{
    return create_under(L, blueprint, NULL);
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

Component *actor_add_saved_component(lua_State *L, Actor *actor,
                                     const ComponentBlueprint *blueprint)
{
    Component *component = create_component(L, actor, blueprint, &actor->components);
    size_t size = strlen(blueprint->key) + 1;
    bool was_added = blueprint->key[0] == 'r' && size <= sizeof component->added_key;
    component->key = was_added ? memcpy(component->added_key, blueprint->key, size)
                               : world_key(world_of(L), blueprint->key);
    return component;
}

void component_set_enabled(lua_State *L, const Component *component, bool enabled)
{
    if (component->type->native) {
        ((Native *)component->instance)->enabled = enabled;
        return;
    }
    push_component(L, component);
    lua_pushliteral(L, "enabled");
    lua_pushboolean(L, enabled);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}
