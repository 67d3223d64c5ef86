// Lua values on their way to the physics module, which takes only finite numbers in range. The arg_
// functions raise an error that names the quantity.
#pragma once

#include "physics/layers.h"
#include "script/values.h"

float arg_quantity(lua_State *L, int index, const char *what);
float arg_quantity_within(lua_State *L, int index, const char *what, double low, double high);
Vec2 arg_finite_vector(lua_State *L, int index, const char *what);
Vec2 arg_vector_within(lua_State *L, int index, const char *what, double low, double high);
Vec2 arg_position(lua_State *L, int index);
// A vector, or two numbers from `index` on. Both parts lie within `most` of 0.
Vec2 arg_vector_or_xy(lua_State *L, int index, const char *what, double most);

// These run no script, and on failure leave their result alone and say what the value must be.

typedef ARRAY(Vec2) PointList;

// A list of Vector2, {x = , y = } or {x, y}; or nil, for none. The caller frees the new list.
bool read_points(lua_State *L, int index, PointList *points, Error *error);
void push_points(lua_State *L, const PointList *points);

// A layer's name or a list of names. Unless `add` is set, a name that no body has used is skipped.
bool read_layer_mask(lua_State *L, int index, bool add, LayerMask *mask, Error *error);

// What the properties `collides_with` and `ignores` say. Zeroed, it meets every layer.
typedef struct {
    LayerMask not_listed, ignored;
    bool has_list;
} LayerChoice;

static inline LayerMask layers_met(const LayerChoice *choice)
{
    return LAYER_MASK_ALL & ~(choice->not_listed | choice->ignored);
}

bool read_layer(lua_State *L, int index, int *layer, Error *error);
bool read_collides_with(lua_State *L, int index, LayerChoice *choice, Error *error);
bool read_ignores(lua_State *L, int index, LayerChoice *choice, Error *error);
void push_layer(lua_State *L, const int *layer);
void push_collides_with(lua_State *L, const LayerChoice *choice);
void push_ignores(lua_State *L, const LayerChoice *choice);
