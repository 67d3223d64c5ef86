#include "roster.h"

#include <string.h>

#include "script/library.h"
#include "script/peek.h"
#include "world/actor.h"
#include "world/game.h"

const char *const TICK_NAMES[TICK_COUNT] = {
    [TICK_UPDATE] = "OnUpdate",
    [TICK_LATE_UPDATE] = "OnLateUpdate",
    [TICK_KEY_DOWN] = "OnKeyDown",
    [TICK_KEY_UP] = "OnKeyUp",
    [TICK_MOUSE_DOWN] = "OnMouseDown",
    [TICK_MOUSE_UP] = "OnMouseUp",
    [TICK_TEXT_INPUT] = "OnTextInput",
    [TICK_COLLISION_ENTER] = "OnCollisionEnter",
    [TICK_COLLISION_EXIT] = "OnCollisionExit",
    [TICK_TRIGGER_ENTER] = "OnTriggerEnter",
    [TICK_TRIGGER_EXIT] = "OnTriggerExit",
    [TICK_PACED] = "update_every",
};

void roster_enrol(World *world, Component *component)
{
    if (!component->started || component->doomed) return;
    TickSet missing = (TickSet)((component->type->ticks | component->ticks) & ~component->enrolled);
    if (component->nap) missing &= (TickSet)~NAPPING_TICKS;
    for (int tick = 0; missing >> tick; tick++)
        if (missing & 1 << tick) ARRAY_PUSH(world->rosters[tick].joining, component);
    component->enrolled |= missing;
}

size_t roster_admit(Roster *roster, size_t place)
{
    // From the back, so that the usual newcomers, the newest actors, move nobody.
    ARRAY_SORT(roster->joining, compare_components);
    size_t old = roster->members.count, new = roster->joining.count, moved_to = place;
    roster->members.count += new;
    ARRAY_RESERVE(roster->members, roster->members.count);
    Component **members = roster->members.items, **joining = roster->joining.items;
    while (new > 0) {
        size_t to = old + new - 1;
        if (old > 0 && compare_components(&members[old - 1], &joining[new - 1]) > 0) {
            members[to] = members[--old];
            if (old == place) moved_to = to;
        } else {
            members[to] = joining[--new];
        }
    }
    roster->joining.count = 0;
    return moved_to;
}

static void keep_enrolled(ComponentList *list, int tick)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i]->enrolled & 1 << tick) list->items[kept++] = list->items[i];
    list->count = kept;
}

void roster_sweep(World *world, TickSet ticks)
{
    for (int tick = 0; tick < TICK_COUNT; tick++) {
        if (!(ticks & 1 << tick)) continue;
        keep_enrolled(&world->rosters[tick].members, tick);
        keep_enrolled(&world->rosters[tick].joining, tick);
    }
}

static int set_and_notice(lua_State *L);

static bool may_gain(const ComponentType *type, int ticks)
{
    return !type->native && type->state == TYPE_READY && (ticks & ~type->ticks);
}

// getmetatable(self) gives a script the table that does the watching, and it may rewrite that.
// A type that is no longer watched gains every tick. Returns whether one did.
static bool review_watching(lua_State *L, const World *world)
{
    const int index_name = lua_gettop(L) + 1, newindex_name = index_name + 1;
    lua_pushliteral(L, "__index");
    lua_pushliteral(L, "__newindex");
    bool gained = false;
    for (size_t i = 0; i < world->types.count; i++) {
        ComponentType *type = world->types.items[i];
        if (!may_gain(type, ALL_TICKS)) continue;
        lua_rawgeti(L, LUA_REGISTRYINDEX, type->table);
        lua_rawgeti(L, LUA_REGISTRYINDEX, type->metatable);
        lua_pushvalue(L, index_name);
        lua_rawget(L, -2);
        lua_pushvalue(L, newindex_name);
        lua_rawget(L, -3);
        if (!lua_rawequal(L, -2, -4) || lua_tocfunction(L, -1) != set_and_notice) {
            type->ticks = ALL_TICKS;
            gained = true;
        }
        lua_settop(L, newindex_name);
    }
    lua_pop(L, 2);
    return gained;
}

