// The Tilemap component. docs/tilemaps.md describes it for authors.
#pragma once

#include "components/components.h"
#include "components/physics_values.h"
#include "tilemap/colliders.h"
#include "world/map_store.h"

typedef struct {
    Native native;
    MapUse *use;          // NULL while it has no map, and once it is gone.
    Colliders *colliders; // NULL unless it has started, and is solid.
    bool spawned;         // This map's objects have had their turn to become actors.
    bool is_spawning;
    bool starts_early; // In the frame in which another map made it.
    bool misplaced;    // The physics cannot take it where it is, and that has been said.
    double seconds;    // Of game time, for animated tiles.

    int32_t sorting_order;
    float color[4];
    bool spawn_objects, solid;
    float friction, bounciness;
    int collision_layer;
    LayerChoice layers;
} Tilemap;

// Raises an error unless the argument is a Tilemap with a map.
Tilemap *arg_tilemap(lua_State *L, int index);

// Its actor's Transform, and one unit for each `pixels_per_unit` of the map's pixels.
MapPlacement tilemap_placement(lua_State *L, const Tilemap *self);

// The middle of a cell, in the world.
static inline Point tilemap_cell_centre(const Tilemap *self, Affine to_world, double column,
                                        double row)
{
    const Size size = self->use->grid.map->cell_size;
    return affine_apply(to_world, (Point){(column + 0.5) * size.width, (row + 0.5) * size.height});
}

// Rounded down, and cut to a little more than any map has.
int32_t arg_cell_coordinate(lua_State *L, int index);

// A custom property's value.
void push_map_value(lua_State *L, const MapValue *value);
