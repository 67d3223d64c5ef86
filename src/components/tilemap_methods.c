#include <string.h>

#include "script/options.h"
#include "script/values.h"
#include "tilemap/walking.h"
#include "tilemap_parts.h"

int32_t arg_cell_coordinate(lua_State *L, int index)
{
    const double value = floor(arg_finite_number(L, index));
    return (int32_t)CLAMP(value, -GRID_FURTHEST, GRID_FURTHEST);
}

static const MapLayer *find_layer(lua_State *L, const Tilemap *self, const char *name)
{
    Error error;
    const MapLayer *layer = tiled_layer(self->use->grid.map, name, &error);
    if (!layer) script_raise(L, &error);
    return layer;
}

static const MapLayer *arg_layer(lua_State *L, const Tilemap *self)
{
    return find_layer(L, self, luaL_checkstring(L, 2));
}

// An object layer or a group may have the same name as the tile layer that is meant.
static const MapLayer *arg_tile_layer(lua_State *L, const Tilemap *self)
{
    const MapLayer *named = arg_layer(L, self);
    if (named->kind == MAP_TILES) return named;
    const TiledMap *map = self->use->grid.map;
    for (size_t i = 0; i < map->layers.count; i++)
        if (map->layers.items[i]->kind == MAP_TILES &&
            strcmp(map->layers.items[i]->name, named->name) == 0)
            return map->layers.items[i];
    Error error;
    error_set(&error, "layer '%.100s' is not a tile layer", named->path);
    script_raise(L, &error);
}

static Cell arg_cell(lua_State *L)
{
    const Tilemap *self = arg_tilemap(L, 1);
    const MapLayer *layer = arg_tile_layer(L, self);
    const int32_t column = arg_cell_coordinate(L, 3);
    return grid_get(&self->use->grid, layer, column, arg_cell_coordinate(L, 4));
}

static int get_tile(lua_State *L)
{
    lua_pushinteger(L, arg_cell(L) & CELL_ID);
    return 1;
}

static int get_tile_flips(lua_State *L)
{
    const Cell cell = arg_cell(L);
    lua_pushboolean(L, (cell & CELL_FLIP_X) != 0);
    lua_pushboolean(L, (cell & CELL_FLIP_Y) != 0);
    lua_pushboolean(L, (cell & CELL_FLIP_DIAGONAL) != 0);
    return 3;
}

static Cell arg_tile_id(lua_State *L, int index)
{
    const lua_Integer id = luaL_checkinteger(L, index);
    luaL_argcheck(L, id >= 0 && id <= UINT32_MAX, index, "a tile id is from 0 to 4294967295");
    return (Cell)id;
}

static int set_tile(lua_State *L)
{
    typedef struct {
        bool x, y, diagonal;
    } Flips;
    static const OptionField OPTIONS[] = {
        {"flip_x", OPTION_FLAG, offsetof(Flips, x), NULL},
        {"flip_y", OPTION_FLAG, offsetof(Flips, y), NULL},
        {"flip_diagonal", OPTION_FLAG, offsetof(Flips, diagonal), NULL},
        {0},
    };
    script_forbid_in_finalizer(L);
    Tilemap *self = arg_tilemap(L, 1);
    const MapLayer *layer = arg_tile_layer(L, self);
    const int32_t column = arg_cell_coordinate(L, 3), row = arg_cell_coordinate(L, 4);
    Cell cell = arg_tile_id(L, 5);
    Flips flips = {0};
    arg_listed_options(L, 6, OPTIONS, &flips);
    cell |= flips.x * CELL_FLIP_X | flips.y * CELL_FLIP_Y | flips.diagonal * CELL_FLIP_DIAGONAL;

    const Cell old = grid_get(&self->use->grid, layer, column, row);
    Error error;
    if (!grid_set(&self->use->grid, layer, column, row, cell, &error)) script_raise(L, &error);
    if (self->colliders) colliders_note_cell(self->colliders, layer, column, row, old);
    return 0;
}

static int get_tile_info(lua_State *L)
{
    const TiledMap *map = arg_tilemap(L, 1)->use->grid.map;
    const Cell cell = arg_tile_id(L, 2);
    const Tile *tile = tiled_tile(map, cell);
    if (tile)
        push_map_tile(L, tile, cell & CELL_ID);
    else
        lua_pushnil(L);
    return 1;
}

