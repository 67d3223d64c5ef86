#include "world/removal.h"

#include "instances.h"
#include "roster.h"
#include "world/actor.h"
#include "world/callbacks.h"
#include "world/events.h"
#include "world/game.h"
#include "world/hierarchy.h"
#include "world/naps.h"
#include "world/native.h"
#include "world/scheduler.h"

// OnDestroy may create something and destroy it, whose OnDestroy does the same. After this many
// such generations the rest waits for the next frame, so that the frame ends.
enum { GENERATIONS_PER_FRAME = 8 };

void component_doom(lua_State *L, Component *component)
{
    component->doomed = true;
    component_set_enabled(L, component, false);
}

static void destroy_one(lua_State *L, Actor *actor)
{
    actor->destroyed = true;
    list_remove(&actor->name->actors, &actor->in_name);
    ARRAY_PUSH(world_of(L)->destroyed, actor);
    for (Component *component = actor->components; component; component = component->next)
        component_doom(L, component);
}

void actor_destroy(lua_State *L, Actor *actor)
{
    bool descend = true;
    for (Actor *next = actor; next; next = hierarchy_next(actor, next, descend)) {
        descend = !next->destroyed;
        if (descend) destroy_one(L, next);
    }
}

void component_remove(lua_State *L, Component *component)
{
    if (component->removed) return;
    component->removed = true;
    // The actor's own removal may be under way, and then it has the component in hand already.
    if (!component->actor->destroyed) ARRAY_PUSH(world_of(L)->removed, component);
    component_doom(L, component);
}

// Moves what has been marked to the `dying` lists: removed components first, then actors.
static void gather(World *world)
{
    ComponentList emptied = world->dying;
    world->dying = world->removed;
    world->removed = emptied;
    ARRAY_SORT(world->dying, compare_components);
    for (size_t i = 0; i < world->dying.count; i++)
        world->dying.items[i]->dying = true;

    ARRAY_SORT(world->destroyed, compare_actors);
    for (size_t i = 0; i < world->destroyed.count; i++) {
        Actor *actor = world->destroyed.items[i];
        ARRAY_PUSH(world->dying_actors, actor);
        for (Component *component = actor->components; component; component = component->next) {
            if (component->dying) continue;
            component->dying = true;
            ARRAY_PUSH(world->dying, component);
        }
    }
    world->destroyed.count = 0;
}

static void retire(lua_State *L, World *world, Component *component)
{
    events_drop_subscriber(L, component);
    naps_cancel(world, component);
    native_release(component);
    instances_remove(world, component);
    luaL_unref(L, LUA_REGISTRYINDEX, component->ref);
    component->doomed = component->gone = true;
    ARRAY_PUSH(world->gone, component);
}

static void unlink_component(lua_State *L, World *world, Component *component)
{
    Component **link = &component->actor->components;
    while (*link != component)
        link = &(*link)->next;
    *link = component->next;
    retire(L, world, component);
}

static void unlink_actor(lua_State *L, World *world, Actor *actor)
{
    actor_leave_remains(L, actor);
    for (Component *component = actor->components; component; component = component->next)
        retire(L, world, component);
    scheduler_drop_actor(L, actor);
    hierarchy_isolate(actor);
    list_remove(&world->actor_order, &actor->in_world);
    luaL_unref(L, LUA_REGISTRYINDEX, actor->ref);
    pool_release(&world->actors, actor->handle);
}

static void unlink_dying(lua_State *L, World *world)
{
    for (size_t i = 0; i < world->dying_actors.count; i++)
        unlink_actor(L, world, world->dying_actors.items[i]);
    for (size_t i = 0; i < world->dying.count; i++)
        if (!world->dying.items[i]->gone) unlink_component(L, world, world->dying.items[i]);
    world->dying.count = world->dying_actors.count = 0;
}

static void drop_gone(ComponentList *list)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (!list->items[i]->gone) list->items[kept++] = list->items[i];
    list->count = kept;
}

