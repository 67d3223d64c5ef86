#include "property.h"

#include <float.h>

#include "base/geometry.h"
#include "base/number_text.h"

static void store(Native *native, const Property *property, double value)
{
    void *field = (char *)native + property->offset;
    switch (property->kind) {
    case PROPERTY_FLOAT:
    case PROPERTY_OPTIONAL_FLOAT: *(float *)field = (float)value; break;
    case PROPERTY_DOUBLE: *(double *)field = value; break;
    case PROPERTY_INT:
    case PROPERTY_CHOICE: *(int32_t *)field = truncate_to_int(value); break;
    case PROPERTY_BOOL: *(bool *)field = value != 0; break;
    case PROPERTY_CUSTOM: break;
    }
}

void property_reset(Native *native, const Property *property)
{
    store(native, property, property->kind == PROPERTY_OPTIONAL_FLOAT ? NAN : property->initial);
}

void property_push(lua_State *L, const Native *native, const Property *property)
{
    const void *field = (const char *)native + property->offset;
    switch (property->kind) {
    case PROPERTY_FLOAT:
    case PROPERTY_OPTIONAL_FLOAT:
        if (isnan(*(const float *)field))
            lua_pushnil(L);
        else
            lua_pushnumber(L, *(const float *)field);
        break;
    case PROPERTY_DOUBLE: lua_pushnumber(L, *(const double *)field); break;
    case PROPERTY_INT: lua_pushinteger(L, *(const int32_t *)field); break;
    case PROPERTY_CHOICE: lua_pushstring(L, property->choices[*(const int32_t *)field]); break;
    case PROPERTY_BOOL: lua_pushboolean(L, *(const bool *)field); break;
    case PROPERTY_CUSTOM: property->get(L, native); break;
    }
}

// Ends a message with what the value is instead.
static bool append_actual(lua_State *L, int value, Error *error)
{
    if (lua_type(L, value) == LUA_TSTRING)
        return error_append(error, ", not \"%.60s\"", lua_tostring(L, value));
    if (lua_type(L, value) == LUA_TNUMBER) {
        double number = lua_tonumber(L, value);
        return isnan(number) ? error_append(error, ", not NaN")
                             : error_append(error, ", not %s", NUMBER_TEXT(number));
    }
    return error_append(error, ", not %s%s", lua_isnil(L, value) ? "" : "a ",
                        luaL_typename(L, value));
}

static bool read_number(lua_State *L, const Property *property, int value, double *number,
                        Error *error)
{
    int is_number;
    *number = lua_tonumberx(L, value, &is_number);
    if (!is_number)
        error_set(error, "must be a number");
    else if (!(fabs(*number) <= FLT_MAX))
        error_set(error, "must be a finite number");
    else if (property->high == FLT_MAX && *number < property->low)
        error_set(error, "must be at least %s", NUMBER_TEXT(property->low));
    else if (property_is_bounded(property) && (*number < property->low || *number > property->high))
        error_set(error, "must be from %s to %s", NUMBER_TEXT(property->low),
                  NUMBER_TEXT(property->high));
    else
        return true;
    return append_actual(L, value, error);
}

// Lua's truthiness, as classic games expect, except that a string has to say which it means.
static bool read_bool(lua_State *L, int value, double *number, Error *error)
{
    *number = lua_toboolean(L, value);
    if (lua_type(L, value) != LUA_TSTRING) return true;
    *number = string_equal_folded(lua_tostring(L, value), "true");
    if (*number != 0 || string_equal_folded(lua_tostring(L, value), "false")) return true;
    error_set(error, "must be true or false");
    return append_actual(L, value, error);
}

static bool read_choice(lua_State *L, const Property *property, int value, double *number,
                        Error *error)
{
    const char *const *choices = property->choices;
    const char *spelling = lua_type(L, value) == LUA_TSTRING ? lua_tostring(L, value) : "";
    for (int i = 0; choices[i]; i++) {
        *number = i;
        if (string_equal_folded(spelling, choices[i])) return true;
    }
    error_set(error, "must be ");
    for (int i = 0; choices[i]; i++)
        error_append(error, "%s\"%s\"", i == 0 ? "" : choices[i + 1] ? ", " : " or ", choices[i]);
    return append_actual(L, value, error);
}

bool property_set(lua_State *L, Native *native, const Property *property, int value, Error *error)
{
    double number = NAN;
    bool ok = false;
    switch (property->kind) {
    case PROPERTY_OPTIONAL_FLOAT:
        ok = lua_isnil(L, value) || read_number(L, property, value, &number, error);
        break;
    case PROPERTY_FLOAT:
    case PROPERTY_DOUBLE:
    case PROPERTY_INT: ok = read_number(L, property, value, &number, error); break;
    case PROPERTY_BOOL: ok = read_bool(L, value, &number, error); break;
    case PROPERTY_CHOICE: ok = read_choice(L, property, value, &number, error); break;
    case PROPERTY_CUSTOM: ok = property->set(L, native, value, error); break;
    }
    if (ok && property->check && native->component)
        ok = property->check(native, property, number, error);
    if (ok) {
        store(native, property, number);
        if (property->given_flag) *((bool *)native + property->given_flag) = true;
    } else {
        Error cause = *error;
        error_set(error, "%s.%s %s%s%s", native->type->name, property->name, cause.place,
                  cause.place[0] ? ": " : "", cause.message);
    }
    return ok;
}
