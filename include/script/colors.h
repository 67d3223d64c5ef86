// Colours between Lua and C: {r, g, b[, a]}, {r =, g =, b =[, a =]} or "#rrggbb[aa]". Channels run
// from 0 to 255, and are clamped. None of this runs a script.
#pragma once

#include "base/error.h"
#include "base/geometry.h"
#include "script/script.h"

// On failure it says what is wrong, as in "must be a colour: ...", and leaves `color` alone.
bool to_color(lua_State *L, int index, Color *color, Error *error);
Color arg_color_value(lua_State *L, int index);
void push_color(lua_State *L, Color color); // With the keys r, g, b and a.

// A native component keeps its colour as four floats, so that a tween can move each. These two are
// the bodies of its `color` property's `get` and `set`.
void push_color_channels(lua_State *L, const float channels[4]);
bool to_color_channels(lua_State *L, int index, float channels[4], Error *error);

static inline Color color_of_channels(const float channels[4])
{
    return (Color){color_channel(channels[0]), color_channel(channels[1]),
                   color_channel(channels[2]), color_channel(channels[3])};
}
