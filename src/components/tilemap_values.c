// The parts of a map as Lua tables.
#include "script/colors.h"
#include "script/fields.h"
#include "tilemap_parts.h"
#include "world/actor.h"

void push_map_value(lua_State *L, const MapValue *value)
{
    luaL_checkstack(L, 4, "properties");
    lua_Integer count = 0;
    switch (value->kind) {
    case VALUE_STRING: lua_pushstring(L, value->string); break;
    case VALUE_INTEGER:
    case VALUE_OBJECT: lua_pushinteger(L, (lua_Integer)value->number); break;
    case VALUE_NUMBER: lua_pushnumber(L, value->number); break;
    case VALUE_BOOL: lua_pushboolean(L, value->number != 0); break;
    case VALUE_COLOR: push_color(L, value->color); break;
    case VALUE_CLASS: push_map_properties(L, value->members, NULL); break;
    case VALUE_LIST:
        lua_newtable(L);
        for (const MapValue *item = value->members; item; item = item->next) {
            push_map_value(L, item);
            lua_rawseti(L, -2, ++count);
        }
        break;
    }
}

void push_map_properties(lua_State *L, const MapValue *own, const MapValue *inherited)
{
    lua_newtable(L);
    const MapValue *const chains[] = {own, inherited};
    for (size_t i = 0; i < COUNT_OF(chains); i++) {
        for (const MapValue *value = chains[i]; value; value = value->next) {
            const bool is_new = lua_getfield(L, -1, value->name) == LUA_TNIL;
            lua_pop(L, 1);
            if (!is_new) continue;
            push_map_value(L, value);
            lua_setfield(L, -2, value->name);
        }
    }
}

static void put_properties(lua_State *L, const MapValue *own, const MapValue *inherited)
{
    push_map_properties(L, own, inherited);
    lua_setfield(L, -2, "properties");
}

void push_map_layer(lua_State *L, const Tilemap *self, const MapLayer *layer)
{
    static const char *const KINDS[] = {[MAP_TILES] = "tiles",
                                        [MAP_OBJECTS] = "objects",
                                        [MAP_IMAGE] = "image",
                                        [MAP_GROUP] = "group"};
    const GridLayer *own = &self->use->grid.layers[layer->index];
    lua_newtable(L);
    put_string(L, "name", layer->name);
    put_string(L, "path", layer->path);
    put_string(L, "kind", KINDS[layer->kind]);
    put_string(L, "class", layer->class_name);
    put_flag(L, "visible", own->visible);
    put_number(L, "opacity", own->opacity);
    put_properties(L, layer->properties, NULL);
}

void push_map_tile(lua_State *L, const Tile *tile, uint32_t id)
{
    lua_newtable(L);
    put_integer(L, "id", id);
    put_string(L, "tileset", tile->tileset->name);
    put_integer(L, "index", tile->index);
    put_string(L, "class", tile->class_name);
    put_properties(L, tile->properties, tile->tileset->properties);
}

PlacedObject place_map_object(const TiledMap *map, Affine to_world, const MapObject *object)
{
    const Point offset = map->layers.items[object->layer]->offset;
    const Affine from_layer = affine_multiply(to_world, (Affine){1, 0, offset.x, 0, 1, offset.y});
    const Affine own = affine_multiply(from_layer, layout_object(object));
    // Measured along y if the map is mirrored, so that an upright object stays upright.
    const double turn =
        affine_mirrors(to_world) ? atan2(-to_world.b, to_world.d) : atan2(to_world.c, to_world.a);
    return (PlacedObject){
        .centre = affine_apply(from_layer, layout_object_centre(map, object)),
        .size = {object->size.x * hypot(own.a, own.c), object->size.y * hypot(own.b, own.d)},
        .rotation =
            turn / RADIANS_PER_DEGREE + (affine_mirrors(to_world) ? -1 : 1) * object->rotation,
        .from_own = own};
}

static void put_points(lua_State *L, const MapObject *object, Affine to_world)
{
    lua_createtable(L, (int)object->point_count, 0);
    for (size_t i = 0; i < object->point_count; i++) {
        const Point point = affine_apply(to_world, object->points[i]);
        push_vector2(L, point_fits_vec2(point) ? point_to_vec2(point) : (Vec2){0, 0});
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    lua_setfield(L, -2, "points");
}

void push_map_object(lua_State *L, const Tilemap *self, Affine to_world, const MapObject *object)
{
    static const char *const SHAPES[] = {
        [FORM_RECTANGLE] = "rectangle", [FORM_ELLIPSE] = "ellipse", [FORM_CAPSULE] = "capsule",
        [FORM_POINT] = "point",         [FORM_POLYGON] = "polygon", [FORM_POLYLINE] = "polyline",
        [FORM_TEXT] = "text",           [FORM_TILE] = "tile"};
    const TiledMap *map = self->use->grid.map;
    const PlacedObject placed = place_map_object(map, to_world, object);
    lua_newtable(L);
    put_integer(L, "id", object->id);
    put_string(L, "name", object->name);
    put_string(L, "class", object->class_name);
    put_string(L, "layer", map->layers.items[object->layer]->path);
    put_string(L, "shape", SHAPES[object->form]);
    put_number(L, "x", placed.centre.x);
    put_number(L, "y", placed.centre.y);
    put_number(L, "width", placed.size.x);
    put_number(L, "height", placed.size.y);
    put_number(L, "rotation", placed.rotation);
    put_flag(L, "visible", object->visible);
    put_properties(L, object->properties, object->tile_properties);
    if (object->points) put_points(L, object, placed.from_own);
    if (object->form == FORM_TEXT) put_string(L, "text", object->text);
    if (object->form == FORM_TILE) {
        put_integer(L, "tile", object->cell & CELL_ID);
        put_flag(L, "flip_x", object->cell & CELL_FLIP_X);
        put_flag(L, "flip_y", object->cell & CELL_FLIP_Y);
    }
    const Actor *actor =
        pool_get(&world_of(L)->actors, self->use->actors[object - map->objects.items]);
    if (!actor || actor->destroyed) return;
    push_actor(L, actor);
    lua_setfield(L, -2, "actor");
}