// One sweep serves all of a frame's removals, and only over the lists that held any of them.
static void free_gone(World *world)
{
    TickSet enrolled = 0;
    bool unstarted = false;
    for (size_t i = 0; i < world->gone.count; i++) {
        enrolled |= world->gone.items[i]->enrolled;
        world->gone.items[i]->enrolled = 0;
        unstarted |= !world->gone.items[i]->started;
    }
    roster_sweep(world, enrolled);
    if (unstarted) {
        drop_gone(&world->waiting);
        drop_gone(&world->starting);
    }
    for (size_t i = 0; i < world->gone.count; i++)
        pool_release(&world->components, world->gone.items[i]->handle);
    world->gone.count = 0;
}

// Whether a dying component was made after the one with this serial. Serials wrap around.
static bool any_dying_since(const World *world, uint32_t serial)
{
    for (size_t i = 0; i < world->dying.count; i++)
        if (world->dying.items[i]->serial - serial - 1 < world->next_component_serial - serial)
            return true;
    return false;
}

void removals_run(lua_State *L)
{
    World *world = world_of(L);
    uint32_t last_elder = world->next_component_serial;
    for (int generation = 0;
         generation < GENERATIONS_PER_FRAME && (world->removed.count || world->destroyed.count);) {
        gather(world);
        generation += any_dying_since(world, last_elder);
        callbacks_destroy(L, &world->dying, true);
        unlink_dying(L, world);
    }
    free_gone(world);
}

// A persistent actor leaves a parent that is going, and stays where it is.
static void free_persistent_under(World *world, Actor *root)
{
    for (Actor *actor = root, *next; actor; actor = next) {
        bool stays = actor->persistent && !actor->destroyed;
        next = hierarchy_next(root, actor, !stays);
        if (stays) hierarchy_set_parent(world, actor, NULL, true);
    }
}

void actor_destroy_but_persistent(lua_State *L, Actor *actor)
{
    free_persistent_under(world_of(L), actor);
    actor_destroy(L, actor);
}

static void destroy_scene_actors(lua_State *L, World *world)
{
    for (Link *link = world->actor_order.first; link; link = link->next) {
        Actor *actor = LIST_ITEM(link, Actor, in_world);
        if (!actor->parent && !actor->persistent) actor_destroy_but_persistent(L, actor);
    }
}

static void mark_survivors(World *world)
{
    for (Link *link = world->actor_order.first; link; link = link->next) {
        Actor *root = LIST_ITEM(link, Actor, in_world);
        if (root->parent) continue;
        for (Actor *actor = root; actor; actor = hierarchy_next(root, actor, true))
            actor->survives = actor->persistent || (actor->parent && actor->parent->survives);
    }
}

// What the last frame marked late, and does not go with the scene, waits for the removals phase.
static void set_survivors_aside(World *world)
{
    if (!world->removed.count && !world->destroyed.count) return;
    mark_survivors(world);
    size_t kept = 0;
    for (size_t i = 0; i < world->removed.count; i++) {
        Component *component = world->removed.items[i];
        if (component->actor->survives)
            ARRAY_PUSH(world->removed_aside, component->handle);
        else
            world->removed.items[kept++] = component;
    }
    world->removed.count = kept;
    kept = 0;
    for (size_t i = 0; i < world->destroyed.count; i++) {
        Actor *actor = world->destroyed.items[i];
        if (actor->survives)
            ARRAY_PUSH(world->destroyed_aside, actor->handle);
        else
            world->destroyed.items[kept++] = actor;
    }
    world->destroyed.count = kept;
}

// A component has gone meanwhile if an OnDestroy has destroyed its actor.
static void put_survivors_back(World *world)
{
    for (size_t i = 0; i < world->removed_aside.count; i++) {
        Component *component = pool_get(&world->components, world->removed_aside.items[i]);
        if (component) ARRAY_PUSH(world->removed, component);
    }
    for (size_t i = 0; i < world->destroyed_aside.count; i++)
        ARRAY_PUSH(world->destroyed, pool_get(&world->actors, world->destroyed_aside.items[i]));
    world->removed_aside.count = world->destroyed_aside.count = 0;
}

void removals_clear_scene(lua_State *L)
{
    World *world = world_of(L);
    set_survivors_aside(world);
    destroy_scene_actors(L, world);
    removals_run(L);
    // What OnDestroy spawned belongs to the old scene too. It goes with no callback, which could
    // spawn again.
    destroy_scene_actors(L, world);
    gather(world);
    callbacks_destroy(L, &world->dying, false);
    unlink_dying(L, world);
    free_gone(world);
    put_survivors_back(world);
}
