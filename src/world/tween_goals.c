// Making a tween: from a table of goals to the fields that it moves.
#include <stdio.h>

#include "base/number_text.h"
#include "script/colors.h"
#include "script/values.h"
#include "tween_parts.h"
#include "world/actor.h"
#include "world/game.h"

static TweenKey to_key(lua_State *L, int index)
{
    if (lua_isinteger(L, index)) return (TweenKey){.index = lua_tointeger(L, index)};
    if (lua_type(L, index) != LUA_TSTRING)
        luaL_error(L, "a tween's fields are named by strings or integers, not by a %s",
                   luaL_typename(L, index));
    return (TweenKey){.name = world_key(world_of(L), lua_tostring(L, index))};
}

static void check_field(lua_State *L, const TweenField *field, int target)
{
    tween_read_field(L, field, target, &(bool){false});
    const bool read_at_start = field->property && field->property->read_at_start;
    if (!read_at_start && !tween_body_ignores(L, field, target)) return;
    const Native *native = lua_touserdata(L, target);
    Error error = tween_error_about(field);
    error_append(&error, "a %s reads it only when it starts", native->type->name);
    script_raise(L, &error);
}

// The goals are walked twice: to count the fields, and then to fill them in.
typedef struct {
    const NativeType *native; // The target's.
    TweenMode mode;
    TweenField *fields;
    size_t count, room;
} Gathering;

static void add_field(lua_State *L, Gathering *gathering, TweenField field)
{
    if (gathering->native && field.key.name && !field.has_part)
        field.property = native_property(gathering->native, field.key.name);
    const Property *property = field.property;
    if (property) field.key.name = world_key(world_of(L), property->name); // Not an alias.
    bool in_range = !property || !property_is_bounded(property) || gathering->mode == TWEEN_BY ||
                    (field.to >= property->low && field.to <= property->high);
    if (!isfinite(field.to) || !in_range) {
        Error error = tween_error_about(&field);
        if (in_range)
            error_append(&error, "its goal must be finite");
        else
            error_append(&error, "its goal must be from %s to %s", NUMBER_TEXT(property->low),
                         NUMBER_TEXT(property->high));
        script_raise(L, &error);
    }
    if (gathering->count < gathering->room) gathering->fields[gathering->count] = field;
    gathering->count++;
}

// The goal is on top of the stack.
static void add_number(lua_State *L, Gathering *gathering, TweenField field)
{
    if (lua_type(L, -1) != LUA_TNUMBER)
        tween_refuse_value(L, &field, 0, (TweenKey){0}, "its goal must be a number");
    field.to = lua_tonumber(L, -1);
    field.whole_to = lua_isinteger(L, -1);
    add_field(L, gathering, field);
}

// A native component's colour or pair is several properties, such as "start_color_r" or "scale_x".
static const Property *channel_of(const NativeType *type, const char *color, char channel)
{
    if (!type || !color) return NULL;
    const Property *whole = native_property(type, color);
    char name[128];
    snprintf(name, sizeof name, "%s_%c", whole ? whole->name : color, channel);
    return native_property(type, name);
}

// One such as "outline_color" has no properties for its channels, and is moved as a table.
static bool is_color(const NativeType *type, const char *name)
{
    return channel_of(type, name, 'r') ||
           (type && name && native_property(type, name) && string_ends_with_folded(name, "_color"));
}

static void add_color(lua_State *L, Gathering *gathering, TweenField field)
{
    Color color;
    Error cause;
    if (!to_color(L, lua_gettop(L), &color, &cause)) {
        Error error = tween_error_about(&field);
        error_append(&error, "its goal %s", cause.message);
        script_raise(L, &error);
    }
    const uint8_t channels[] = {color.r, color.g, color.b, color.a};
    for (size_t i = 0; i < COUNT_OF(channels); i++) {
        const Property *property = channel_of(gathering->native, field.key.name, "rgba"[i]);
        TweenField channel = {.key = field.key, .has_part = !property, .to = channels[i]};
        if (property)
            channel.key.name = property->name;
        else
            channel.part.name = world_key(world_of(L), (char[]){"rgba"[i], '\0'});
        add_field(L, gathering, channel);
    }
}

