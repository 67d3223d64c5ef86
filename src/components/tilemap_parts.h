// What the files of the Tilemap component share.
#pragma once

#include "components/tilemap.h"

// tilemap_methods.c

extern const luaL_Reg TILEMAP_METHODS[];

// tilemap_values.c

// Each pushes a new table.
void push_map_properties(lua_State *L, const MapValue *own, const MapValue *inherited);
void push_map_layer(lua_State *L, const Tilemap *self, const MapLayer *layer);
void push_map_object(lua_State *L, const Tilemap *self, Affine to_world, const MapObject *object);
void push_map_tile(lua_State *L, const Tile *tile, uint32_t id);

// An object in the world.
typedef struct {
    Point centre, size;
    double rotation;
    Affine from_own; // From the object's own coordinates.
} PlacedObject;

PlacedObject place_map_object(const TiledMap *map, Affine to_world, const MapObject *object);

// tilemap_actors.c

// Notes which objects have a class that names a template.
void tilemap_mark_actors(lua_State *L, Tilemap *self);
// Makes those. One that fails is reported, and the rest are still made.
void tilemap_spawn_actors(lua_State *L, Tilemap *self);

// tilemap_saving.c

void tilemap_save(lua_State *L, const Native *native);
void tilemap_restore(lua_State *L, Native *native, int state);
