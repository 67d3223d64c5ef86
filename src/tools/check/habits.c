// What a game's scripts do, taken all together.
#include <string.h>

#include "scripts.h"
#include "world/asset_store.h"

static bool is_global_table(const Expr *expr)
{
    return expr_is_named(expr, EXPR_GLOBAL, "_G") || expr_is_named(expr, EXPR_GLOBAL, "_ENV");
}

static void learn_global(Habits *habits, GameFile *file, const Expr *expr)
{
    if (expr->assigned) map_put(&habits->globals_assigned, expr->text, file);
    if (!expr->assigned) set_add(&habits->globals_read, expr->text);
    if (expr->tested) set_add(&habits->globals_tested, expr->text);
    // The table of globals is passed on, or strings are run as code.
    habits->hidden_globals |= (is_global_table(expr) && !expr->indexed) ||
                              strcmp(expr->text, "_ENV") == 0 || strcmp(expr->text, "load") == 0;
}

static void learn_field(Habits *habits, const Expr *expr)
{
    set_add(expr->assigned ? &habits->fields_assigned : &habits->fields_read, expr->text);
    if (expr->assigned && expr->object->kind != EXPR_TABLE)
        set_add(&habits->fields_changed, expr->text);
    if (expr->tested) set_add(&habits->fields_tested, expr->text);
    habits->hidden_modules |= expr_is_named(expr->object, EXPR_GLOBAL, "package");
}

void habits_learn(Checker *checker, GameFile *file)
{
    Habits *habits = &checker->habits;
    EACH_EXPR (expr, file) {
        if (expr->kind == EXPR_GLOBAL) learn_global(habits, file, expr);
        if (expr->kind == EXPR_FIELD) learn_field(habits, expr);
        if (expr->kind == EXPR_STRING) set_add(&habits->strings, expr->text);
        if (expr->kind == EXPR_STRING && expr->tested)
            set_add(&habits->compared_strings, expr->text);
        habits->hidden_globals |=
            expr->kind == EXPR_INDEX && expr->assigned && is_global_table(expr->object);
    }
}

// Whether a script has a global of this name, or a type that takes it.
static bool is_taken(const Checker *checker, const char *global)
{
    return set_has(&checker->habits.globals_assigned, global);
}

bool calls_library(const Checker *checker, const Expr *call, const char *table,
                   const char *function)
{
    if (!expr_is(call, EXPR_CALL)) return false;
    const Expr *callee = expr_resolve(expr_resolve(call)->object);
    if (!table) return expr_is_named(callee, EXPR_GLOBAL, function) && !is_taken(checker, function);
    if (!expr_is_named(callee, EXPR_FIELD, function) || callee->with_colon) return false;
    const char *library = library_of(checker, callee->object);
    if (!library || strcmp(library, table) != 0) return false;
    char *qualified = string_format("%s.%s", table, function);
    bool replaced = set_has(&checker->habits.library_assigned, qualified);
    free(qualified);
    return !replaced;
}

const char *library_of(const Checker *checker, const Expr *expr)
{
    expr = expr_resolve(expr);
    const Expr *call = expr->kind == EXPR_FIELD ? expr_resolve(expr->object) : NULL;
    bool from_module = call && calls_library(checker, call, NULL, "require") &&
                       expr_is_named(call->first, EXPR_STRING, "troupe");
    if (!from_module && (expr->kind != EXPR_GLOBAL || is_taken(checker, expr->text))) return NULL;
    bool is_table = lua_getglobal(checker->L, expr->text) == LUA_TTABLE;
    lua_pop(checker->L, 1);
    return is_table && !is_global_table(expr) ? expr->text : NULL;
}

const char *field_of_self(const Expr *expr)
{
    expr = expr_resolve(expr);
    bool is_own = expr_is(expr, EXPR_FIELD) && expr_is_named(expr->object, EXPR_LOCAL, "self");
    return is_own ? expr->text : NULL;
}

