#include "components/physics_values.h"
#include "components/physics_world.h"
#include "physics/query.h"
#include "physics/shape.h"
#include "script/options.h"
#include "tables.h"
#include "world/actor.h"

static bool option_is_on(lua_State *L, int options, const char *name)
{
    const bool on = lua_getfield(L, options, name) == LUA_TNIL || lua_toboolean(L, -1);
    lua_pop(L, 1);
    return on;
}

static const char *const QUERY_OPTIONS[] = {"colliders", "triggers", "layers", "one_way", NULL};

static bool is_near_an_option(const char *name)
{
    Suggestion suggestion = suggestion_for(name);
    for (const char *const *known = QUERY_OPTIONS; *known; known++)
        suggestion_offer(&suggestion, *known);
    return suggestion.best[0] != '\0';
}

// A key that is like no option only gets a warning, since the table may be a stray argument.
static void check_option_names(lua_State *L, int options)
{
    Error error;
    if (options_read(L, options, option_is_listed, QUERY_OPTIONS, &error)) return;
    for (lua_pushnil(L); lua_next(L, options); lua_pop(L, 1)) {
        const char *name = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : NULL;
        if (name && is_near_an_option(name) && !option_is_listed(L, name, QUERY_OPTIONS, &error))
            luaL_argerror(L, options, error.message);
    }
    error_append(&error, "; a Physics query ignores it");
    script_warn_once(L, NULL, error.message);
}

// The last thing that each query reads. Anything but a table is a stray argument, as classic games
// pass. A finalizer must not query, as that would replace the results that are being pushed.
static QueryFilter arg_filter(lua_State *L, int index)
{
    script_forbid_in_finalizer(L);
    QueryFilter filter = {.layers = LAYER_MASK_ALL, .colliders = true, .triggers = true};
    if (!lua_istable(L, index)) return filter;
    check_option_names(L, index);
    filter.colliders = option_is_on(L, index, "colliders");
    filter.triggers = option_is_on(L, index, "triggers");
    filter.skips_one_way = !option_is_on(L, index, "one_way");
    Error error;
    if (lua_getfield(L, index, "layers") != LUA_TNIL &&
        !read_layer_mask(L, lua_gettop(L), false, &filter.layers, &error))
        luaL_argerror(L, index, lua_pushfstring(L, "layers %s", error.message));
    lua_pop(L, 1);
    return filter;
}

static Actor *actor_of(lua_State *L, const QueryHit *hit)
{
    return pool_get(&world_of(L)->actors, hit->owner);
}

static void push_hit(lua_State *L, const QueryHit *hit)
{
    lua_createtable(L, 0, 5);
    push_actor(L, actor_of(L, hit));
    lua_setfield(L, -2, "actor");
    push_vector2(L, hit->point);
    lua_setfield(L, -2, "point");
    push_vector2(L, hit->normal);
    lua_setfield(L, -2, "normal");
    lua_pushboolean(L, hit->is_trigger);
    lua_setfield(L, -2, "is_trigger");
    lua_pushnumber(L, hit->distance);
    lua_setfield(L, -2, "distance");
}

static QueryHits cast_ray(lua_State *L, QueryHits (*query)(Physics *, Ray, QueryFilter))
{
    Ray ray = {.origin = arg_position(L, 1)};
    ray.direction = arg_finite_vector(L, 2, "direction");
    ray.distance = arg_quantity_within(L, 3, "distance", -INFINITY, INFINITY);
    const QueryFilter filter = arg_filter(L, 4);
    Physics *physics = game_of(L)->physics.world;
    return physics ? query(physics, ray, filter) : (QueryHits){0};
}

static int push_first_hit(lua_State *L, QueryHits hits)
{
    if (hits.count > 0)
        push_hit(L, &hits.items[0]);
    else
        lua_pushnil(L);
    return 1;
}

static int raycast(lua_State *L)
{
    return push_first_hit(L, cast_ray(L, query_ray_nearest));
}

