#include "components/physics_values.h"

#include <float.h>

#include "base/number_text.h"
#include "physics/shape.h"
#include "world/game.h"

static void check_number(lua_State *L, int index, const char *what, double value, double low,
                         double high)
{
    if (value >= low && value <= high) return;
    Error error;
    if (isnan(value))
        error_set(&error, "%s must be a finite number, not NaN", what);
    else if (fabs(value) > FLT_MAX)
        error_set(&error, "%s must be a finite number, not %s", what, NUMBER_TEXT(value));
    else
        error_set(&error, "%s must be from %s to %s, not %s", what, NUMBER_TEXT(low),
                  NUMBER_TEXT(high), NUMBER_TEXT(value));
    luaL_argerror(L, index, error.message);
}

float arg_quantity_within(lua_State *L, int index, const char *what, double low, double high)
{
    const double value = luaL_checknumber(L, index);
    check_number(L, index, what, value, low, high);
    return (float)value;
}

float arg_quantity(lua_State *L, int index, const char *what)
{
    return arg_quantity_within(L, index, what, -FLT_MAX, FLT_MAX);
}

Vec2 arg_vector_within(lua_State *L, int index, const char *what, double low, double high)
{
    const Vec2 value = arg_vector2(L, index);
    const bool x_is_good = value.x >= low && value.x <= high;
    if (x_is_good && value.y >= low && value.y <= high) return value;
    const char *name = lua_pushfstring(L, "%s.%s", what, x_is_good ? "y" : "x");
    check_number(L, index, name, x_is_good ? value.y : value.x, low, high);
    return value;
}

Vec2 arg_finite_vector(lua_State *L, int index, const char *what)
{
    return arg_vector_within(L, index, what, -FLT_MAX, FLT_MAX);
}

Vec2 arg_position(lua_State *L, int index)
{
    return arg_vector_within(L, index, "position", -PHYSICS_MAX_POSITION, PHYSICS_MAX_POSITION);
}

static float arg_axis(lua_State *L, int index, const char *what, const char *axis, double most)
{
    const double value = luaL_checknumber(L, index);
    if (!(fabs(value) <= most))
        check_number(L, index, lua_pushfstring(L, "%s.%s", what, axis), value, -most, most);
    return (float)value;
}

Vec2 arg_vector_or_xy(lua_State *L, int index, const char *what, double most)
{
    if (!lua_isnumber(L, index)) return arg_vector_within(L, index, what, -most, most);
    const float x = arg_axis(L, index, what, "x", most);
    return (Vec2){x, arg_axis(L, index + 1, what, "y", most)};
}

// From the table on top of the stack, by name or else by place. NaN if it is no number.
static double raw_coordinate(lua_State *L, const char *name, int place)
{
    lua_pushstring(L, name);
    if (lua_rawget(L, -2) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_rawgeti(L, -1, place);
    }
    int is_number;
    const double value = lua_tonumberx(L, -1, &is_number);
    lua_pop(L, 1);
    return is_number ? value : NAN;
}

static bool pop_point(lua_State *L, Vec2 *point)
{
    const Vector2 *vector = script_object(L, -1, TAG_VECTOR2);
    double x = vector ? vector->value.x : NAN, y = vector ? vector->value.y : NAN;
    if (lua_istable(L, -1)) {
        x = raw_coordinate(L, "x", 1);
        y = raw_coordinate(L, "y", 2);
    }
    lua_pop(L, 1);
    if (!(fabs(x) <= PHYSICS_MAX_OFFSET && fabs(y) <= PHYSICS_MAX_OFFSET)) return false;
    *point = (Vec2){(float)x, (float)y};
    return true;
}

