// The functions of Test that check values.
#include "comparison.h"
#include "script/values.h"
#include "trial.h"

#define DEFAULT_TOLERANCE 0.001

// Leaves the stack with `count` values, and then the optional label.
static void begin(lua_State *L, int count)
{
    trial_asserting(L);
    luaL_checkany(L, count);
    lua_settop(L, count + 1);
}

static int is_true(lua_State *L)
{
    begin(L, 1);
    if (!lua_toboolean(L, 1))
        trial_fail(L, 2, "expected a true value, but got %s", push_spelling(L, 1));
    lua_settop(L, 1);
    return 1;
}

static int is_false(lua_State *L)
{
    begin(L, 1);
    if (lua_toboolean(L, 1))
        trial_fail(L, 2, "expected false or nil, but got %s", push_spelling(L, 1));
    return 0;
}

static int equal(lua_State *L)
{
    begin(L, 2);
    Error difference;
    if (values_match(L, 1, 2, 0, &difference)) return 0;
    bool nearly = values_match(L, 1, 2, DEFAULT_TOLERANCE, NULL);
    trial_fail(L, 3, "%s%s", difference.message, nearly ? "; Test.Near allows for rounding" : "");
}

static int not_equal(lua_State *L)
{
    begin(L, 2);
    if (values_match(L, 1, 2, 0, NULL))
        trial_fail(L, 3, "expected anything but %s", push_spelling(L, 2));
    return 0;
}

static int near(lua_State *L)
{
    trial_asserting(L);
    luaL_checkany(L, 2);
    lua_settop(L, 4);
    double tolerance = lua_isnil(L, 3) ? DEFAULT_TOLERANCE : arg_not_negative(L, 3);
    Error difference;
    if (!values_match(L, 1, 2, tolerance, &difference)) trial_fail(L, 4, "%s", difference.message);
    return 0;
}

// `low` and `high` are the indices of the value and its bound, in the order that they should have.
static int check_order(lua_State *L, int low, int high, const char *relation)
{
    begin(L, 2);
    luaL_checktype(L, 2, LUA_TNUMBER);
    if (lua_type(L, 1) == LUA_TNUMBER && lua_compare(L, low, high, LUA_OPLT)) return 0;
    const char *bound = push_spelling(L, 2);
    trial_fail(L, 3, "expected %s than %s, but got %s", relation, bound, push_spelling(L, 1));
}

static int less(lua_State *L)
{
    return check_order(L, 1, 2, "less");
}

static int greater(lua_State *L)
{
    return check_order(L, 2, 1, "more");
}

const luaL_Reg TEST_ASSERTIONS[] = {
    {"True", is_true}, {"False", is_false}, {"Equal", equal},     {"NotEqual", not_equal},
    {"Near", near},    {"Less", less},      {"Greater", greater}, {0},
};