// A table may leave one axis out.
static void add_pair(lua_State *L, Gathering *gathering, TweenField field)
{
    const int goal = lua_gettop(L);
    const Vector2 *vector = script_object(L, goal, TAG_VECTOR2);
    const size_t count_before = gathering->count;
    for (int axis = 0; axis < 2; axis++, lua_settop(L, goal)) {
        if (vector)
            lua_pushnumber(L, axis ? vector->value.y : vector->value.x);
        else if (lua_istable(L, goal) && lua_rawgeti(L, goal, axis + 1) == LUA_TNIL &&
                 push_field_raw(L, goal, axis ? "y" : "x") == LUA_TNIL)
            continue;
        const Property *property = channel_of(gathering->native, field.key.name, "xy"[axis]);
        if (property) add_number(L, gathering, (TweenField){.key.name = property->name});
    }
    if (gathering->count == count_before)
        tween_refuse_value(L, &field, 0, (TweenKey){0},
                           "its goal must be a number, a Vector2 or {x, y}");
}

static void add_parts(lua_State *L, Gathering *gathering, TweenField field)
{
    field.has_part = true;
    const Vector2 *vector = script_object(L, -1, TAG_VECTOR2);
    for (int axis = 0; vector && axis < 2; axis++) {
        field.part.name = world_key(world_of(L), axis ? "y" : "x");
        field.to = axis ? vector->value.y : vector->value.x;
        add_field(L, gathering, field);
    }
    if (vector) return;
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        field.part = to_key(L, -2);
        add_number(L, gathering, field);
    }
}

static void gather(lua_State *L, Gathering *gathering, int goals)
{
    for (lua_pushnil(L); lua_next(L, goals); lua_pop(L, 1)) {
        TweenField field = {.key = to_key(L, -2)};
        if (is_color(gathering->native, field.key.name))
            add_color(L, gathering, field);
        else if (channel_of(gathering->native, field.key.name, 'x'))
            add_pair(L, gathering, field);
        else if (lua_istable(L, -1) || script_object(L, -1, TAG_VECTOR2))
            add_parts(L, gathering, field);
        else
            add_number(L, gathering, field);
    }
}

Tween *tween_push_blank(lua_State *L, size_t field_count)
{
    Tween *tween =
        lua_newuserdatauv(L, sizeof *tween + field_count * sizeof(TweenField), TWEEN_USER_VALUES);
    *tween = (Tween){.tag = TAG_TWEEN, .loops = 1, .shown = -1, .position = -1, .fresh = true};
    return tween;
}

Tween *tween_push(lua_State *L, TweenMode mode, int target, int goals)
{
    const Native *native = script_object(L, target, TAG_NATIVE_COMPONENT);
    Gathering gathering = {.native = native ? native->type : NULL, .mode = mode};
    gather(L, &gathering, goals);
    Tween *tween = tween_push_blank(L, gathering.count);
    gathering = (Gathering){gathering.native, mode, tween->fields, 0, gathering.count};
    gather(L, &gathering, goals); // A finalizer may have changed them since they were counted.
    tween->live_fields = tween->field_count = MIN(gathering.count, gathering.room);
    // The order of a table's keys differs from run to run.
    array_sort(tween->fields, tween->field_count, sizeof(TweenField), tween_compare_fields);
    for (size_t i = 0; i < tween->field_count; i++)
        check_field(L, &tween->fields[i], target);

    tween->mode = mode;
    tween->target = lua_topointer(L, target);
    const Component *component = to_component(L, target);
    if (component) tween->component = component->handle;
    if (component) tween->owner = component->actor->handle;
    lua_pushvalue(L, target);
    lua_setiuservalue(L, -2, TWEEN_SUBJECT);
    return tween;
}

bool tween_field_is_named(lua_State *L, const TweenField *field, int target, int key)
{
    TweenKey wanted = to_key(L, key);
    if (tween_compare_keys(field->key, wanted) == 0) return true;
    if (!field->property || !wanted.name) return false;
    const NativeType *type = ((const Native *)lua_touserdata(L, target))->type;
    for (const char *channel = "rgbaxy"; *channel; channel++)
        if (channel_of(type, wanted.name, *channel) == field->property) return true;
    return native_property(type, wanted.name) == field->property;
}