static int find_tile_id(lua_State *L)
{
    const TiledMap *map = arg_tilemap(L, 1)->use->grid.map;
    const char *class_name = luaL_checkstring(L, 2);
    Suggestion suggestion = suggestion_for(class_name);
    for (int suggests = 0; suggests < 2; suggests++) {
        for (size_t id = 1; id < map->tiles.count; id++) {
            const Tile *tile = map->tiles.items[id];
            if (!tile || !*tile->class_name) continue;
            if (suggests) suggestion_offer(&suggestion, tile->class_name);
            if (strcmp(tile->class_name, class_name) != 0) continue;
            lua_pushinteger(L, (lua_Integer)id);
            return 1;
        }
    }
    Error error;
    error_set(&error, "no tile of %s has the class '%.100s'", map->shown_path, class_name);
    error_suggest(&error, &suggestion);
    script_raise(L, &error);
}

static int is_solid(lua_State *L)
{
    script_forbid_in_finalizer(L); // It could interrupt a search, and shares its scratch.
    const Tilemap *self = arg_tilemap(L, 1);
    const int32_t column = arg_cell_coordinate(L, 2), row = arg_cell_coordinate(L, 3);
    lua_pushboolean(L, grid_is_solid(&self->use->grid, column, row));
    return 1;
}

static Affine matrix_of(lua_State *L, const Tilemap *self)
{
    const MapPlacement placement = tilemap_placement(L, self);
    return map_placement_matrix(&placement);
}

// The nudge keeps a point on a cell's edge, which a float may not be able to hold, in that cell.
static lua_Integer cell_along(double pixels, int side)
{
    return truncate_to_int(floor(pixels / side + 1e-6 + fabs(pixels / side) * 1e-7));
}

static int world_to_cell(lua_State *L)
{
    const Point point = arg_point(L, 2); // First, as reading a table may run a script.
    const Tilemap *self = arg_tilemap(L, 1);
    luaL_argcheck(L, isfinite(point.x) && isfinite(point.y), 2, "expected a finite point");
    Affine to_map;
    if (!affine_invert(matrix_of(L, self), &to_map))
        return luaL_error(L, "a Tilemap with a scale of 0 has no cell there");
    const Point pixels = affine_apply(to_map, point);
    lua_pushinteger(L, cell_along(pixels.x, self->use->grid.map->cell_size.width));
    lua_pushinteger(L, cell_along(pixels.y, self->use->grid.map->cell_size.height));
    return 2;
}

static int cell_to_world(lua_State *L)
{
    const Tilemap *self = arg_tilemap(L, 1);
    const double column = arg_finite_number(L, 2), row = arg_finite_number(L, 3);
    const Point centre = tilemap_cell_centre(self, matrix_of(L, self), column, row);
    lua_pushnumber(L, centre.x);
    lua_pushnumber(L, centre.y);
    return 2;
}

static int get_size(lua_State *L)
{
    const CellBox box = arg_tilemap(L, 1)->use->grid.box;
    lua_pushinteger(L, box.right - box.left);
    lua_pushinteger(L, box.bottom - box.top);
    return 2;
}

static int get_first_cell(lua_State *L)
{
    const CellBox box = arg_tilemap(L, 1)->use->grid.box;
    lua_pushinteger(L, box.left);
    lua_pushinteger(L, box.top);
    return 2;
}

static int get_cell_size(lua_State *L)
{
    const Tilemap *self = arg_tilemap(L, 1);
    const Point scale = tilemap_placement(L, self).scale;
    lua_pushnumber(L, fabs(scale.x) * self->use->grid.map->cell_size.width);
    lua_pushnumber(L, fabs(scale.y) * self->use->grid.map->cell_size.height);
    return 2;
}

static int get_bounds(lua_State *L)
{
    const Tilemap *self = arg_tilemap(L, 1);
    const TileGrid *grid = &self->use->grid;
    const Area area = area_mapped(matrix_of(L, self), area_of_cells(grid->map, grid->box));
    push_box(L, area.low, area.high);
    return 1;
}

static int get_properties(lua_State *L)
{
    push_map_properties(L, arg_tilemap(L, 1)->use->grid.map->properties, NULL);
    return 1;
}

