// Describes the live level as a plain value.
#include "level.h"
#include "saved_properties.h"
#include "world/actor.h"

const char *const START_STAGE_NAMES[] = {[START_DUE] = "due",
                                         [START_SKIPPED] = "skipped",
                                         [START_UNDER_WAY] = "under_way",
                                         [START_DONE] = "done",
                                         NULL};

// Both pass over what is on its way out.
static const Actor *live_actor_from(const Link *link)
{
    while (link && LIST_ITEM(link, Actor, in_world)->destroyed)
        link = link->next;
    return link ? LIST_ITEM(link, Actor, in_world) : NULL;
}

static const Component *live_component_from(const Component *component)
{
    while (component && component->doomed)
        component = component->next;
    return component;
}

// `places` gets each actor's, by its address.
static void link_objects(const Freezer *freezer, int places)
{
    lua_State *L = freezer->L;
    const Actor *actor = live_actor_from(world_of(L)->actor_order.first);
    for (lua_Integer place = 1; actor; actor = live_actor_from(actor->in_world.next), place++) {
        lua_pushinteger(L, place);
        lua_rawsetp(L, places, actor);
        push_actor(L, actor);
        lua_pushfstring(L, LINK_ACTOR, place);
        lua_rawset(L, freezer->links);
        const Component *component = live_component_from(actor->components);
        for (lua_Integer own = 1; component; component = live_component_from(component->next)) {
            push_component(L, component);
            lua_pushfstring(L, LINK_COMPONENT, place, own++);
            lua_rawset(L, freezer->links);
        }
    }
}

// Replaces the table on top of the stack with a copy that has no metatable.
static void copy_top(lua_State *L)
{
    int original = lua_gettop(L), copy = push_new_table(L);
    for (lua_pushnil(L); lua_next(L, original); lua_pop(L, 1))
        set_entry(L, copy, copy + 1, copy + 2);
    lua_replace(L, original);
}

// Pops a table into a record, unless it is empty.
static void freeze_unless_empty(Freezer *freezer, int record, const char *name)
{
    lua_pushnil(freezer->L);
    if (lua_next(freezer->L, -2)) {
        lua_pop(freezer->L, 2);
        freeze_field(freezer, record, name);
    } else {
        lua_pop(freezer->L, 1);
    }
}

// Pops a value, and takes a field of the table below out if it has that value.
static void drop_field_if_equal(lua_State *L, const char *name)
{
    lua_getfield(L, -2, name);
    bool equal = lua_rawequal(L, -1, -2);
    lua_pop(L, 2);
    if (!equal) return;
    lua_pushnil(L);
    lua_setfield(L, -2, name);
}

// Of the fields on top of the stack, leaves out those that the engine will give again.
static void freeze_component_fields(Freezer *freezer, int record, const Component *component)
{
    lua_State *L = freezer->L;
    copy_top(L);
    push_actor(L, component->actor);
    drop_field_if_equal(L, "actor");
    lua_pushstring(L, component->key);
    drop_field_if_equal(L, "key");
    lua_pushstring(L, component->type->defines_type ? NULL : component->type->name);
    drop_field_if_equal(L, "type");
    lua_pushnil(L);
    lua_setfield(L, -2, "enabled");
    freeze_unless_empty(freezer, record, "fields");
}

// Both take the instance on top of the stack, and return whether it is enabled.
static bool describe_native(Freezer *freezer, int record, const Component *component)
{
    lua_State *L = freezer->L;
    const Native *native = component->instance;
    lua_getiuservalue(L, -1, NATIVE_FIELDS);
    freeze_component_fields(freezer, record, component);
    properties_push_saved(L, native);
    freeze_unless_empty(freezer, record, "properties");
    lua_newtable(L);
    if (native->type->save) native->type->save(L, native);
    freeze_unless_empty(freezer, record, "state");
    return native->enabled;
}

static bool describe_script(Freezer *freezer, int record, const Component *component)
{
    lua_State *L = freezer->L;
    int instance = lua_gettop(L);
    lua_pushvalue(L, instance);
    freeze_component_fields(freezer, record, component);
    lua_rawgeti(L, LUA_REGISTRYINDEX, component->type->metatable);
    if (lua_getmetatable(L, instance) && !lua_rawequal(L, -1, -2)) {
        int fields = state_push_table(L, record, "fields");
        lua_pushvalue(L, -2);
        freeze_field(freezer, fields, KEY_METATABLE);
        lua_setfield(L, record, "fields");
    }
    push_field_raw(L, instance, "enabled");
    return lua_toboolean(L, -1);
}

static void push_component_record(Freezer *freezer, const Component *component)
{
    lua_State *L = freezer->L;
    int record = push_new_table(L);
    push_component(L, component);
    bool enabled = component->type->native ? describe_native(freezer, record, component)
                                           : describe_script(freezer, record, component);
    lua_settop(L, record);
    put_string(L, "key", component->key);
    put_string(L, "type", component->type->name);
    state_put_flag(L, "disabled", !enabled);
    if (component->start_stage != START_DONE)
        put_string(L, "start", START_STAGE_NAMES[component->start_stage]);
}

// See set_first_field in api/actor.c.
bool push_actor_fields(lua_State *L, int actor)
{
    int type = luaL_getmetafield(L, actor, "__newindex");
    if (type != LUA_TTABLE && type != LUA_TNIL) lua_pop(L, 1);
    return type == LUA_TTABLE;
}

static void push_actor_record(Freezer *freezer, const Actor *actor, int places)
{
    lua_State *L = freezer->L;
    int record = push_new_table(L);
    put_string(L, "name", actor->name->text);
    state_put_flag(L, "persistent", actor->persistent);
    state_put_flag(L, "exempt", actor->exempt);
    lua_rawgetp(L, places, actor->parent);
    lua_setfield(L, record, "parent");

    push_actor(L, actor);
    if (push_actor_fields(L, record + 1)) {
        copy_top(L);
        freeze_unless_empty(freezer, record, "fields");
    }
    lua_pop(L, 1);

    const Component *component = live_component_from(actor->components);
    if (!component) return;
    lua_newtable(L);
    for (lua_Integer place = 1; component; component = live_component_from(component->next)) {
        push_component_record(freezer, component);
        lua_rawseti(L, -2, place++);
    }
    lua_setfield(L, record, "components");
}

void level_push(lua_State *L)
{
    const World *world = world_of(L);
    int level = push_new_table(L);
    put_integer(L, "level_format", LEVEL_VERSION);
    put_string(L, "scene", world->scene_name);
    put_integer(L, "added_keys", world->next_added_key);

    Freezer freezer = freezer_push(L);
    int places = push_new_table(L);
    link_objects(&freezer, places);
    lua_newtable(L);
    const Actor *actor = live_actor_from(world->actor_order.first);
    for (lua_Integer place = 1; actor; actor = live_actor_from(actor->in_world.next)) {
        push_actor_record(&freezer, actor, places);
        lua_rawseti(L, -2, place++);
    }
    lua_setfield(L, level, "actors");
    surroundings_push(L);
    freeze_field(&freezer, level, "surroundings");
    lua_pushvalue(L, freezer.shared);
    lua_setfield(L, level, "shared");
    lua_settop(L, level);
}
