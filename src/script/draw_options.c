#include "script/draw_options.h"

#include <string.h>

#include "script/options.h"
#include "script/values.h"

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

bool to_draw_option(lua_State *L, int index, const DrawOption *option, void *values, Error *error)
{
    void *to = (char *)values + option->offset;
    float number = 0;
    index = lua_absindex(L, index);
    switch (option->kind) {
    case DRAW_OPTION_NUMBER: return read_number(L, index, to, error);
    case DRAW_OPTION_LENGTH:
        if (!read_number(L, index, &number, error)) return false;
        if (number < 0) return error_set(error, "must not be negative");
        *(float *)to = number;
        return true;
    case DRAW_OPTION_INT:
        if (!read_number(L, index, &number, error)) return false;
        *(int32_t *)to = truncate_to_int(lua_tonumber(L, index));
        return true;
    case DRAW_OPTION_FLAG:
        if (!expect_type(L, index, LUA_TBOOLEAN, error)) return false;
        *(bool *)to = lua_toboolean(L, index);
        return true;
    case DRAW_OPTION_STRING:
        if (!expect_type(L, index, LUA_TSTRING, error)) return false;
        *(const char **)to = lua_tostring(L, index);
        return true;
    case DRAW_OPTION_CHOICE: return to_choice(L, index, option->choices, to, error);
    case DRAW_OPTION_COLOR: return to_color(L, index, to, error);
    case DRAW_OPTION_PAIR: return read_pair(L, index, to, error);
    case DRAW_OPTION_RECT: return read_tuple(L, index, &RECT, to, error);
    default: return read_tuple(L, index, &EDGES, to, error);
    }
}

typedef struct {
    const DrawOption *options; // May be NULL.
    void *values;
} OptionList;

static const DrawOption *find_option(const DrawOption *options, const char *name)
{
    for (; options && options->name; options++)
        if (*options->name == *name && strcmp(options->name, name) == 0) return options;
    return NULL;
}

static bool read_entry(lua_State *L, const char *name, const void *context, Error *error)
{
    const OptionList *lists = context;
    for (int i = 0; i < 2; i++) {
        const DrawOption *option = find_option(lists[i].options, name);
        if (!option) continue;
        Error fault;
        return to_draw_option(L, -1, option, lists[i].values, &fault) ||
               option_is_wrong(name, &fault, error);
    }
    Suggestion suggestion = suggestion_for(name);
    for (int i = 0; i < 2; i++)
        for (const DrawOption *option = lists[i].options; option && option->name; option++)
            suggestion_offer(&suggestion, option->name);
    return option_is_unknown(&suggestion, error);
}

void arg_listed_options(lua_State *L, int index, const DrawOption *options, void *values)
{
    arg_options(L, index, read_entry, (OptionList[2]){{options, values}});
}

static const DrawOption COMMON[] = {
    {"color", DRAW_OPTION_COLOR, offsetof(DrawOptions, color), NULL},
    {"space", DRAW_OPTION_CHOICE, offsetof(DrawOptions, space),
     (const char *const[]){[SPACE_SCENE] = "scene", [SPACE_UI] = "ui", NULL}},
    {"order", DRAW_OPTION_INT, offsetof(DrawOptions, order), NULL},
    {"rotation", DRAW_OPTION_NUMBER, offsetof(DrawOptions, rotation), NULL},
    {"blend_mode", DRAW_OPTION_CHOICE, offsetof(DrawOptions, blend_mode), BLEND_NAMES},
    {"parallax", DRAW_OPTION_PAIR, offsetof(DrawOptions, parallax), NULL},
    {"clip", DRAW_OPTION_RECT, offsetof(DrawOptions, clip), NULL},
    {0},
};

void arg_draw_options(lua_State *L, int index, DrawOptions *common, const DrawOption *own,
                      void *own_values)
{
    arg_options(L, index, read_entry, (OptionList[2]){{own, own_values}, {COMMON, common}});
}

DrawRequest draw_options_request(lua_State *L, DrawQueue *queue, const DrawOptions *options,
                                 Vec2 position, DrawOwner owner)
{
    DrawRequest request = {
        .order = options->order, .position = position, .color = options->color, .owner = owner};
    if (options->clip.w < 0) return request;
    Error error;
    request.clip = draw_queue_add_clip(queue, options->clip, &error);
    if (!request.clip) script_raise(L, &error);
    return request;
}

void push_box(lua_State *L, Point low, Point high)
{
    const double values[] = {low.x, low.y, high.x - low.x, high.y - low.y};
    lua_createtable(L, 0, RECT.count);
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        lua_pushnumber(L, values[i]);
        lua_setfield(L, -2, RECT.names[i]);
    }
}
