// Objects whose class names a template become actors.
//
// An actor is made from its template, and then given its place and the object's properties as a
// script would give them. Nothing of it has started by then.
#include <string.h>

#include "components/rigidbody.h"
#include "tilemap_parts.h"
#include "world/actor.h"
#include "world/callbacks.h"
#include "world/pose.h"
#include "world/removal.h"
#include "world/transform.h"

typedef struct {
    Tilemap *self;
    Affine to_world;
    const MapObject *object;
    const ActorBlueprint *blueprint;
    Actor *actor;
} Spawn;

void tilemap_mark_actors(lua_State *L, Tilemap *self)
{
    TileGrid *grid = &self->use->grid;
    Map answers = {0}; // By class: the first object to have it.
    for (size_t i = 0; i < grid->map->objects.count; i++) {
        const char *name = grid->map->objects.items[i].class_name;
        if (!*name) continue;
        const bool *known = map_get(&answers, name);
        AssetFile file;
        grid->is_actor[i] =
            known ? *known : asset_find(game_of(L)->vfs, ASSET_TEMPLATE, name, &file, NULL);
        if (!known) map_put(&answers, name, &grid->is_actor[i]);
    }
    map_free(&answers, NULL);
}

static _Noreturn void fail(lua_State *L, const Spawn *spawn, const char *property,
                           const Error *cause)
{
    const MapObject *object = spawn->object;
    Error error;
    error_set(&error, "%s: object %d (%.60s)", spawn->self->use->grid.map->shown_path,
              (int)object->id, object->class_name);
    if (property) error_append(&error, ", property '%.100s'", property);
    error_append(&error, ": %s%s%s", cause->place, *cause->place ? ": " : "", cause->message);
    script_raise(L, &error);
}

// Pops a value into a field. `source` names the property that it came from.
static void set_field(lua_State *L, const Spawn *spawn, const Component *component,
                      const char *field, const char *source)
{
    if (!blueprint_is_property(&(cJSON){.string = (char *)field})) {
        lua_pop(L, 1);
        return;
    }
    const NativeType *type = component->type->native;
    const Property *property = type ? native_property(type, field) : NULL;
    Error error;
    if (property) lua_pushvalue(L, -1);
    if (property && !native_try_property(L, type, property, &error)) fail(L, spawn, source, &error);
    push_component(L, component);
    lua_insert(L, -2);
    lua_setfield(L, -2, field);
    lua_pop(L, 1);
}

// The place and shape

static bool template_sets(const Spawn *spawn, const Component *component, const char *field)
{
    for (size_t i = 0; i < spawn->blueprint->component_count; i++) {
        const ComponentBlueprint *own = &spawn->blueprint->components[i];
        if (strcmp(own->key, component->key) != 0) continue;
        for (const PropertyLayer *layer = own->properties; layer; layer = layer->under)
            if (json_member(layer->object, field)) return true;
    }
    return false;
}

// Pops a value into a property of the collider and of the trigger, where the template has none.
static void offer_to_shapes(lua_State *L, const Spawn *spawn, const Component *body,
                            const char *collider_field, const char *trigger_field)
{
    const char *const fields[] = {collider_field, trigger_field};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (!fields[i] || template_sets(spawn, body, fields[i])) continue;
        lua_pushvalue(L, -1);
        set_field(L, spawn, body, fields[i], NULL);
    }
    lua_pop(L, 1);
}