static int get_layers(lua_State *L)
{
    const Tilemap *self = arg_tilemap(L, 1);
    const TiledMap *map = self->use->grid.map;
    lua_createtable(L, (int)map->layers.count, 0);
    for (size_t i = 0; i < map->layers.count; i++) {
        push_map_layer(L, self, map->layers.items[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int get_layer(lua_State *L)
{
    const Tilemap *self = arg_tilemap(L, 1);
    const MapLayer *layer = map_get(&self->use->grid.map->layers_by_name, luaL_checkstring(L, 2));
    if (layer)
        push_map_layer(L, self, layer);
    else
        lua_pushnil(L);
    return 1;
}

static int set_layer_visible(lua_State *L)
{
    const Tilemap *self = arg_tilemap(L, 1);
    const MapLayer *layer = arg_layer(L, self);
    luaL_checkany(L, 3);
    self->use->grid.layers[layer->index].visible = lua_toboolean(L, 3);
    return 0;
}

static int set_layer_opacity(lua_State *L)
{
    const Tilemap *self = arg_tilemap(L, 1);
    const MapLayer *layer = arg_layer(L, self);
    const double opacity = arg_finite_number(L, 3);
    self->use->grid.layers[layer->index].opacity = CLAMP(opacity, 0, 1);
    return 0;
}

static bool is_within(const MapLayer *layer, const MapLayer *outer)
{
    while (layer && layer != outer)
        layer = layer->group;
    return layer == outer;
}

static int get_objects(lua_State *L)
{
    typedef struct {
        const char *layer, *class_name, *name;
    } Filter;
    static const OptionField OPTIONS[] = {
        {"layer", OPTION_STRING, offsetof(Filter, layer), NULL},
        {"class", OPTION_STRING, offsetof(Filter, class_name), NULL},
        {"name", OPTION_STRING, offsetof(Filter, name), NULL},
        {0},
    };
    const Tilemap *self = arg_tilemap(L, 1);
    const TiledMap *map = self->use->grid.map;
    Filter filter = {0};
    arg_listed_options(L, 2, OPTIONS, &filter);
    const MapLayer *outer = filter.layer ? find_layer(L, self, filter.layer) : NULL;
    const Affine to_world = matrix_of(L, self);
    lua_newtable(L);
    lua_Integer count = 0;
    for (size_t i = 0; i < map->objects.count; i++) {
        const MapObject *object = &map->objects.items[i];
        if (!is_within(map->layers.items[object->layer], outer) ||
            (filter.class_name && strcmp(object->class_name, filter.class_name) != 0) ||
            (filter.name && strcmp(object->name, filter.name) != 0))
            continue;
        push_map_object(L, self, to_world, object);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

static int get_object(lua_State *L)
{
    const Tilemap *self = arg_tilemap(L, 1);
    const TiledMap *map = self->use->grid.map;
    const MapObject *found = NULL;
    if (lua_type(L, 2) == LUA_TNUMBER) {
        const lua_Integer id = luaL_checkinteger(L, 2);
        if (id > 0) found = map_get_id(&map->objects_by_id, (uint64_t)id);
    } else {
        const char *name = luaL_checkstring(L, 2);
        for (size_t i = 0; i < map->objects.count && !found; i++)
            if (strcmp(map->objects.items[i].name, name) == 0) found = &map->objects.items[i];
    }
    if (found)
        push_map_object(L, self, matrix_of(L, self), found);
    else
        lua_pushnil(L);
    return 1;
}

const luaL_Reg TILEMAP_METHODS[] = {
    {"GetTile", get_tile},
    {"SetTile", set_tile},
    {"GetTileFlips", get_tile_flips},
    {"GetTileInfo", get_tile_info},
    {"FindTileID", find_tile_id},
    {"IsSolid", is_solid},
    {"WorldToCell", world_to_cell},
    {"CellToWorld", cell_to_world},
    {"GetSize", get_size},
    {"GetFirstCell", get_first_cell},
    {"GetCellSize", get_cell_size},
    {"GetBounds", get_bounds},
    {"GetProperties", get_properties},
    {"GetLayers", get_layers},
    {"GetLayer", get_layer},
    {"SetLayerVisible", set_layer_visible},
    {"SetLayerOpacity", set_layer_opacity},
    {"GetObjects", get_objects},
    {"GetObject", get_object},
    {0},
};
