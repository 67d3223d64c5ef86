#include <float.h>

#include "script/fields.h"
#include "tables.h"

// Upvalues of the field metamethods. Fields other than x and y are rare, so instead of a user value
// in every vector they live in one table, weakly keyed by vector.
enum { METHODS_UPVALUE = 1, OTHER_FIELDS_UPVALUE };

static int answer(lua_State *L, Vec2 value)
{
    push_vector2(L, value);
    return 1;
}

// Vector2(x, y). Argument 1 is the table itself, which would make the errors count from 2.
static int construct(lua_State *L)
{
    if (lua_gettop(L) > 0) lua_remove(L, 1);
    float x = arg_float_or(L, 1, 0);
    return answer(L, (Vec2){x, arg_float_or(L, 2, 0)});
}

static int add(lua_State *L)
{
    Vec2 a = arg_vector2(L, 1), b = arg_vector2(L, 2);
    return answer(L, (Vec2){a.x + b.x, a.y + b.y});
}

static int subtract(lua_State *L)
{
    Vec2 a = arg_vector2(L, 1), b = arg_vector2(L, 2);
    return answer(L, (Vec2){a.x - b.x, a.y - b.y});
}

static int multiply(lua_State *L)
{
    int vector = lua_isuserdata(L, 1) ? 1 : 2;
    Vec2 v = arg_vector2(L, vector);
    float factor = arg_float(L, 3 - vector);
    return answer(L, (Vec2){v.x * factor, v.y * factor});
}

static int divide(lua_State *L)
{
    Vec2 v = arg_vector2(L, 1);
    float divisor = arg_float(L, 2);
    return answer(L, (Vec2){v.x / divisor, v.y / divisor});
}

static int negate(lua_State *L)
{
    Vec2 v = arg_vector2(L, 1);
    return answer(L, (Vec2){0 - v.x, 0 - v.y});
}

static int to_string(lua_State *L)
{
    Vec2 v = arg_vector2(L, 1);
    lua_pushfstring(L, "Vector2(%f, %f)", (lua_Number)v.x, (lua_Number)v.y);
    return 1;
}

static int length(lua_State *L)
{
    lua_pushnumber(L, vec2_length(arg_vector2(L, 1)));
    return 1;
}

static int normalize(lua_State *L)
{
    Vector2 *vector = script_object(L, 1, TAG_VECTOR2);
    if (!vector) return luaL_typeerror(L, 1, "Vector2");
    float old_length = vec2_length(vector->value);
    if (old_length < FLT_EPSILON) {
        old_length = 0;
    } else {
        float inverse = 1 / old_length; // Not a division each: classic engines round this way.
        vector->value = (Vec2){vector->value.x * inverse, vector->value.y * inverse};
    }
    lua_pushnumber(L, old_length);
    return 1;
}

static int distance(lua_State *L)
{
    Vec2 a = arg_vector2(L, 1), b = arg_vector2(L, 2);
    lua_pushnumber(L, vec2_length((Vec2){a.x - b.x, a.y - b.y}));
    return 1;
}

static int dot(lua_State *L)
{
    Vec2 a = arg_vector2(L, 1), b = arg_vector2(L, 2);
    lua_pushnumber(L, a.x * b.x + a.y * b.y);
    return 1;
}

// The coordinate that argument 2 names in the vector at argument 1, or NULL.
static float *named_coordinate(lua_State *L)
{
    if (lua_type(L, 2) != LUA_TSTRING) return NULL;
    size_t size;
    const char *name = lua_tolstring(L, 2, &size);
    Vector2 *vector = lua_touserdata(L, 1);
    if (size != 1) return NULL;
    return *name == 'x' ? &vector->value.x : *name == 'y' ? &vector->value.y : NULL;
}

static int get_field(lua_State *L)
{
    const float *coordinate = named_coordinate(L);
    if (coordinate) {
        lua_pushnumber(L, *coordinate);
        return 1;
    }
    lua_pushvalue(L, 2);
    if (lua_rawget(L, lua_upvalueindex(METHODS_UPVALUE)) != LUA_TNIL) return 1;
    lua_pushvalue(L, 1);
    if (lua_rawget(L, lua_upvalueindex(OTHER_FIELDS_UPVALUE)) == LUA_TNIL) return 1;
    lua_pushvalue(L, 2);
    lua_rawget(L, -2);
    return 1;
}

static int set_field(lua_State *L)
{
    float *coordinate = named_coordinate(L);
    if (coordinate) {
        if (!lua_isnumber(L, 3))
            return luaL_error(L, "bad value for Vector2.%s (number expected, got %s)",
                              lua_tostring(L, 2), luaL_typename(L, 3));
        *coordinate = arg_float(L, 3);
        return 0;
    }
    lua_pushvalue(L, 1);
    if (lua_rawget(L, lua_upvalueindex(OTHER_FIELDS_UPVALUE)) == LUA_TNIL) {
        lua_newtable(L);
        lua_pushvalue(L, 1);
        lua_pushvalue(L, -2);
        lua_rawset(L, lua_upvalueindex(OTHER_FIELDS_UPVALUE));
    }
    lua_pushvalue(L, 2);
    lua_pushvalue(L, 3);
    lua_rawset(L, -3);
    return 0;
}

static const luaL_Reg OPERATORS[] = {
    {"__add", add},
    {"__sub", subtract},
    {"__mul", multiply},
    {"__div", divide},
    {"__unm", negate},
    {"__tostring", to_string},
    {0},
};

static const luaL_Reg FIELDS[] = {{"__index", get_field}, {"__newindex", set_field}, {0}};

static const luaL_Reg FUNCTIONS[] = {
    {"Length", length}, {"Normalize", normalize}, {"Distance", distance}, {"Dot", dot}, {0},
};

void api_push_vector2(lua_State *L)
{
    script_push_sealed_metatable(L, "Vector2");
    luaL_setfuncs(L, OPERATORS, 0);
    api_push_functions(L, FUNCTIONS);
    push_weak_table(L, "k");
    luaL_setfuncs(L, FIELDS, 2);
    script_of(L)->vector2_metatable = luaL_ref(L, LUA_REGISTRYINDEX);

    api_push_functions(L, FUNCTIONS);
    api_push_functions(L, (const luaL_Reg[]){{"__call", construct}, {0}});
    lua_setmetatable(L, -2);
}
