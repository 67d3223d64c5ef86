// The kinds of property that several component types have.
#pragma once

#include "base/number_text.h"
#include "script/colors.h"
#include "script/options.h"
#include "script/values.h"
#include "world/native.h"

#define LARGEST_PARALLAX 1000

// The rest of a table's row for a property that has get_NAME and set_NAME.
#define CUSTOM(name) PROPERTY_CUSTOM, .get = get_##name, .set = set_##name

// Defines get_NAME and set_NAME from functions that take the address of a field.
#define ACCESSORS(Type, name, field, push, read)                                                   \
    static void get_##name(lua_State *L, const Native *native)                                     \
    {                                                                                              \
        push(L, &((const Type *)native)->field);                                                   \
    }                                                                                              \
    static bool set_##name(lua_State *L, Native *native, int value, Error *error)                  \
    {                                                                                              \
        return read(L, value, &((Type *)native)->field, error);                                    \
    }

// Defines get_color and set_color for a type with `float color[4]`.
#define COLOR_ACCESSORS(Type)                                                                      \
    ACCESSORS(Type, color, color[0], push_color_channels, to_color_channels)

// A string or a number; nil is "". NULL if it is not `what`, as in "an image's name".
static inline const char *read_text(lua_State *L, int value, const char *what, Error *error)
{
    const char *text = lua_isnil(L, value) ? "" : lua_tostring(L, value);
    if (!text) error_set(error, "must be %s, not a %s", what, luaL_typename(L, value));
    return text;
}

// Rewords the failure to load a file as what is wrong with the property that names it.
static inline bool blame_file(Error *error)
{
    return error_set(error, "cannot be loaded: %s%s%s", error->place, error->place[0] ? ": " : "",
                     error->message);
}

static inline bool read_pair(lua_State *L, int value, float most, Vec2 *pair, Error *error)
{
    Vec2 read;
    if (!to_option(L, value, &(OptionField){.kind = OPTION_PAIR}, &read, error)) return false;
    if (fmaxf(fabsf(read.x), fabsf(read.y)) > most)
        return error_set(error, "must be from %s to %s", NUMBER_TEXT(-most), NUMBER_TEXT(most));
    *pair = read;
    return true;
}

// Defines get_NAME and set_NAME for a Vec2 whose parts lie within `most` of 0. Such a property, as
// `pivot`, stands for two others: `pivot_x` and `pivot_y`.
#define PAIR_ACCESSORS(Type, name, field, most)                                                    \
    static void get_##name(lua_State *L, const Native *native)                                     \
    {                                                                                              \
        push_vector2(L, ((const Type *)native)->field);                                            \
    }                                                                                              \
    static bool set_##name(lua_State *L, Native *native, int value, Error *error)                  \
    {                                                                                              \
        return read_pair(L, value, most, &((Type *)native)->field, error);                         \
    }

#define COLOR_CHANNEL_PROPERTY(property, Type, index)                                              \
    {                                                                                              \
        .name = (property), .kind = PROPERTY_FLOAT,                                                \
        .offset = offsetof(Type, color) + (index) * sizeof(float), .initial = 255                  \
    }

// The rows of a table of properties for `color_r`, `_g`, `_b`, `_a` and `color`. It starts white.
#define COLOR_PROPERTIES(Type)                                                                     \
    COLOR_CHANNEL_PROPERTY("color_r", Type, 0), COLOR_CHANNEL_PROPERTY("color_g", Type, 1),        \
        COLOR_CHANNEL_PROPERTY("color_b", Type, 2), COLOR_CHANNEL_PROPERTY("color_a", Type, 3),    \
    {                                                                                              \
        .name = "color", .kind = PROPERTY_CUSTOM, .get = get_color, .set = set_color               \
    }
