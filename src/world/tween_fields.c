// The fields that a tween moves: finding them in a table of goals, reading and writing them.
#include <string.h>

#include "script/colors.h"
#include "script/values.h"
#include "tween_parts.h"
#include "world/actor.h"
#include "world/game.h"

#define LARGEST_EXACT_INTEGER 0x1p53

static int compare_keys(TweenKey a, TweenKey b)
{
    if (a.name && b.name) return a.name == b.name ? 0 : strcmp(a.name, b.name);
    return a.name || b.name ? COMPARE(!b.name, !a.name) : COMPARE(a.index, b.index);
}

static int compare_fields(const void *a, const void *b)
{
    const TweenField *left = a, *right = b;
    int order = compare_keys(left->key, right->key);
    return order ? order : compare_keys(left->part, right->part);
}

bool tween_fields_match(const TweenField *a, const TweenField *b)
{
    return a->has_part == b->has_part && compare_fields(a, b) == 0;
}

static TweenKey to_key(lua_State *L, int index)
{
    if (lua_isinteger(L, index)) return (TweenKey){.index = lua_tointeger(L, index)};
    if (lua_type(L, index) != LUA_TSTRING)
        luaL_error(L, "a tween's fields are named by strings or integers, not by a %s",
                   luaL_typename(L, index));
    return (TweenKey){.name = world_key(world_of(L), lua_tostring(L, index))};
}

static int push_value(lua_State *L, int holder, TweenKey key)
{
    return key.name ? lua_getfield(L, holder, key.name) : lua_geti(L, holder, key.index);
}

static void pop_value(lua_State *L, int holder, TweenKey key)
{
    if (key.name)
        lua_setfield(L, holder, key.name);
    else
        lua_seti(L, holder, key.index);
}

static void append_key(Error *error, const char *dot, TweenKey key)
{
    if (key.name)
        error_append(error, "%s%.100s", dot, key.name);
    else
        error_append(error, "[%lld]", (long long)key.index);
}

static Error error_about(const TweenField *field)
{
    Error error;
    error_set(&error, "cannot tween '");
    append_key(&error, "", field->key);
    if (field->has_part) append_key(&error, ".", field->part);
    error_append(&error, "': ");
    return error;
}

static void suggest_field(lua_State *L, int holder, const char *wanted, Error *error)
{
    Suggestion suggestion = suggestion_for(wanted);
    const Native *native = script_object(L, holder, TAG_NATIVE_COMPONENT);
    for (const Property *each = native ? native->type->properties : NULL; each && each->name;
         each++)
        suggestion_offer(&suggestion, each->name);
    if (lua_istable(L, holder))
        for (lua_pushnil(L); lua_next(L, holder); lua_pop(L, 1))
            if (lua_type(L, -2) == LUA_TSTRING) suggestion_offer(&suggestion, lua_tostring(L, -2));
    error_suggest(error, &suggestion);
}

// The value that will not do is on top of the stack, and was read from `holder` by `key`.
static _Noreturn void refuse_value(lua_State *L, const TweenField *field, int holder, TweenKey key,
                                   const char *wanted)
{
    Error error = error_about(field);
    error_append(&error, "%s, not %s%s", wanted, lua_isnil(L, -1) ? "" : "a ",
                 script_object(L, -1, TAG_VECTOR2) ? "Vector2" : luaL_typename(L, -1));
    if (lua_isnil(L, -1) && key.name) suggest_field(L, holder, key.name, &error);
    script_raise(L, &error);
}

// Pushes the vector or table that the field is part of.
static int push_whole(lua_State *L, const TweenField *field, int target)
{
    if (push_value(L, target, field->key) != LUA_TTABLE && !script_object(L, -1, TAG_VECTOR2))
        refuse_value(L, field, target, field->key, "it must be part of a Vector2 or a table");
    return lua_gettop(L);
}

static double read_field(lua_State *L, const TweenField *field, int target, bool *whole)
{
    double value;
    *whole = false;
    if (tween_body_read(L, field, target, &value)) return value;
    int top = lua_gettop(L), holder = field->has_part ? push_whole(L, field, target) : target;
    TweenKey key = field->has_part ? field->part : field->key;
    if (push_value(L, holder, key) != LUA_TNUMBER)
        refuse_value(L, field, holder, key, "it must be a number");
    value = lua_tonumber(L, -1);
    *whole = lua_isinteger(L, -1);
    if (!isfinite(value)) {
        Error error = error_about(field);
        error_append(&error, "its value is not finite");
        script_raise(L, &error);
    }
    lua_settop(L, top);
    return value;
}

