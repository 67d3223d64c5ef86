// The Tilemap's properties, and its part in each frame.
#include <string.h>

#include "components/physics_values.h"
#include "components/physics_world.h"
#include "property_parts.h"
#include "tilemap/drawing.h"
#include "tilemap_parts.h"
#include "world/callbacks.h"
#include "world/pose.h"
#include "world/transform.h"

Tilemap *arg_tilemap(lua_State *L, int index)
{
    Tilemap *self = arg_native(L, index, &TILEMAP_TYPE);
    if (!self->use)
        script_raise(L, self->native.component
                            ? &(Error){.message = "this Tilemap has no map; set its 'map' first"}
                            : &(Error){.message = "this Tilemap has been destroyed"});
    return self;
}

static double finite_or_zero(double value)
{
    return fabs(value) <= FLT_MAX ? value : 0;
}

MapPlacement tilemap_placement(lua_State *L, const Tilemap *self)
{
    const Actor *actor = self->native.component->actor;
    Pose pose;
    if (!actor_transform_pose(L, actor, &pose)) pose = (Pose){0};
    Point scale = {1, 1};
    if (actor->transform)
        scale = affine_scale(transform_placement(actor->transform)->matrix, pose.rotation);
    const double pixels = game_of(L)->config->pixels_per_unit;
    return (MapPlacement){{finite_or_zero(pose.position.x), finite_or_zero(pose.position.y)},
                          finite_or_zero(pose.rotation),
                          {finite_or_zero(scale.x / pixels), finite_or_zero(scale.y / pixels)}};
}

static void drop_colliders(Tilemap *self)
{
    colliders_destroy(self->colliders);
    self->colliders = NULL;
}

static void update_colliders(lua_State *L, Tilemap *self)
{
    const TiledMap *map = self->use->grid.map;
    if (!self->solid || !map->has_solids) {
        drop_colliders(self);
        return;
    }
    const ColliderSettings settings = {tilemap_placement(L, self), self->friction, self->bounciness,
                                       self->collision_layer, layers_met(&self->layers)};
    Error error;
    const bool was_misplaced = self->misplaced;
    self->misplaced = !colliders_check(map, &settings.placement, &error);
    if (self->misplaced) {
        drop_colliders(self);
        if (!was_misplaced) report_warning(map->shown_path, "%s", error.message);
        return;
    }
    if (!self->colliders)
        self->colliders = colliders_create(&self->use->grid, physics_world_require(L),
                                           self->native.component->actor->handle);
    colliders_configure(self->colliders, &settings);
}

// A saved level has the actors already.
static void catch_up(lua_State *L, Tilemap *self)
{
    const bool is_new = !self->spawned;
    self->spawned = true;
    if (is_new && self->spawn_objects) tilemap_mark_actors(L, self);
    update_colliders(L, self);
    if (is_new && self->spawn_objects && world_of(L)->scene_stage != SCENE_RESTORING)
        tilemap_spawn_actors(L, self);
}

// The map's actors start along with it, so that no frame shows the level without them. Those of a
// map that was itself spawned in this way wait, or a map that holds itself would never finish.
static void start(lua_State *L, Native *native)
{
    Tilemap *self = (Tilemap *)native;
    if (!self->use) return;
    World *world = world_of(L);
    const size_t first = world->waiting.count;
    catch_up(L, self);
    if (self->starts_early) return;
    for (size_t i = first; i < world->waiting.count; i++) {
        const Component *component = world->waiting.items[i];
        if (component->type->native == &TILEMAP_TYPE)
            ((Tilemap *)component->instance)->starts_early = true;
    }
    callbacks_start_with_others(world, first);
}

static void late_update(lua_State *L, Native *native)
{
    Tilemap *self = (Tilemap *)native;
    if (self->use) catch_up(L, self);
    if (!self->use) return;
    Game *game = game_of(L);
    const MapLook look = {tilemap_placement(L, self), self->seconds * 1000,
                          color_of_channels(self->color), self->sorting_order,
                          game_draw_owner(game)};
    self->seconds += game_delta(game, native->component->actor);
    self->use->was_drawn = true;
    Error error;
    if (!grid_queue_draws(&self->use->grid, &look, &game->renderer.queue, &error))
        script_raise(L, &error);
}

static void destroy(lua_State *L, Native *native)
{
    Tilemap *self = (Tilemap *)native;
    if (!self->colliders) return;
    drop_colliders(self);
    physics_world_deliver(L);
}

static void release(Native *native)
{
    Tilemap *self = (Tilemap *)native;
    drop_colliders(self);
    map_store_let_go(self->use);
    self->use = NULL;
}

static void get_map(lua_State *L, const Native *native)
{
    const MapUse *use = ((const Tilemap *)native)->use;
    lua_pushstring(L, use ? use->name : "");
}

static bool set_map(lua_State *L, Native *native, int value, Error *error)
{
    Tilemap *self = (Tilemap *)native;
    const char *name = read_text(L, value, "a map's name", error);
    if (!name) return false;
    if (self->is_spawning) return error_set(error, "cannot change while the map makes its actors");
    MapUse *use = *name ? map_store_use(game_of(L), name, error) : NULL;
    if (*name && !use) return blame_file(error);
    release(native);
    self->use = use;
    self->spawned = false;
    return true;
}

static void apply_to_colliders(lua_State *L, Native *native)
{
    Tilemap *self = (Tilemap *)native;
    if (self->use && self->spawned && !native->component->doomed) update_colliders(L, self);
}

COLOR_ACCESSORS(Tilemap)

ACCESSORS(Tilemap, layer, collision_layer, push_layer, read_layer)
ACCESSORS(Tilemap, collides_with, layers, push_collides_with, read_collides_with)
ACCESSORS(Tilemap, ignores, layers, push_ignores, read_ignores)

#define FIELD(field, value) .offset = offsetof(Tilemap, field), .initial = (value)
#define FACTOR(field, value) PROPERTY_FLOAT, FIELD(field, value), .high = PHYSICS_MAX_FACTOR
#define LIVE .changed = apply_to_colliders

static const Property PROPERTIES[] = {
    {"map", CUSTOM(map)},
    {"sorting_order", PROPERTY_INT, FIELD(sorting_order, -1)},
    COLOR_PROPERTIES(Tilemap),
    {"spawn_objects", PROPERTY_BOOL, FIELD(spawn_objects, true)},
    {"solid", PROPERTY_BOOL, FIELD(solid, true), LIVE},
    {"friction", FACTOR(friction, 0.3), LIVE},
    {"bounciness", FACTOR(bounciness, 0), LIVE},
    {"collision_layer", CUSTOM(layer), LIVE},
    {"collides_with", CUSTOM(collides_with), LIVE},
    {"ignores", CUSTOM(ignores), LIVE},
    {0},
};

static const PropertyAlias ALIASES[] = {{"tint", "color"}, {"order", "sorting_order"}, {0}};

const NativeType TILEMAP_TYPE = {
    .name = "Tilemap",
    .size = sizeof(Tilemap),
    .properties = PROPERTIES,
    .aliases = ALIASES,
    .methods = TILEMAP_METHODS,
    .start = start,
    .late_update = late_update,
    .destroy = destroy,
    .release = release,
    .save = tilemap_save,
    .restore = tilemap_restore,
};
