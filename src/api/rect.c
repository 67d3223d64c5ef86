#include "tables.h"

typedef struct {
    double left, top, right, bottom;
} Box;

static double read_field(lua_State *L, int index, const char *name, int place)
{
    int is_number;
    if (lua_getfield(L, index, name) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_rawgeti(L, index, place);
    }
    double value = lua_tonumberx(L, -1, &is_number);
    if (!is_number)
        luaL_argerror(
            L, index,
            lua_pushfstring(L, "field '%s' must be a number, not %s", name, luaL_typename(L, -1)));
    lua_pop(L, 1);
    return value;
}

static Box arg_box(lua_State *L, int index)
{
    luaL_checktype(L, index, LUA_TTABLE);
    double x = read_field(L, index, "x", 1), y = read_field(L, index, "y", 2);
    double w = read_field(L, index, "w", 3), h = read_field(L, index, "h", 4);
    // A box dragged up or to the left has a negative size.
    double right = x + w, bottom = y + h;
    return (Box){w < 0 ? right : x, h < 0 ? bottom : y, w < 0 ? x : right, h < 0 ? y : bottom};
}

static int overlaps(lua_State *L)
{
    Box a = arg_box(L, 1), b = arg_box(L, 2);
    lua_pushboolean(L,
                    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
    return 1;
}

static const luaL_Reg FUNCTIONS[] = {{"Overlaps", overlaps}, {0}};

void api_push_rect(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
