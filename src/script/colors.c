#include "script/colors.h"

#include <stdlib.h>
#include <string.h>

static const char *const CHANNEL_NAMES[] = {"r", "g", "b", "a"};

static bool read_hex(const char *text, size_t length, float channels[4], Error *error)
{
    if (*text != '#' || (length != 7 && length != 9) ||
        strspn(text + 1, "0123456789abcdefABCDEF") != length - 1)
        return error_set(error, "must be a colour like \"#rrggbb\" or \"#rrggbbaa\", not \"%.40s\"",
                         text);
    for (size_t i = 0; i < length / 2; i++)
        channels[i] = (float)strtol((char[]){text[2 * i + 1], text[2 * i + 2], '\0'}, NULL, 16);
    return true;
}

static bool read_table(lua_State *L, int table, float channels[4], Error *error)
{
    for (int i = 0; i < 4; i++) {
        if (lua_rawgeti(L, table, i + 1) == LUA_TNIL) {
            lua_pop(L, 1);
            lua_pushstring(L, CHANNEL_NAMES[i]);
            lua_rawget(L, table);
        }
        int is_number, type = lua_type(L, -1);
        double value = lua_tonumberx(L, -1, &is_number);
        lua_pop(L, 1);
        if (i == 3 && type == LUA_TNIL) break;
        if (!is_number || isnan(value))
            return error_set(error, "must be a colour, but its '%s' is %s, not a number",
                             CHANNEL_NAMES[i], is_number ? "NaN" : lua_typename(L, type));
        channels[i] = (float)CLAMP(value, 0, 255);
    }
    return true;
}

bool to_color_channels(lua_State *L, int index, float channels[4], Error *error)
{
    float read[4] = {0, 0, 0, 255};
    if (lua_type(L, index) == LUA_TSTRING) {
        size_t length;
        const char *text = lua_tolstring(L, index, &length);
        if (!read_hex(text, length, read, error)) return false;
    } else if (!lua_istable(L, index)) {
        return error_set(error, "must be a colour like {r, g, b, a} or \"#rrggbb\", not a %s",
                         luaL_typename(L, index));
    } else if (!read_table(L, lua_absindex(L, index), read, error)) {
        return false;
    }
    memcpy(channels, read, sizeof read);
    return true;
}

bool to_color(lua_State *L, int index, Color *color, Error *error)
{
    float channels[4] = {0};
    if (!to_color_channels(L, index, channels, error)) return false;
    *color = color_of_channels(channels);
    return true;
}

Color arg_color_value(lua_State *L, int index)
{
    Color color = {0};
    Error error;
    if (!to_color(L, index, &color, &error)) luaL_argerror(L, index, error.message);
    return color;
}

void push_color(lua_State *L, Color color)
{
    const uint8_t channels[4] = {color.r, color.g, color.b, color.a};
    lua_createtable(L, 0, 4);
    for (int i = 0; i < 4; i++) {
        lua_pushinteger(L, channels[i]);
        lua_setfield(L, -2, CHANNEL_NAMES[i]);
    }
}

void push_color_channels(lua_State *L, const float channels[4])
{
    push_color(L, color_of_channels(channels));
}
