// The fields that a tween moves: reading and writing them.
#include <string.h>

#include "script/values.h"
#include "tween_parts.h"

#define LARGEST_EXACT_INTEGER 0x1p53

int tween_compare_keys(TweenKey a, TweenKey b)
{
    if (a.name && b.name) return a.name == b.name ? 0 : strcmp(a.name, b.name);
    return a.name || b.name ? COMPARE(!b.name, !a.name) : COMPARE(a.index, b.index);
}

int tween_compare_fields(const void *a, const void *b)
{
    const TweenField *left = a, *right = b;
    int order = tween_compare_keys(left->key, right->key);
    return order ? order : tween_compare_keys(left->part, right->part);
}

bool tween_fields_match(const TweenField *a, const TweenField *b)
{
    return a->has_part == b->has_part && tween_compare_fields(a, b) == 0;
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

Error tween_error_about(const TweenField *field)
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

_Noreturn void tween_refuse_value(lua_State *L, const TweenField *field, int holder, TweenKey key,
                                  const char *wanted)
{
    Error error = tween_error_about(field);
    error_append(&error, "%s, not %s%s", wanted, lua_isnil(L, -1) ? "" : "a ",
                 script_object(L, -1, TAG_VECTOR2) ? "Vector2" : luaL_typename(L, -1));
    if (lua_isnil(L, -1) && key.name) suggest_field(L, holder, key.name, &error);
    script_raise(L, &error);
}

// Pushes the vector or table that the field is part of.
static int push_whole(lua_State *L, const TweenField *field, int target)
{
    if (push_value(L, target, field->key) != LUA_TTABLE && !script_object(L, -1, TAG_VECTOR2))
        tween_refuse_value(L, field, target, field->key, "it must be part of a Vector2 or a table");
    return lua_gettop(L);
}

double tween_read_field(lua_State *L, const TweenField *field, int target, bool *whole)
{
    double value;
    *whole = false;
    if (tween_body_read(L, field, target, &value)) return value;
    int top = lua_gettop(L), holder = field->has_part ? push_whole(L, field, target) : target;
    TweenKey key = field->has_part ? field->part : field->key;
    if (push_value(L, holder, key) != LUA_TNUMBER)
        tween_refuse_value(L, field, holder, key, "it must be a number");
    value = lua_tonumber(L, -1);
    *whole = lua_isinteger(L, -1);
    if (!isfinite(value)) {
        Error error = tween_error_about(field);
        error_append(&error, "its value is not finite");
        script_raise(L, &error);
    }
    lua_settop(L, top);
    return value;
}

void tween_measure(lua_State *L, Tween *tween, int target)
{
    tween->measured = true;
    for (TweenField *field = tween->fields; field < tween->fields + tween->field_count; field++) {
        if (field->released) continue;
        bool whole;
        field->from = tween_read_field(L, field, target, &whole);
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
    if (property_is_bounded(property)) value = CLAMP(value, property->low, property->high);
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
            while (next < end && tween_compare_keys(next->key, field->key) == 0)
                next++;
            write_parts(L, field, (size_t)(next - field), target, amount, first_leg);
        } else {
            push_between(L, field, amount, first_leg);
            if (!tween_body_write(L, field, target)) pop_value(L, target, field->key);
        }
    }
    tween_carry_body(L, tween);
}