static void check_field(lua_State *L, const TweenField *field, int target)
{
    read_field(L, field, target, &(bool){false});
    const bool read_at_start = field->property && field->property->read_at_start;
    if (!read_at_start && !tween_body_ignores(L, field, target)) return;
    const Native *native = lua_touserdata(L, target);
    Error error = error_about(field);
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

static bool is_bounded(const Property *property)
{
    return property && (property->low != 0 || property->high != 0);
}

static void add_field(lua_State *L, Gathering *gathering, TweenField field)
{
    if (gathering->native && field.key.name && !field.has_part)
        field.property = native_property(gathering->native, field.key.name);
    const Property *property = field.property;
    if (property) field.key.name = world_key(world_of(L), property->name); // Not an alias.
    bool in_range = !property || !is_bounded(property) || gathering->mode == TWEEN_BY ||
                    (field.to >= property->low && field.to <= property->high);
    if (!isfinite(field.to) || !in_range) {
        Error error = error_about(&field);
        if (in_range)
            error_append(&error, "its goal must be finite");
        else
            error_append(&error, "its goal must be from %g to %g", property->low, property->high);
        script_raise(L, &error);
    }
    if (gathering->count < gathering->room) gathering->fields[gathering->count] = field;
    gathering->count++;
}

// The goal is on top of the stack.
static void add_number(lua_State *L, Gathering *gathering, TweenField field)
{
    if (lua_type(L, -1) != LUA_TNUMBER)
        refuse_value(L, &field, 0, (TweenKey){0}, "its goal must be a number");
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
        Error error = error_about(&field);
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
        refuse_value(L, &field, 0, (TweenKey){0}, "its goal must be a number, a Vector2 or {x, y}");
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
    array_sort(tween->fields, tween->field_count, sizeof(TweenField), compare_fields);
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
    if (compare_keys(field->key, wanted) == 0) return true;
    if (!field->property || !wanted.name) return false;
    const NativeType *type = ((const Native *)lua_touserdata(L, target))->type;
    for (const char *channel = "rgbaxy"; *channel; channel++)
        if (channel_of(type, wanted.name, *channel) == field->property) return true;
    return native_property(type, wanted.name) == field->property;
}

void tween_measure(lua_State *L, Tween *tween, int target)
{
    tween->measured = true;
    for (TweenField *field = tween->fields; field < tween->fields + tween->field_count; field++) {
        if (field->released) continue;
        bool whole;
        field->from = read_field(L, field, target, &whole);
        if (tween->mode == TWEEN_BY) {
            field->to += field->from;
            field->whole_to &= whole;
        }
        if (!field->has_home) {
            field->home = field->from;
            field->whole_home = whole;
        }
        if (tween->mode != TWEEN_FROM) continue;
        TweenField given = *field;
        field->from = field->home = given.to;
        field->whole_home = given.whole_to;
        field->to = given.home;
        field->whole_to = given.whole_home;
    }
}

static void push_between(lua_State *L, const TweenField *field, double amount, bool first_leg)
{
    double start = first_leg ? field->from : field->home;
    double value = amount == 1 ? field->to : start + (field->to - start) * amount;
    bool whole = amount == 1 ? field->whole_to : value == field->home && field->whole_home;
    const Property *property = field->property;
    if (is_bounded(property)) value = CLAMP(value, property->low, property->high);
    if (property && property->kind == PROPERTY_INT) value = round(value);
    if (whole && !property && fabs(value) <= LARGEST_EXACT_INTEGER)
        lua_pushinteger(L, (lua_Integer)value);
    else
        lua_pushnumber(L, value);
}

// Writes `count` parts of one vector or table. A vector is replaced, since others may share it.
static void write_parts(lua_State *L, const TweenField *fields, size_t count, int target,
                        double amount, bool first_leg)
{
    int whole = push_whole(L, fields, target);
    const Vector2 *vector = script_object(L, whole, TAG_VECTOR2);
    if (vector) {
        push_vector2(L, vector->value);
        lua_replace(L, whole);
    }
    for (size_t i = 0; i < count; i++) {
        if (fields[i].released) continue;
        push_between(L, &fields[i], amount, first_leg);
        pop_value(L, whole, fields[i].part);
    }
    if (vector || !lua_istable(L, target)) pop_value(L, target, fields->key);
    lua_settop(L, whole - 1);
}

void tween_write(lua_State *L, Tween *tween, int target, double amount, bool first_leg)
{
    const TweenField *end = tween->fields + tween->field_count;
    for (const TweenField *field = tween->fields, *next; field < end; field = next) {
        next = field + 1;
        if (field->released) continue;
        if (field->has_part) {
            while (next < end && compare_keys(next->key, field->key) == 0)
                next++;
            write_parts(L, field, (size_t)(next - field), target, amount, first_leg);
        } else {
            push_between(L, field, amount, first_leg);
            if (!tween_body_write(L, field, target)) pop_value(L, target, field->key);
        }
    }
    tween_carry_body(L, tween);
}
