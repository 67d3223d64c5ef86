#include "world/actor.h"
#include "tables.h"
#include "world/hierarchy.h"
#include "world/removal.h"
#include "world/scheduler.h"
#include "world/transform.h"
#include "world/types.h"

static Link *first_named(lua_State *L)
{
    const ActorName *name = map_get(&world_of(L)->names, arg_string(L, 1));
    return name ? name->actors.first : NULL;
}

static int find(lua_State *L)
{
    Link *first = first_named(L);
    if (first)
        push_actor(L, LIST_ITEM(first, Actor, in_name));
    else
        lua_pushnil(L);
    return 1;
}

static int find_all(lua_State *L)
{
    Link *link = first_named(L);
    lua_newtable(L);
    for (lua_Integer count = 0; link; link = link->next) {
        push_actor(L, LIST_ITEM(link, Actor, in_name));
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

static int push_found(lua_State *L)
{
    const World *world = world_of(L);
    lua_createtable(L, (int)world->found.count, 0);
    for (size_t i = 0; i < world->found.count; i++) {
        push_actor(L, world->found.items[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int find_in_rect(lua_State *L)
{
    script_forbid_in_finalizer(L);
    double x = arg_finite_number(L, 1), y = arg_finite_number(L, 2), w = arg_finite_number(L, 3),
           h = arg_finite_number(L, 4);
    transforms_find_in_box(world_of(L), (Point){fmin(x, x + w), fmin(y, y + h)},
                           (Point){fmax(x, x + w), fmax(y, y + h)});
    return push_found(L);
}

static int find_in_radius(lua_State *L)
{
    script_forbid_in_finalizer(L);
    double x = arg_finite_number(L, 1), y = arg_finite_number(L, 2),
           radius = luaL_checknumber(L, 3);
    luaL_argcheck(L, radius >= 0, 3, "the radius must be 0 or more");
    transforms_find_in_circle(world_of(L), (Point){x, y}, radius);
    return push_found(L);
}

static int instantiate(lua_State *L)
{
    script_forbid_in_finalizer(L);
    Error error;
    const ActorBlueprint *blueprint = blueprint_template(L, arg_string(L, 1), &error);
    if (!blueprint) script_raise(L, &error);
    push_actor(L, actor_create(L, blueprint));
    return 1;
}

static int destroy(lua_State *L)
{
    script_forbid_in_finalizer(L);
    Actor *actor = arg_actor_or_null(L, 1);
    if (actor) actor_destroy(L, actor);
    return 0;
}

static int get_name(lua_State *L)
{
    lua_pushstring(L, arg_actor_ref(L, 1)->name->text);
    return 1;
}

static int get_id(lua_State *L)
{
    lua_pushinteger(L, arg_actor_ref(L, 1)->id);
    return 1;
}

static int get_component_by_key(lua_State *L)
{
    ComponentWalk walk = component_walk_start(L, 1);
    if (!component_walk_to_key(L, &walk, arg_string(L, 2))) lua_pushnil(L);
    return 1;
}

static int get_component(lua_State *L)
{
    ComponentWalk walk = component_walk_start(L, 1);
    if (!component_walk_to_type(L, &walk, types_find(world_of(L), arg_string(L, 2))))
        lua_pushnil(L);
    return 1;
}

static int get_components(lua_State *L)
{
    ComponentWalk walk = component_walk_start(L, 1);
    const ComponentType *type = types_find(world_of(L), arg_string(L, 2));
    lua_newtable(L);
    for (lua_Integer count = 0; component_walk_to_type(L, &walk, type);)
        lua_rawseti(L, -2, ++count);
    return 1;
}

static int add_component(lua_State *L)
{
    script_forbid_in_finalizer(L);
    const ActorRef *ref = arg_actor_ref(L, 1);
    Actor *actor = pool_get(&world_of(L)->actors, ref->handle);
    if (!actor)
        return luaL_error(L, "cannot add a component to '%s', which has been destroyed",
                          ref->name->text);
    Error error;
    ComponentType *type = types_require(L, arg_string(L, 2), &error);
    if (!type) script_raise(L, &error);
    Component *component = actor_add_component(L, actor, type);
    if (actor->destroyed) component_doom(L, component);
    push_component(L, component);
    return 1;
}

// The actor that a method is called on, or NULL if it is gone.
static Actor *arg_self(lua_State *L)
{
    return pool_get(&world_of(L)->actors, arg_actor_ref(L, 1)->handle);
}

static int set_parent(lua_State *L)
{
    script_forbid_in_finalizer(L);
    Actor *actor = arg_self(L), *parent = arg_actor_or_null(L, 2);
    if (!actor || actor->destroyed) return 0;
    luaL_argcheck(L, lua_isnoneornil(L, 2) || (parent && !parent->destroyed), 2,
                  "the parent has been destroyed");
    if (parent && hierarchy_contains(actor, parent))
        return luaL_error(L, "'%s' cannot be the parent of '%s': that would make a cycle",
                          parent->name->text, actor->name->text);
    if (parent != actor->parent)
        hierarchy_set_parent(world_of(L), actor, parent, lua_toboolean(L, 3));
    return 0;
}

static int get_parent(lua_State *L)
{
    const Actor *actor = arg_self(L);
    if (actor && actor->parent)
        push_actor(L, actor->parent);
    else
        lua_pushnil(L);
    return 1;
}

// A destroyed actor still lists the children that went with it, for its OnDestroy.
static int get_children(lua_State *L)
{
    script_forbid_in_finalizer(L);
    World *world = world_of(L);
    const Actor *actor = arg_self(L);
    world->found.count = 0;
    for (Link *link = actor ? actor->children.first : NULL; link; link = link->next) {
        Actor *child = LIST_ITEM(link, Actor, in_parent);
        if (child->destroyed == actor->destroyed) ARRAY_PUSH(world->found, child);
    }
    ARRAY_SORT(world->found, compare_actors);
    return push_found(L);
}

static int start_coroutine(lua_State *L)
{
    script_forbid_in_finalizer(L);
    Actor *actor = arg_self(L);
    luaL_checktype(L, 2, LUA_TFUNCTION);
    api_push_routine(L,
                     actor ? scheduler_start_coroutine(L, actor, lua_gettop(L) - 2) : (Handle){0});
    return 1;
}

static int remove_component(lua_State *L)
{
    script_forbid_in_finalizer(L);
    const Actor *actor = arg_self(L);
    luaL_argexpected(
        L, lua_isnoneornil(L, 2) || lua_istable(L, 2) || script_object(L, 2, TAG_NATIVE_COMPONENT),
        2, "component");
    Component *component = to_component(L, 2);
    if (!actor || !component) return 0;
    if (component->actor != actor)
        return luaL_error(L, "that %s belongs to actor '%s', not to '%s'", component->type->name,
                          component->actor->name->text, actor->name->text);
    component_remove(L, component);
    return 0;
}

static int to_string(lua_State *L)
{
    const ActorRef *ref = arg_actor_ref(L, 1);
    lua_pushfstring(L, "Actor %I '%s'", (lua_Integer)ref->id, ref->name->text);
    return 1;
}

static void push_metatable(lua_State *L)
{
    script_push_sealed_metatable(L, "Actor");
    lua_pushcfunction(L, to_string);
    lua_setfield(L, -2, "__tostring");
}

// The first field that a script sets gives the actor a table and a metatable of its own, so that
// reading methods never has to pass through C. Upvalue 1 is the shared metatable.
static int set_first_field(lua_State *L)
{
    push_metatable(L);
    lua_newtable(L);
    lua_pushvalue(L, 2);
    lua_pushvalue(L, 3);
    lua_rawset(L, -3);

    lua_createtable(L, 0, 1);
    lua_getfield(L, lua_upvalueindex(1), "__index");
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);

    lua_pushvalue(L, -1);
    lua_setfield(L, -3, "__index");
    lua_setfield(L, -2, "__newindex");
    lua_setmetatable(L, 1);
    return 0;
}

static const luaL_Reg METHODS[] = {
    {"GetName", get_name},
    {"GetID", get_id},
    {"GetComponentByKey", get_component_by_key},
    {"GetComponent", get_component},
    {"GetComponents", get_components},
    {"AddComponent", add_component},
    {"RemoveComponent", remove_component},
    {"SetParent", set_parent},
    {"GetParent", get_parent},
    {"GetChildren", get_children},
    {"StartCoroutine", start_coroutine},
    {0},
};

static const luaL_Reg FUNCTIONS[] = {
    {"Find", find},
    {"FindAll", find_all},
    {"FindInRect", find_in_rect},
    {"FindInRadius", find_in_radius},
    {"Instantiate", instantiate},
    {"Destroy", destroy},
    {0},
};

void api_push_actor(lua_State *L)
{
    push_metatable(L);
    api_push_functions(L, METHODS);
    lua_setfield(L, -2, "__index");
    lua_pushvalue(L, -1);
    lua_pushcclosure(L, set_first_field, 1);
    lua_setfield(L, -2, "__newindex");
    world_of(L)->actor_metatable = luaL_ref(L, LUA_REGISTRYINDEX);
    api_push_functions(L, FUNCTIONS);
}
