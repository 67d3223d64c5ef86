#include "script/options.h"

#include <float.h>
#include <string.h>

#include "script/colors.h"
#include "script/values.h"

bool options_read(lua_State *L, int table, OptionReader read, const void *context, Error *error)
{
    table = lua_absindex(L, table);
    const char *faulty = NULL; // The table keeps it alive.
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        const bool is_named = lua_type(L, -2) == LUA_TSTRING;
        const char *name = is_named ? lua_tostring(L, -2) : "";
        Error fault;
        const bool ok = is_named ? read(L, name, context, &fault)
                                 : error_set(&fault, "options must be named, as in {name = value}");
        if (ok || (faulty && strcmp(faulty, name) < 0)) continue;
        faulty = name;
        *error = fault;
    }
    return !faulty;
}

void arg_options(lua_State *L, int index, OptionReader read, const void *context)
{
    if (lua_isnoneornil(L, index)) return;
    index = lua_absindex(L, index);
    luaL_checktype(L, index, LUA_TTABLE);
    Error error;
    if (!options_read(L, index, read, context, &error)) luaL_argerror(L, index, error.message);
}

bool option_is_listed(lua_State *L, const char *name, const void *names, Error *error)
{
    (void)L;
    for (const char *const *known = names; *known; known++)
        if (strcmp(*known, name) == 0) return true;
    Suggestion suggestion = suggestion_for(name);
    for (const char *const *known = names; *known; known++)
        suggestion_offer(&suggestion, *known);
    return option_is_unknown(&suggestion, error);
}

bool option_is_unknown(const Suggestion *among_known, Error *error)
{
    error_set(error, "unknown option '%.100s'", among_known->wanted);
    return error_suggest(error, among_known);
}

bool option_is_wrong(const char *name, const Error *cause, Error *error)
{
    return error_set(error, "the option '%s' %s", name, cause->message);
}

bool push_option(lua_State *L, int options, const char *name, int type)
{
    lua_pushstring(L, name);
    const int actual = lua_rawget(L, options);
    if (actual != LUA_TNIL && actual != type)
        luaL_argerror(L, options,
                      lua_pushfstring(L, "the option '%s' must be a %s, not a %s", name,
                                      lua_typename(L, type), lua_typename(L, actual)));
    return actual == type;
}

static bool read_number(lua_State *L, int index, float *number, Error *error)
{
    int is_number;
    double value = lua_tonumberx(L, index, &is_number);
    if (!is_number) return error_set(error, "must be a number, not a %s", luaL_typename(L, index));
    if (!(fabs(value) <= FLT_MAX)) return error_set(error, "must be finite");
    *number = (float)value;
    return true;
}

// Numbers that a table has either in order or by name.
typedef struct {
    const char *spelling;
    int count;
    const char *names[4];
    int first_length; // From this one on they cannot be negative.
    bool one_for_all;
} Tuple;

static const Tuple PAIR = {"a number, a Vector2 or {x, y}", 2, {"x", "y"}, 2, true};
static const Tuple RECT = {"{x, y, w, h}", 4, {"x", "y", "w", "h"}, 2, false};
static const Tuple EDGES = {
    "a number or {left, top, right, bottom}", 4, {"left", "top", "right", "bottom"}, 0, true};

static bool read_tuple(lua_State *L, int index, const Tuple *tuple, void *to, Error *error)
{
    bool single = tuple->one_for_all && lua_type(L, index) == LUA_TNUMBER;
    if (!single && !lua_istable(L, index))
        return error_set(error, "must be %s, not a %s", tuple->spelling, luaL_typename(L, index));
    float numbers[4] = {0};
    for (int i = 0; i < tuple->count; i++) {
        if (single) {
            lua_pushvalue(L, index);
        } else if (lua_rawgeti(L, index, i + 1) == LUA_TNIL) {
            lua_pop(L, 1);
            push_field_raw(L, index, tuple->names[i]);
        }
        bool finite = read_number(L, -1, &numbers[i], error);
        lua_pop(L, 1);
        if (!finite || (i >= tuple->first_length && numbers[i] < 0))
            return error_set(error, "must be %s, but its '%s' is %s", tuple->spelling,
                             tuple->names[i], finite ? "negative" : "not a finite number");
    }
    memcpy(to, numbers, (size_t)tuple->count * sizeof *numbers);
    return true;
}

static bool read_pair(lua_State *L, int index, Vec2 *pair, Error *error)
{
    const Vector2 *vector = script_object(L, index, TAG_VECTOR2);
    if (!vector) return read_tuple(L, index, &PAIR, pair, error);
    if (!isfinite(vector->value.x) || !isfinite(vector->value.y))
        return error_set(error, "must be finite");
    *pair = vector->value;
    return true;
}

static bool expect_type(lua_State *L, int index, int type, Error *error)
{
    return lua_type(L, index) == type || error_set(error, "must be a %s, not a %s",
                                                   lua_typename(L, type), luaL_typename(L, index));
}

bool to_option(lua_State *L, int index, const OptionField *option, void *values, Error *error)
{
    void *to = (char *)values + option->offset;
    float number = 0;
    index = lua_absindex(L, index);
    switch (option->kind) {
    case OPTION_NUMBER: return read_number(L, index, to, error);
    case OPTION_LENGTH:
        if (!read_number(L, index, &number, error)) return false;
        if (number < 0) return error_set(error, "must not be negative");
        *(float *)to = number;
        return true;
    case OPTION_INT:
        if (!read_number(L, index, &number, error)) return false;
        *(int32_t *)to = truncate_to_int(lua_tonumber(L, index));
        return true;
    case OPTION_FLAG:
        if (!expect_type(L, index, LUA_TBOOLEAN, error)) return false;
        *(bool *)to = lua_toboolean(L, index);
        return true;
    case OPTION_STRING:
        if (!expect_type(L, index, LUA_TSTRING, error)) return false;
        *(const char **)to = lua_tostring(L, index);
        return true;
    case OPTION_CHOICE: return to_choice(L, index, option->choices, to, error);
    case OPTION_COLOR: return to_color(L, index, to, error);
    case OPTION_PAIR: return read_pair(L, index, to, error);
    case OPTION_RECT: return read_tuple(L, index, &RECT, to, error);
    default: return read_tuple(L, index, &EDGES, to, error);
    }
}

static const OptionField *find_option(const OptionField *options, const char *name)
{
    for (; options && options->name; options++)
        if (*options->name == *name && strcmp(options->name, name) == 0) return options;
    return NULL;
}

static bool read_entry(lua_State *L, const char *name, const void *context, Error *error)
{
    const OptionList *lists = context;
    for (int i = 0; i < 2; i++) {
        const OptionField *option = find_option(lists[i].options, name);
        if (!option) continue;
        Error fault;
        return to_option(L, -1, option, lists[i].values, &fault) ||
               option_is_wrong(name, &fault, error);
    }
    Suggestion suggestion = suggestion_for(name);
    for (int i = 0; i < 2; i++)
        for (const OptionField *option = lists[i].options; option && option->name; option++)
            suggestion_offer(&suggestion, option->name);
    return option_is_unknown(&suggestion, error);
}

void arg_options_of_two_lists(lua_State *L, int index, OptionList first, OptionList second)
{
    arg_options(L, index, read_entry, (OptionList[]){first, second});
}

void arg_listed_options(lua_State *L, int index, const OptionField *options, void *values)
{
    arg_options_of_two_lists(L, index, (OptionList){options, values}, (OptionList){NULL, values});
}
