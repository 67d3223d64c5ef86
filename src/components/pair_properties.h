// Properties such as `pivot`, which stand for two others: `pivot_x` and `pivot_y`.
#pragma once

#include "script/draw_options.h"
#include "script/values.h"
#include "world/native.h"

#define LARGEST_PARALLAX 1000

static inline bool read_pair(lua_State *L, int value, float most, Vec2 *pair, Error *error)
{
    Vec2 read;
    if (!to_draw_option(L, value, &(DrawOption){.kind = DRAW_OPTION_PAIR}, &read, error))
        return false;
    if (fmaxf(fabsf(read.x), fabsf(read.y)) > most)
        return error_set(error, "must be from %g to %g", -most, most);
    *pair = read;
    return true;
}

// Defines get_NAME and set_NAME for a Vec2 whose parts lie within `most` of 0.
#define PAIR_ACCESSORS(Type, name, field, most)                                                    \
    static void get_##name(lua_State *L, const Native *native)                                     \
    {                                                                                              \
        push_vector2(L, ((const Type *)native)->field);                                            \
    }                                                                                              \
    static bool set_##name(lua_State *L, Native *native, int value, Error *error)                  \
    {                                                                                              \
        return read_pair(L, value, most, &((Type *)native)->field, error);                         \
    }
