#include "instances.h"

#include "world/actor.h"
#include "world/game.h"
#include "world/native.h"

enum { LONGEST_WALK = 16 };

void instances_add(World *world, Component *component)
{
    list_append(&world->unmapped, &component->in_unmapped);
}

void instances_remove(World *world, Component *component)
{
    if (component->mapped)
        map_remove_id(&world->by_instance, (uintptr_t)component->instance);
    else
        list_remove(&world->unmapped, &component->in_unmapped);
}

static Component *find_through_actor(lua_State *L, int table)
{
    lua_pushliteral(L, "actor");
    lua_rawget(L, table);
    const ActorRef *ref = script_object(L, -1, TAG_ACTOR);
    const Actor *actor = ref ? pool_get(&world_of(L)->actors, ref->handle) : NULL;
    lua_pop(L, 1);
    const void *instance = lua_topointer(L, table);
    Component *component = actor ? actor->components : NULL;
    for (int steps = 0; component && steps < LONGEST_WALK; component = component->next, steps++)
        if (component->instance == instance && !component->gone) return component;
    return NULL;
}

Component *to_component(lua_State *L, int index)
{
    if (!lua_istable(L, index)) {
        const Native *native = script_object(L, index, TAG_NATIVE_COMPONENT);
        return native ? native->component : NULL;
    }
    Component *found = find_through_actor(L, lua_absindex(L, index));
    if (found) return found;

    World *world = world_of(L);
    while (world->unmapped.first) {
        Component *component = LIST_ITEM(world->unmapped.first, Component, in_unmapped);
        list_remove(&world->unmapped, &component->in_unmapped);
        map_put_id(&world->by_instance, (uintptr_t)component->instance, component);
        component->mapped = true;
    }
    return map_get_id(&world->by_instance, (uintptr_t)lua_topointer(L, index));
}