// Returns whether a type gained the tick. This runs for every type several times a frame.
static bool review_tick(lua_State *L, const World *world, Tick tick)
{
    const int top = lua_gettop(L);
    lua_pushstring(L, TICK_NAMES[tick]);
    lua_pushliteral(L, "__index");
    const PeekedString *name = peek_short_string(L, top + 1);
    const PeekedString *index_name = peek_short_string(L, top + 2);
    bool gained = false;
    for (size_t i = 0; i < world->types.count; i++) {
        ComponentType *type = world->types.items[i];
        if (!may_gain(type, 1 << tick)) continue;
        lua_rawgeti(L, LUA_REGISTRYINDEX, type->table);
        const PeekedValue *field =
            name && index_name ? peek_field(lua_topointer(L, -1), name, index_name) : NULL;
        if (field ? peek_type(field) != LUA_TNIL : may_have_field(L, -1, TICK_NAMES[tick])) {
            type->ticks |= (TickSet)(1 << tick);
            gained = true;
        }
        lua_pop(L, 1);
    }
    lua_settop(L, top);
    return gained;
}

void roster_review_types(lua_State *L, TickSet ticks)
{
    World *world = world_of(L);
    luaL_checkstack(L, 8, "component types");
    // Once a frame is enough for something so rare.
    bool gained = ticks & 1 << TICK_UPDATE && review_watching(L, world);
    for (int tick = 0; tick < TICK_COUNT; tick++)
        if (ticks & 1 << tick) gained |= review_tick(L, world, (Tick)tick);
    for (uint32_t i = 0; gained && i < world->components.slot_count; i++) {
        Component *component = pool_at(&world->components, i);
        if (component) roster_enrol(world, component);
    }
}

Roster *roster_ready(lua_State *L, Tick tick)
{
    Roster *roster = &world_of(L)->rosters[tick];
    roster_review_types(L, (TickSet)(1 << tick));
    roster_admit(roster, 0);
    return roster;
}

TickSet roster_ticks_of_field(const char *name)
{
    for (int tick = 0; tick < TICK_COUNT && (name[0] == 'O' || name[0] == 'u'); tick++)
        if (strcmp(name, TICK_NAMES[tick]) == 0) return (TickSet)(1 << tick);
    return 0;
}

// The table at index 1 may have gained these callbacks. Returns whether it is a component.
static bool notice_on_instance(lua_State *L, TickSet ticks)
{
    World *world = world_of(L);
    Component *component = to_component(L, 1);
    if (!component) return false;
    component->ticks |= ticks;
    roster_enrol(world, component);
    return true;
}

// rawset(table, key, value), and the __newindex of instances and types.
static int set_and_notice(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    luaL_checkany(L, 3);
    lua_settop(L, 3);
    TickSet ticks = lua_type(L, 2) == LUA_TSTRING ? roster_ticks_of_field(lua_tostring(L, 2)) : 0;
    lua_rawset(L, 1);
    if (ticks && !notice_on_instance(L, ticks)) roster_review_types(L, ticks);
    return 1;
}

void roster_push_watching_metatable(lua_State *L)
{
    lua_createtable(L, 0, 2);
    lua_pushcfunction(L, set_and_notice);
    lua_setfield(L, -2, "__newindex");
}

// An instance that is given another metatable can no longer be watched, so it joins every roster.
static int setmetatable_and_notice(lua_State *L)
{
    if (lua_istable(L, 1) && lua_getmetatable(L, 1)) {
        lua_pop(L, 1);
        notice_on_instance(L, ALL_TICKS);
    }
    return library_call_original(L);
}

void roster_watch_library(lua_State *L)
{
    library_replace(L, "_G", "rawset", set_and_notice, NULL);
    library_replace(L, "_G", "setmetatable", setmetatable_and_notice, NULL);
}
