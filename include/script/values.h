// Values between Lua and C, converted as the classic dialect does. The arg_ functions raise a Lua
// error for an argument that will not do.
#pragma once

#include "base/affine.h"
#include "base/json.h"
#include "script/peek.h"
#include "script/script.h"

// Numbers are spelled out; anything else that is not a string is "". `length` may be NULL.
static inline const char *arg_text(lua_State *L, int index, size_t *length)
{
    const char *text = lua_tolstring(L, index, length);
    return text ? text : "";
}

static inline const char *arg_string(lua_State *L, int index)
{
    const PeekedString *string = peek_short_string(L, index);
    return string ? string->text : arg_text(L, index, NULL);
}

// A number, or a string that spells one.
static inline double arg_number(lua_State *L, int index)
{
    const PeekedValue *value = peek_stack(L, index);
    if (value && value->tag == PEEK_FLOAT) return value->number;
    if (value && value->tag == PEEK_INTEGER) return (double)value->integer;
    return luaL_checknumber(L, index);
}

static inline float arg_float(lua_State *L, int index)
{
    return (float)arg_number(L, index);
}

static inline float arg_float_or(lua_State *L, int index, float fallback)
{
    return lua_isnoneornil(L, index) ? fallback : arg_float(L, index);
}

// Any number, rounded toward zero.
static inline int32_t arg_int(lua_State *L, int index)
{
    return truncate_to_int(arg_number(L, index));
}

// Within the range of a float.
double arg_finite_number(lua_State *L, int index);
double arg_not_negative(lua_State *L, int index);
// Any number but NaN. math.huge means never.
double arg_duration(lua_State *L, int index);

// The place among `choices`, which end with NULL, of the string that the argument is.
int arg_choice(lua_State *L, int index, const char *const *choices);
// The same, but on failure it says what is wrong, as in "must be \"a\" or \"b\", not a number".
bool to_choice(lua_State *L, int index, const char *const *choices, int *choice, Error *error);

// Two numbers, from `first` on.
static inline Vec2 arg_xy(lua_State *L, int first)
{
    float x = arg_float(L, first);
    return (Vec2){x, arg_float(L, first + 1)};
}

// A number clamped to 0-255.
static inline uint8_t arg_channel_of_color(lua_State *L, int index)
{
    const PeekedValue *value = peek_stack(L, index);
    if (value && value->tag == PEEK_INTEGER) return (uint8_t)CLAMP(value->integer, 0, 255);
    return color_channel(arg_float(L, index));
}

// Four of those, from `first` on.
static inline Color arg_color(lua_State *L, int first)
{
    uint8_t r = arg_channel_of_color(L, first), g = arg_channel_of_color(L, first + 1);
    uint8_t b = arg_channel_of_color(L, first + 2);
    return (Color){r, g, b, arg_channel_of_color(L, first + 3)};
}

// The userdata behind a Vector2.
typedef struct {
    ObjectTag tag;
    Vec2 value;
} Vector2;

void push_vector2(lua_State *L, Vec2 value);
// Both take a Vector2, {x =, y =} or {x, y}. Reading a table may run a script.
bool to_vector2(lua_State *L, int index, Vec2 *value);
Vec2 arg_vector2(lua_State *L, int index);

// The userdata behind a Matrix.
typedef struct {
    ObjectTag tag;
    Affine value;
} Matrix;

void push_matrix(lua_State *L, Affine value);

// Pushes {x, y, w, h}, with those keys, for the rectangle between two corners.
void push_box(lua_State *L, Point low, Point high);

static inline bool is_vector_form(lua_State *L, int index)
{
    return lua_istable(L, index) || lua_isuserdata(L, index);
}

// A point given as one vector or as two numbers. A function that converts it answers in the form
// that it was asked in: push_point_like pushes that, and returns how many values it took.
Point arg_point(lua_State *L, int index);
int push_point_like(lua_State *L, int index, Point point);

// Both look a field up through __index tables, but run no script. The first pushes nil, and the
// second says yes, where the search ends at an __index function.
int push_field_raw(lua_State *L, int table, const char *name);
bool may_have_field(lua_State *L, int table, const char *name);

// Arrays and objects become new tables. A number is an integer if it is spelled as one.
void push_json(lua_State *L, const JsonFile *file, const cJSON *node);
