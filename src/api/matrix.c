#include "tables.h"

static Affine arg_matrix(lua_State *L, int index)
{
    const Matrix *matrix = script_object(L, index, TAG_MATRIX);
    if (!matrix) luaL_typeerror(L, index, "Matrix");
    return matrix ? matrix->value : AFFINE_IDENTITY;
}

static int answer(lua_State *L, Affine value)
{
    push_matrix(L, value);
    return 1;
}

static int trs(lua_State *L)
{
    double x = luaL_optnumber(L, 1, 0), y = luaL_optnumber(L, 2, 0);
    double degrees = luaL_optnumber(L, 3, 0), scale_x = luaL_optnumber(L, 4, 1);
    return answer(
        L, affine_trs((Point){x, y}, degrees, (Point){scale_x, luaL_optnumber(L, 5, scale_x)}));
}

static int multiply(lua_State *L)
{
    Affine outer = arg_matrix(L, 1);
    return answer(L, affine_multiply(outer, arg_matrix(L, 2)));
}

static int inverse(lua_State *L)
{
    Affine result;
    if (!affine_invert(arg_matrix(L, 1), &result))
        return luaL_error(L, "this matrix has no inverse: it has a scale of 0, or is not finite");
    return answer(L, result);
}

static int transform_point(lua_State *L)
{
    Affine matrix = arg_matrix(L, 1);
    return push_point_like(L, 2, affine_apply(matrix, arg_point(L, 2)));
}

static int to_string(lua_State *L)
{
    Affine m = arg_matrix(L, 1);
    lua_pushfstring(L, "Matrix([%f, %f, %f], [%f, %f, %f])", m.a, m.b, m.tx, m.c, m.d, m.ty);
    return 1;
}

static const luaL_Reg OPERATORS[] = {{"__mul", multiply}, {"__tostring", to_string}, {0}};
static const luaL_Reg METHODS[] = {{"Inverse", inverse}, {"TransformPoint", transform_point}, {0}};
static const luaL_Reg FUNCTIONS[] = {{"TRS", trs}, {0}};

void api_push_matrix(lua_State *L)
{
    api_define_class(L, "Matrix", METHODS, OPERATORS);
    api_push_functions(L, FUNCTIONS);
}