static void learn_library_change(Checker *checker, const Expr *member)
{
    const char *library = library_of(checker, member->object);
    if (!library) return;
    Habits *habits = &checker->habits;
    if (member->kind == EXPR_INDEX) {
        if (member->assigned) set_add(&habits->library_assigned, library);
        return;
    }
    char *qualified = string_format("%s.%s", library, member->text);
    set_add(member->assigned ? &habits->library_assigned : &habits->library_tested, qualified);
    free(qualified);
}

// The string that a table constructor gives a field: `fallback` if none, NULL if it is computed.
static const char *literal_field(const Expr *table, const char *name, const char *fallback)
{
    for (const Expr *field = table->first; field; field = field->next)
        if (strcmp(field->text, name) == 0)
            return expr_is(field->value, EXPR_STRING) ? expr_resolve(field->value)->text : NULL;
    return fallback;
}

// Calls the inert engine's Assets.RegisterType with the same strings, and no loader.
static bool register_kind(lua_State *L, const Expr *call)
{
    const Expr *kind = expr_resolve(call->first), *table = expr_resolve(expr_argument(call, 2));
    if (!expr_is(kind, EXPR_STRING) || !expr_is(table, EXPR_TABLE)) return false;
    const char *folder = literal_field(table, "folder", "data");
    const char *extension = literal_field(table, "extension", NULL);
    if (!folder || !extension) return false;
    int top = lua_gettop(L);
    lua_getglobal(L, "Assets");
    lua_getfield(L, -1, "RegisterType");
    lua_pushstring(L, kind->text);
    lua_newtable(L);
    lua_pushstring(L, folder);
    lua_setfield(L, -2, "folder");
    lua_pushstring(L, extension);
    lua_setfield(L, -2, "extension");
    bool registered = lua_pcall(L, 2, 0, 0) == LUA_OK;
    lua_settop(L, top);
    return registered;
}

static void learn_call(Checker *checker, const Expr *call)
{
    Habits *habits = &checker->habits;
    const Expr *first = call->first, *second = expr_resolve(expr_argument(call, 2));
    // A library that is handed to a function may come back with more in it.
    for (const Expr *argument = first; argument; argument = argument->next)
        if (library_of(checker, argument) && !calls_library(checker, call, NULL, "pairs"))
            set_add(&habits->library_assigned, library_of(checker, argument));
    if (calls_library(checker, call, "Scene", "Load"))
        checker->computes_scene_names |= !expr_is(first, EXPR_STRING);
    if (calls_library(checker, call, "Assets", "RegisterType"))
        habits->hidden_kinds |= !register_kind(checker->L, call);
    if (calls_library(checker, call, "Canvas", "Create")) {
        if (expr_is(first, EXPR_STRING)) set_add(&habits->canvases, expr_resolve(first)->text);
        habits->hidden_canvases |= !expr_is(first, EXPR_STRING);
    }
    if (calls_library(checker, call, "io", "open"))
        habits->writes_files |= second && !(expr_is(second, EXPR_STRING) && *second->text == 'r');
    habits->writes_files |= calls_library(checker, call, "io", "output");
}

void habits_learn_calls(Checker *checker, GameFile *file)
{
    EACH_EXPR (expr, file) {
        bool is_member = expr->kind == EXPR_FIELD || expr->kind == EXPR_INDEX;
        if (is_member && (expr->assigned || expr->tested)) learn_library_change(checker, expr);
        if (expr->kind == EXPR_CALL) learn_call(checker, expr);
    }
}

void habits_free(Habits *habits)
{
    Map *sets[] = {
        &habits->globals_assigned, &habits->globals_read,   &habits->globals_tested,
        &habits->fields_assigned,  &habits->fields_changed, &habits->fields_read,
        &habits->fields_tested,    &habits->strings,        &habits->compared_strings,
        &habits->library_assigned, &habits->library_tested, &habits->canvases,
    };
    for (size_t i = 0; i < COUNT_OF(sets); i++)
        map_free(sets[i], NULL);
}
