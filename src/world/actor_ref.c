// Actors and components as scripts hold them, also after they are gone.
#include <string.h>

#include "world/actor.h"
#include "world/game.h"

const ActorRef *arg_actor_ref(lua_State *L, int index)
{
    const ActorRef *ref = script_object(L, index, TAG_ACTOR);
    if (!ref) luaL_typeerror(L, index, "Actor");
    return ref;
}

Actor *arg_actor_or_null(lua_State *L, int index)
{
    if (lua_isnoneornil(L, index)) return NULL;
    return pool_get(&world_of(L)->actors, arg_actor_ref(L, index)->handle);
}

void actor_leave_remains(lua_State *L, const Actor *actor)
{
    int count = 0;
    for (const Component *component = actor->components; component; component = component->next)
        count += !component->removed;
    push_actor(L, actor);
    lua_createtable(L, count * 2, 0);
    lua_Integer place = 0;
    for (const Component *component = actor->components; component; component = component->next) {
        if (component->removed) continue;
        push_component(L, component);
        lua_rawseti(L, -2, ++place);
        lua_pushlightuserdata(L, component->type);
        lua_rawseti(L, -2, ++place);
    }
    lua_setiuservalue(L, -2, 1);
    lua_pop(L, 1);
}

ComponentWalk component_walk_start(lua_State *L, int actor_index)
{
    const Actor *actor = pool_get(&world_of(L)->actors, arg_actor_ref(L, actor_index)->handle);
    return actor ? (ComponentWalk){.next = actor->components}
                 : (ComponentWalk){.actor_index = actor_index};
}

static const Component *next_live(ComponentWalk *walk)
{
    const Component *component = walk->next;
    while (component && component->removed)
        component = component->next;
    walk->next = component ? component->next : NULL;
    return component;
}

// Pushes the next instance among the remains and returns its type, or returns NULL.
static const ComponentType *push_next_remaining(lua_State *L, ComponentWalk *walk)
{
    if (!walk->actor_index) return NULL;
    lua_getiuservalue(L, walk->actor_index, 1);
    lua_rawgeti(L, -1, ++walk->place);
    lua_rawgeti(L, -2, ++walk->place);
    const ComponentType *type = lua_touserdata(L, -1);
    lua_copy(L, -2, -3);
    lua_pop(L, type ? 2 : 3);
    return type;
}

bool component_walk_to_type(lua_State *L, ComponentWalk *walk, const ComponentType *type)
{
    for (const Component *component; (component = next_live(walk));) {
        if (component->type != type) continue;
        push_component(L, component);
        return true;
    }
    for (const ComponentType *found; (found = push_next_remaining(L, walk)); lua_pop(L, 1))
        if (found == type) return true;
    return false;
}

bool component_walk_to_key(lua_State *L, ComponentWalk *walk, const char *key)
{
    for (const Component *component; (component = next_live(walk));) {
        if (strcmp(component->key, key) != 0) continue;
        push_component(L, component);
        return true;
    }
    for (; push_next_remaining(L, walk); lua_pop(L, 1)) {
        bool matches =
            lua_getfield(L, -1, "key") == LUA_TSTRING && !strcmp(lua_tostring(L, -1), key);
        lua_pop(L, 1);
        if (matches) return true;
    }
    return false;
}

void push_gone_actor(lua_State *L, const char *name)
{
    World *world = world_of(L);
    ActorRef *actor = lua_newuserdatauv(L, sizeof *actor, 1);
    *actor = (ActorRef){TAG_ACTOR, .id = world->next_actor_id++, .name = world_name(world, name)};
    lua_rawgeti(L, LUA_REGISTRYINDEX, world->actor_metatable);
    lua_setmetatable(L, -2);
    lua_newtable(L);
    lua_setiuservalue(L, -2, 1);
}