static int cast_box(lua_State *L)
{
    Ray way = {.origin = arg_position(L, 1)};
    const Vec2 size = arg_vector_within(L, 2, "size", 0, SHAPE_MAX_SIZE);
    way.direction = arg_finite_vector(L, 3, "direction");
    way.distance = arg_quantity_within(L, 4, "distance", -INFINITY, INFINITY);
    const QueryFilter filter = arg_filter(L, 5);
    Physics *physics = game_of(L)->physics.world;
    return push_first_hit(L, physics ? query_box_cast(physics, way, size, filter) : (QueryHits){0});
}

static int raycast_all(lua_State *L)
{
    const QueryHits hits = cast_ray(L, query_ray_all);
    lua_createtable(L, (int)hits.count, 0);
    for (size_t i = 0; i < hits.count; i++) {
        push_hit(L, &hits.items[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

// Like Actor.FindAll: each actor once, in id order, and none that is destroyed.
static int push_actors(lua_State *L, QueryHits hits)
{
    Actor **actors = lua_newuserdatauv(L, hits.count * sizeof *actors, 0);
    for (size_t i = 0; i < hits.count; i++)
        actors[i] = actor_of(L, &hits.items[i]);
    array_sort(actors, hits.count, sizeof *actors, compare_actors);

    lua_createtable(L, (int)hits.count, 0);
    lua_Integer count = 0;
    for (size_t i = 0; i < hits.count; i++) {
        if (actors[i]->destroyed || (i > 0 && actors[i] == actors[i - 1])) continue;
        push_actor(L, actors[i]);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

static int push_within(lua_State *L, Vec2 centre, float radius, QueryFilter filter)
{
    Physics *physics = game_of(L)->physics.world;
    return push_actors(L, physics ? query_circle(physics, centre, radius, filter) : (QueryHits){0});
}

static int overlap_point(lua_State *L)
{
    const Vec2 point = arg_position(L, 1);
    return push_within(L, point, 0, arg_filter(L, 2));
}

static int overlap_circle(lua_State *L)
{
    const Vec2 centre = arg_position(L, 1);
    const float radius = arg_quantity_within(L, 2, "radius", 0, SHAPE_MAX_SIZE);
    return push_within(L, centre, radius, arg_filter(L, 3));
}

// The rotation may be left out before the options.
static int overlap_box(lua_State *L)
{
    const Vec2 centre = arg_position(L, 1);
    const Vec2 size = arg_vector_within(L, 2, "size", 0, SHAPE_MAX_SIZE);
    const bool options_come_third = lua_istable(L, 3);
    const bool is_turned = !options_come_third && !lua_isnoneornil(L, 3);
    const float degrees = is_turned ? arg_quantity(L, 3, "rotation") : 0;
    const QueryFilter filter = arg_filter(L, options_come_third ? 3 : 4);
    Physics *physics = game_of(L)->physics.world;
    return push_actors(L, physics ? query_box(physics, centre, size, degrees, filter)
                                  : (QueryHits){0});
}

static int set_gravity(lua_State *L)
{
    physics_world_set_gravity(game_of(L), arg_vector_or_xy(L, 1, "gravity", PHYSICS_MAX_FACTOR));
    return 0;
}

static int get_gravity(lua_State *L)
{
    push_vector2(L, game_of(L)->physics.gravity);
    return 1;
}

static int set_debug_draw(lua_State *L)
{
    game_of(L)->physics.show_outlines = lua_toboolean(L, 1);
    return 0;
}

static int get_debug_draw(lua_State *L)
{
    lua_pushboolean(L, game_of(L)->physics.show_outlines);
    return 1;
}

static const luaL_Reg FUNCTIONS[] = {
    {"Raycast", raycast},
    {"RaycastAll", raycast_all},
    {"CastBox", cast_box},
    {"OverlapPoint", overlap_point},
    {"OverlapCircle", overlap_circle},
    {"OverlapBox", overlap_box},
    {"SetGravity", set_gravity},
    {"GetGravity", get_gravity},
    {"SetDebugDraw", set_debug_draw},
    {"GetDebugDraw", get_debug_draw},
    {0},
};

void api_push_physics(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
