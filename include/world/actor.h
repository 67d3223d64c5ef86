// Creating and finding actors and components, and how scripts hold them.
#pragma once

#include "world/blueprint.h"

// The userdata that stands for an actor in Lua. There is one for each actor, and it outlives the
// actor: its user value then lists the instance and type of each component that the actor had.
typedef struct {
    ObjectTag tag;
    Handle handle;
    int64_t id;
    const ActorName *name;
} ActorRef;

// Its children follow it in id order, each before the next one's. Components exist at once, and
// start in the next frame.
Actor *actor_create(lua_State *L, const ActorBlueprint *blueprint);
Component *actor_add_component(lua_State *L, Actor *actor, ComponentType *type);
// The blueprint's key is copied.
Component *actor_add_saved_component(lua_State *L, Actor *actor,
                                     const ComponentBlueprint *blueprint);

static inline void push_actor(lua_State *L, const Actor *actor)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, actor->ref);
}

static inline void push_component(lua_State *L, const Component *component)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, component->ref);
}

// Runs no script.
void component_set_enabled(lua_State *L, const Component *component, bool enabled);

// Raises an error unless the argument is an actor, live or gone.
const ActorRef *arg_actor_ref(lua_State *L, int index);
// Likewise, but nil is allowed. NULL for nil, and for an actor that is gone.
Actor *arg_actor_or_null(lua_State *L, int index);

// The component whose instance is at `index`. NULL for any other value, and once it is gone.
Component *to_component(lua_State *L, int index);

// Walks the components of the actor at a stack index, live or gone, by key, leaving out those that
// were removed.
typedef struct {
    const Component *next; // Of a live actor.
    int actor_index;       // Of one that is gone, else 0.
    lua_Integer place;
} ComponentWalk;

ComponentWalk component_walk_start(lua_State *L, int actor_index);
// Each pushes the instance of the next component that matches, or returns false.
bool component_walk_to_type(lua_State *L, ComponentWalk *walk, const ComponentType *type);
bool component_walk_to_key(lua_State *L, ComponentWalk *walk, const char *key);

// Leaves the actor's components with its userdata, before the actor is unlinked.
void actor_leave_remains(lua_State *L, const Actor *actor);

// Pushes an actor that has been destroyed, and has no components.
void push_gone_actor(lua_State *L, const char *name);
