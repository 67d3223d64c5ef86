// An actor that outlives scenes may be alive when a level that has it is restored. Globals and
// subscriptions know that one, so it takes on the saved state in place of a new actor.
#include <string.h>

#include "level.h"
#include "world/actor.h"
#include "world/removal.h"

// Marks an Actor or Component as paired with a record. Addresses do not clash with records as keys.
static void claim(const LevelReader *reader, void *survivor, bool kept)
{
    level_set_built(reader, survivor, kept);
    lua_pushboolean(reader->L, true);
    lua_rawsetp(reader->L, reader->kept, survivor);
}

static bool is_claimed(const LevelReader *reader, const void *survivor)
{
    bool claimed = lua_rawgetp(reader->L, reader->kept, survivor) != LUA_TNIL;
    lua_pop(reader->L, 1);
    return claimed;
}

static bool was_persistent(const LevelReader *reader, lua_Integer place)
{
    lua_rawgeti(reader->L, reader->actors, place);
    bool persistent = state_flag(reader->L, -1, "persistent");
    lua_pop(reader->L, 1);
    return persistent;
}

// The oldest of that name that is free, and persistent or else a child of `parent`.
static Actor *find_survivor(const LevelReader *reader, const Actor *parent)
{
    World *world = world_of(reader->L);
    const ActorName *name = world_name(world, state_string(reader->L, reader->record, "name"));
    for (Link *link = name->actors.first; link; link = link->next) {
        Actor *actor = LIST_ITEM(link, Actor, in_name);
        bool fits = parent ? actor->parent == parent && !actor->persistent : actor->persistent;
        if (fits && !is_claimed(reader, actor)) return actor;
    }
    return NULL;
}

static void claim_persistent(LevelReader *reader)
{
    Actor *actor = was_persistent(reader, reader->actor_place) ? find_survivor(reader, NULL) : NULL;
    if (actor) claim(reader, actor, true);
}

// A parent may come after its child in the list, so the way up is noted first, and paired downward.
static void claim_descendants(LevelReader *reader)
{
    lua_State *L = reader->L;
    int tried = push_new_table(L), lineage = push_new_table(L);
    for (lua_Integer first = 1; first <= reader->actor_count; first++) {
        lua_Integer count = 0;
        for (lua_Integer place = first;
             place && !was_persistent(reader, place) && lua_rawgeti(L, tried, place) == LUA_TNIL;
             place = level_parent_of(reader, place), lua_settop(L, lineage)) {
            lua_pushboolean(L, true);
            lua_rawseti(L, tried, place);
            lua_pushinteger(L, place);
            lua_rawseti(L, lineage, ++count);
        }
        for (lua_settop(L, lineage); count > 0; lua_settop(L, lineage)) {
            lua_rawgeti(L, lineage, count--);
            lua_Integer place = lua_tointeger(L, -1);
            const Actor *parent = level_actor_at(reader, level_parent_of(reader, place));
            lua_rawgeti(L, reader->actors, place);
            reader->record = lua_gettop(L);
            Actor *actor = parent ? find_survivor(reader, parent) : NULL;
            if (actor) claim(reader, actor, true);
        }
    }
    lua_pop(L, 2);
}

static void claim_component(const LevelReader *reader, bool by_key)
{
    if (level_built(reader, reader->record)) return;
    const Actor *actor = level_built(reader, reader->actor_record);
    const ComponentType *type = level_component_type(reader);
    const char *key = state_string(reader->L, reader->record, "key");
    for (Component *component = actor->components; component; component = component->next) {
        bool fits =
            by_key ? strcmp(component->key, key) == 0 : component->key == component->added_key;
        if (!fits || component->type != type || component->doomed || is_claimed(reader, component))
            continue;
        claim(reader, component, component->started); // Or its OnStart would come too late.
        return;
    }
}

static void claim_component_by_key(LevelReader *reader)
{
    claim_component(reader, true);
}

// The keys that AddComponent makes up differ from run to run.
static void claim_added_component(LevelReader *reader)
{
    claim_component(reader, false);
}

static void claim_components(LevelReader *reader)
{
    const Actor *actor = level_built(reader, reader->record);
    if (!actor) return;
    level_each_component_of_actor(reader, claim_component_by_key);
    level_each_component_of_actor(reader, claim_added_component);
    for (Component *component = actor->components; component; component = component->next)
        if (!is_claimed(reader, component)) component_remove(reader->L, component);
}

// Persistent actors under one that goes stay, as they do in any change of scene.
static void drop_new_children(LevelReader *reader)
{
    const Actor *actor = level_built(reader, reader->record);
    for (Link *link = actor ? actor->children.first : NULL; link; link = link->next) {
        Actor *child = LIST_ITEM(link, Actor, in_parent);
        if (!child->persistent && !is_claimed(reader, child))
            actor_destroy_but_persistent(reader->L, child);
    }
}

void level_claim_survivors(LevelReader *reader)
{
    if (!world_of(reader->L)->actor_order.first) return;
    level_each_actor(reader, claim_persistent);
    claim_descendants(reader);
    level_each_actor(reader, claim_components);
    level_each_actor(reader, drop_new_children);
}