bool read_points(lua_State *L, int index, PointList *points, Error *error)
{
    if (!lua_isnil(L, index) && !lua_istable(L, index))
        return error_set(error, "must be a list of points, not a %s", luaL_typename(L, index));
    const size_t count = lua_istable(L, index) ? lua_rawlen(L, index) : 0;
    if (count > SHAPE_MAX_CHAIN_POINTS)
        return error_set(error, "must have at most %d points", SHAPE_MAX_CHAIN_POINTS);

    // Lua owns the scratch space, since reading can raise.
    Vec2 *read = lua_newuserdatauv(L, count * sizeof *read, 0);
    size_t good = 0;
    while (good < count &&
           (lua_rawgeti(L, index, (lua_Integer)good + 1), pop_point(L, &read[good])))
        good++;
    if (good == count) {
        *points = (PointList){0};
        for (size_t i = 0; i < count; i++)
            ARRAY_PUSH(*points, read[i]);
    }
    lua_pop(L, 1);
    return good == count ||
           error_set(error,
                     "must be a list of points, but point %zu is not an x and a y from %s to %s",
                     good + 1, NUMBER_TEXT(-PHYSICS_MAX_OFFSET), NUMBER_TEXT(PHYSICS_MAX_OFFSET));
}

void push_points(lua_State *L, const PointList *points)
{
    lua_createtable(L, (int)points->count, 0);
    for (size_t i = 0; i < points->count; i++) {
        push_vector2(L, points->items[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
}

static bool include_layer(lua_State *L, int index, bool add, LayerMask *mask, Error *error)
{
    if (lua_type(L, index) != LUA_TSTRING)
        return error_set(error, "must be a layer's name or a list of names");
    CollisionLayers *layers = &game_of(L)->physics.layers;
    const char *name = lua_tostring(L, index);
    int layer = collision_layers_find(layers, name);
    if (add && !collision_layers_add(layers, name, &layer, error)) return false;
    if (layer >= 0) *mask |= (LayerMask)1 << layer;
    return true;
}

bool read_layer_mask(lua_State *L, int index, bool add, LayerMask *mask, Error *error)
{
    LayerMask read = 0;
    const bool is_list = lua_istable(L, index);
    bool ok = is_list || include_layer(L, index, add, &read, error);
    for (lua_Unsigned i = 1; ok && is_list && i <= lua_rawlen(L, index); i++) {
        lua_rawgeti(L, index, (lua_Integer)i);
        ok = include_layer(L, -1, add, &read, error);
        lua_pop(L, 1);
    }
    if (ok) *mask = read;
    return ok;
}

static void push_layer_mask(lua_State *L, LayerMask mask)
{
    lua_newtable(L);
    lua_Integer count = 0;
    for (int layer = 0; layer < COLLISION_LAYER_LIMIT; layer++) {
        if (!(mask >> layer & 1)) continue;
        push_layer(L, &layer);
        lua_rawseti(L, -2, ++count);
    }
}

bool read_layer(lua_State *L, int index, int *layer, Error *error)
{
    if (lua_type(L, index) != LUA_TSTRING)
        return error_set(error, "must be a name, as in \"enemy\"");
    return collision_layers_add(&game_of(L)->physics.layers, lua_tostring(L, index), layer, error);
}

bool read_collides_with(lua_State *L, int index, LayerChoice *choice, Error *error)
{
    LayerMask listed = LAYER_MASK_ALL;
    if (!lua_isnil(L, index) && !read_layer_mask(L, index, true, &listed, error)) return false;
    choice->has_list = !lua_isnil(L, index);
    choice->not_listed = LAYER_MASK_ALL & ~listed;
    return true;
}

bool read_ignores(lua_State *L, int index, LayerChoice *choice, Error *error)
{
    LayerMask listed = 0;
    if (!lua_isnil(L, index) && !read_layer_mask(L, index, true, &listed, error)) return false;
    choice->ignored = listed;
    return true;
}

void push_layer(lua_State *L, const int *layer)
{
    lua_pushstring(L, collision_layers_name(&game_of(L)->physics.layers, *layer));
}

void push_collides_with(lua_State *L, const LayerChoice *choice)
{
    if (choice->has_list)
        push_layer_mask(L, ~choice->not_listed);
    else
        lua_pushnil(L);
}

void push_ignores(lua_State *L, const LayerChoice *choice)
{
    push_layer_mask(L, choice->ignored);
}
