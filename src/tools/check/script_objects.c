// Methods and properties of actors and native components, where it is plain which a script holds.
#include <string.h>

#include "properties.h"
#include "scripts.h"

// An actor, a native component, or with neither set, something unknown.
typedef struct {
    bool is_actor;
    const NativeType *native;
} Held;

static Held held_by_call(const Checker *checker, const Expr *call)
{
    if (calls_library(checker, call, "Actor", "Find") ||
        calls_library(checker, call, "Actor", "Instantiate"))
        return (Held){.is_actor = true};
    const Expr *method = call->object;
    if (!method->with_colon || !expr_is(call->first, EXPR_STRING) ||
        set_has(&checker->habits.fields_assigned, method->text) ||
        (strcmp(method->text, "GetComponent") != 0 && strcmp(method->text, "AddComponent") != 0))
        return (Held){0};
    return (Held){.native = native_named(checker, expr_resolve(call->first)->text)};
}

static Held held_by(const Checker *checker, const Source *source, const Expr *expr)
{
    expr = expr_resolve(expr);
    if (expr_is(expr, EXPR_CALL)) return held_by_call(checker, expr);
    const char *field = source->global ? field_of_self(expr) : NULL;
    if (!field) return (Held){0};
    const Held *held = map_get(&source->own_fields, field);
    return held ? *held : (Held){.is_actor = strcmp(field, "actor") == 0};
}

static void learn_own_fields(Checker *checker, GameFile *file)
{
    Source *source = file->source;
    EACH_EXPR (expr, file) {
        if (!expr->assigned || expr->kind != EXPR_FIELD || !field_of_self(expr) ||
            expr_is(expr->value, EXPR_NIL))
            continue;
        Held now =
            expr_is(expr->value, EXPR_CALL) ? held_by(checker, source, expr->value) : (Held){0};
        Held *held = map_get(&source->own_fields, expr->text);
        if (!held) {
            held = arena_alloc(&checker->arena, sizeof *held);
            *held = now;
            map_put(&source->own_fields, expr->text, held);
        }
        if (held->is_actor != now.is_actor || held->native != now.native) *held = (Held){0};
    }
}

// Offers each method, and returns whether the wanted one is among them.
static bool offer_methods(Checker *checker, Held held, Suggestion *suggestion)
{
    bool found = false;
    if (held.native) {
        for (const luaL_Reg *method = held.native->methods; method && method->name; method++) {
            found |= strcmp(method->name, suggestion->wanted) == 0;
            suggestion_offer(suggestion, method->name);
        }
        return found;
    }
    lua_State *L = checker->L;
    lua_rawgeti(L, LUA_REGISTRYINDEX, checker->game->world.actor_metatable);
    lua_getfield(L, -1, "__index");
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        found |= strcmp(lua_tostring(L, -2), suggestion->wanted) == 0;
        suggestion_offer(suggestion, lua_tostring(L, -2));
    }
    lua_pop(L, 2);
    return found;
}

// Whether a value cannot be the object that a method needs as its first argument.
static bool is_no_object(const Expr *value)
{
    return !value || expr_is(value, EXPR_STRING) || expr_is(value, EXPR_NUMBER) ||
           (expr_is(value, EXPR_CALL) &&
            expr_is_named(expr_resolve(value)->object, EXPR_GLOBAL, "Vector2"));
}

static void check_method_call(Checker *checker, GameFile *file, const Expr *call)
{
    const Habits *habits = &checker->habits;
    const Expr *method = call->object;
    Held held = held_by(checker, file->source, method->object);
    if (!held.is_actor && !held.native) return;
    const char *what = held.native ? held.native->name : "an actor", *name = method->text;
    Site site = minor_site(file, method->offset);
    Suggestion suggestion = suggestion_for(name);
    bool found = offer_methods(checker, held, &suggestion);
    if (found && !method->with_colon && is_no_object(call->first))
        note(checker, site, "%s is a method of %s; call it with a colon, as in :%s()", name, what,
             name);
    // Scripts may give these objects functions of their own.
    if (!found && !set_has(&habits->fields_changed, name) && !set_has(&habits->fields_tested, name))
        note_suggesting(checker, site, &suggestion, "the manual lists those that it has",
                        "%s has no method '%.100s'", what, name);
}

void check_object_use(Checker *checker, GameFile *file)
{
    learn_own_fields(checker, file);
    EACH_EXPR (expr, file) {
        if (!is_checked(file, expr)) continue;
        if (expr->kind == EXPR_CALL && expr->object->kind == EXPR_FIELD)
            check_method_call(checker, file, expr);
        if (expr->kind != EXPR_FIELD || !expr->assigned) continue;
        const NativeType *native = held_by(checker, file->source, expr->object).native;
        if (native) check_native_assignment(checker, file, native, expr);
    }
}