static void shape_body_by_points(lua_State *L, const Spawn *spawn, const Component *body,
                                 const PlacedObject *placed)
{
    const MapObject *object = spawn->object;
    const bool is_line = object->form == FORM_POLYLINE;
    const Affine to_body =
        affine_multiply(affine_trs((Point){0}, -placed->rotation, (Point){1, 1}), placed->from_own);
    lua_createtable(L, (int)object->point_count, 0);
    for (size_t i = 0; i < object->point_count; i++) {
        const Point point = affine_apply(to_body, object->points[i]);
        const Point own = {point.x - to_body.tx, point.y - to_body.ty};
        push_vector2(L, point_fits_vec2(own) ? point_to_vec2(own) : (Vec2){INFINITY, INFINITY});
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    offer_to_shapes(L, spawn, body, "points", is_line ? NULL : "trigger_points");
    lua_pushstring(L, is_line ? "chain" : "polygon");
    offer_to_shapes(L, spawn, body, "collider_type", is_line ? NULL : "trigger_type");
}

static void place_body(lua_State *L, const Spawn *spawn, const Component *body,
                       const PlacedObject *placed, Pose pose)
{
    const double numbers[] = {pose.position.x, pose.position.y, pose.rotation};
    static const char *const NAMES[] = {"x", "y", "rotation"};
    for (size_t i = 0; i < COUNT_OF(NAMES) && ((const Rigidbody *)body->instance)->has_pose; i++) {
        lua_pushnumber(L, numbers[i]);
        set_field(L, spawn, body, NAMES[i], NULL);
    }
    const ObjectForm form = spawn->object->form;
    // A line is mostly a route to follow, so only what cannot fall takes its shape.
    const bool can_be_line = ((const Rigidbody *)body->instance)->type != BODY_DYNAMIC;
    if (form == FORM_POLYGON || (form == FORM_POLYLINE && can_be_line))
        shape_body_by_points(L, spawn, body, placed);
    if (spawn->object->points || fmin(placed->size.x, placed->size.y) < 2 * SHAPE_MIN_SIZE) return;
    lua_pushnumber(L, placed->size.x);
    offer_to_shapes(L, spawn, body, "width", "trigger_width");
    lua_pushnumber(L, placed->size.y);
    offer_to_shapes(L, spawn, body, "height", "trigger_height");
    lua_pushnumber(L, fmin(placed->size.x, placed->size.y) / 2);
    offer_to_shapes(L, spawn, body, "radius", "trigger_radius");
    if (form != FORM_ELLIPSE) return;
    lua_pushliteral(L, "circle");
    offer_to_shapes(L, spawn, body, "collider_type", "trigger_type");
}

// A tile object that was resized or flipped in Tiled is shown so in the game.
static void scale_transform(const Spawn *spawn, Transform *transform, const PlacedObject *placed,
                            double pixels_per_unit)
{
    const MapObject *object = spawn->object;
    const Region *region = &tiled_tile(spawn->self->use->grid.map, object->cell)->region;
    const bool flip_x = !(object->cell & CELL_FLIP_X) == affine_mirrors(spawn->to_world);
    const Point scale = {transform->scale.x * placed->size.x * pixels_per_unit / region->w *
                             (flip_x ? -1 : 1),
                         transform->scale.y * placed->size.y * pixels_per_unit / region->h *
                             (object->cell & CELL_FLIP_Y ? -1 : 1)};
    if (point_fits_vec2(scale)) transform->scale = (Point){(float)scale.x, (float)scale.y};
    transform_moved(transform);
}

static void place_actor(lua_State *L, const Spawn *spawn)
{
    const PlacedObject placed =
        place_map_object(spawn->self->use->grid.map, spawn->to_world, spawn->object);
    Error error;
    ComponentType *type = types_require(L, "Transform", &error);
    if (!type) fail(L, spawn, NULL, &error);
    bool has_transform = false;
    for (const Component *own = spawn->actor->components; own; own = own->next)
        has_transform |= own->type == type;
    if (!has_transform) actor_add_component(L, spawn->actor, type);

    Pose pose;
    if (!actor_transform_pose(L, spawn->actor, &pose)) pose.rotation = 0;
    pose = (Pose){placed.centre, pose.rotation + placed.rotation};
    actor_set_transform_pose(L, spawn->actor, pose);
    if (spawn->actor->transform && spawn->object->form == FORM_TILE)
        scale_transform(spawn, spawn->actor->transform, &placed,
                        game_of(L)->config->pixels_per_unit);
    for (const Component *own = spawn->actor->components; own; own = own->next)
        if (own->type->native == &RIGIDBODY_TYPE) place_body(L, spawn, own, &placed, pose);
}

// Custom properties

// A reference to an object is its actor if it has one, else its description.
static void push_override(lua_State *L, const Spawn *spawn, const MapValue *value)
{
    if (value->kind != VALUE_OBJECT) {
        push_map_value(L, value);
        return;
    }
    const TiledMap *map = spawn->self->use->grid.map;
    const MapObject *object =
        value->number > 0 ? map_get_id(&map->objects_by_id, (uint64_t)value->number) : NULL;
    if (!object) {
        lua_pushnil(L);
        return;
    }
    push_map_object(L, spawn->self, spawn->to_world, object);
    const bool has_actor = lua_getfield(L, -1, "actor") != LUA_TNIL;
    lua_remove(L, has_actor ? -2 : -1);
}

// By key, or else the first of that type.
static const Component *find_component(const Actor *actor, const char *name, size_t length)
{
    for (int by_type = 0; by_type < 2; by_type++) {
        for (const Component *own = actor->components; own; own = own->next) {
            const char *own_name = by_type ? own->type->name : own->key;
            if (strlen(own_name) == length && strncmp(own_name, name, length) == 0) return own;
        }
    }
    return NULL;
}

static void override_named(lua_State *L, const Spawn *spawn, const MapValue *value, const char *dot)
{
    const size_t length = (size_t)(dot - value->name);
    const Component *component = find_component(spawn->actor, value->name, length);
    if (!component) {
        char wanted[128];
        snprintf(wanted, sizeof wanted, "%.*s", (int)MIN(length, sizeof wanted), value->name);
        Suggestion suggestion = suggestion_for(wanted);
        for (const Component *own = spawn->actor->components; own; own = own->next) {
            suggestion_offer(&suggestion, own->type->name);
            suggestion_offer(&suggestion, own->key);
        }
        Error error;
        error_set(&error, "the template has no component with the key or type '%s'", wanted);
        error_suggest(&error, &suggestion);
        fail(L, spawn, value->name, &error);
    }
    push_override(L, spawn, value);
    set_field(L, spawn, component, dot + 1, value->name);
}

static bool has_field(lua_State *L, const Component *component, const char *name)
{
    if (component->type->native) return native_property(component->type->native, name) != NULL;
    push_component(L, component);
    const bool has = push_field_raw(L, -1, name) != LUA_TNIL;
    lua_pop(L, 2);
    return has;
}

// To the scripts that have such a field; failing that the native components; failing that every
// script.
static void override_bare(lua_State *L, const Spawn *spawn, const MapValue *value)
{
    enum { SCRIPTS_WITH_IT, NATIVES_WITH_IT, ALL_SCRIPTS, ROUNDS };
    bool given = false;
    for (int round = 0; round < ROUNDS && !given; round++) {
        for (const Component *own = spawn->actor->components; own; own = own->next) {
            if ((own->type->native != NULL) != (round == NATIVES_WITH_IT) ||
                (round != ALL_SCRIPTS && !has_field(L, own, value->name)))
                continue;
            push_override(L, spawn, value);
            set_field(L, spawn, own, value->name, value->name);
            given = true;
        }
    }
}

// Those with a bare name first, so that one which names its component wins.
static void apply_overrides(lua_State *L, const Spawn *spawn, bool named)
{
    const MapValue *const chains[] = {spawn->object->properties, spawn->object->tile_properties};
    lua_newtable(L); // The names seen.
    for (size_t i = 0; i < COUNT_OF(chains); i++) {
        for (const MapValue *value = chains[i]; value; value = value->next) {
            const bool is_new = lua_getfield(L, -1, value->name) == LUA_TNIL;
            lua_pushboolean(L, true);
            lua_setfield(L, -3, value->name);
            lua_pop(L, 1);
            const char *dot = strrchr(value->name, '.');
            const Component *whole =
                value->kind == VALUE_CLASS
                    ? find_component(spawn->actor, value->name, strlen(value->name))
                    : NULL;
            if (!is_new || named != (dot || whole)) continue;
            for (const MapValue *member = whole ? value->members : NULL; member;
                 member = member->next) {
                push_map_value(L, member);
                set_field(L, spawn, whole, member->name, value->name);
            }
            if (dot && !whole) override_named(L, spawn, value, dot);
            if (!named) override_bare(L, spawn, value);
        }
    }
    lua_pop(L, 1);
}

// The two rounds

static Handle *handle_for(const Spawn *spawn)
{
    const MapUse *use = spawn->self->use;
    return &use->actors[spawn->object - use->grid.map->objects.items];
}

static int create_actor(lua_State *L)
{
    Spawn *spawn = lua_touserdata(L, 1);
    Error error;
    spawn->blueprint = blueprint_template(L, spawn->object->class_name, &error);
    if (!spawn->blueprint) fail(L, spawn, NULL, &error);
    ActorBlueprint named = *spawn->blueprint;
    if (*spawn->object->name) named.name = world_name(world_of(L), spawn->object->name);
    spawn->actor = actor_create(L, &named);
    *handle_for(spawn) = spawn->actor->handle;
    place_actor(L, spawn);
    return 0;
}

static int override_actor(lua_State *L)
{
    Spawn *spawn = lua_touserdata(L, 1);
    spawn->actor = pool_get(&world_of(L)->actors, *handle_for(spawn));
    if (!spawn->actor || (!spawn->object->properties && !spawn->object->tile_properties)) return 0;
    apply_overrides(L, spawn, false);
    apply_overrides(L, spawn, true);
    return 0;
}

// All are made before any is given its properties, since those may refer to other objects.
void tilemap_spawn_actors(lua_State *L, Tilemap *self)
{
    static const lua_CFunction ROUNDS[] = {create_actor, override_actor};
    const TileGrid *grid = &self->use->grid;
    const MapPlacement placement = tilemap_placement(L, self);
    Spawn spawn = {.self = self, .to_world = map_placement_matrix(&placement)};
    self->is_spawning = true;
    for (size_t round = 0; round < COUNT_OF(ROUNDS); round++) {
        for (size_t i = 0; i < grid->map->objects.count; i++) {
            if (!grid->is_actor[i]) continue;
            spawn.object = &grid->map->objects.items[i];
            lua_pushcfunction(L, ROUNDS[round]);
            lua_pushlightuserdata(L, &spawn);
            callbacks_call_as(L, world_of(L)->caller, 1);
        }
    }
    self->is_spawning = false;
}
