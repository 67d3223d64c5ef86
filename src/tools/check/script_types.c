// Lua files as component types: the table that each defines, and its callbacks.
#include <string.h>

#include "scripts.h"
#include "world/callback_names.h"

enum { LONGEST_SLIP = 2 }; // Letters that may be wrong in a name that is taken to mean another.

// The constructor in `{...}`, `Type or {...}` or `setmetatable({...}, base)`; else NULL.
static const Expr *constructor_of(const Expr *value)
{
    value = expr_resolve(value);
    if (expr_is(value, EXPR_OR)) value = expr_resolve(value->first);
    if (expr_is(value, EXPR_CALL) && expr_is_named(value->object, EXPR_GLOBAL, "setmetatable"))
        value = expr_resolve(value->first);
    return expr_is(value, EXPR_TABLE) ? value : NULL;
}

static bool is_type_table(const Source *source, const Expr *expr)
{
    const Expr *definition = source->definition;
    if (!definition) return false;
    const Expr *constructor = constructor_of(definition->value);
    return expr_is_named(expr, EXPR_GLOBAL, definition->text) ||
           expr_resolve(expr) == expr_resolve(definition->value) || expr == constructor;
}

void source_learn_type(Source *source)
{
    for (Expr *expr = source->outline.first; expr; expr = expr->following) {
        if (expr->kind != EXPR_GLOBAL || !expr->assigned) continue;
        map_put(&source->globals, expr->text, expr);
        if (!source->global || !string_equal_folded(expr->text, source->global)) continue;
        // As in a run, the exact name wins. So does an assignment that is sure to happen.
        const Expr *best = source->definition;
        int rank = 2 * (strcmp(expr->text, source->global) == 0) + expr->certain;
        if (!best || rank >= 2 * (strcmp(best->text, source->global) == 0) + best->certain)
            source->definition = expr;
    }
    for (Expr *expr = source->outline.first; expr; expr = expr->following) {
        if (expr->kind == EXPR_FIELD && expr->assigned && expr->certain &&
            is_type_table(source, expr->object))
            map_put(&source->defaults, expr->text, expr);
    }
}

bool scripts_own_type(const Checker *checker, const char *name)
{
    if (map_get(&checker->by_name[ASSET_SCRIPT], name)) return true;
    // transform.lua, if it defines Transform.
    const GameFile *file = map_get(&checker->habits.globals_assigned, name);
    const Expr *definition = file && file->source->runs_at_start ? file->source->definition : NULL;
    return definition && strcmp(definition->text, name) == 0;
}

// Callbacks

static bool is_callback(const char *name)
{
    for (size_t i = 0; callback_name(i); i++)
        if (strcmp(callback_name(i), name) == 0) return true;
    return false;
}

// The callback that OnUpdte, on_update or Update is meant to be, or NULL.
static const char *callback_meant_by(const char *name)
{
    char plain[64];
    size_t length = 0;
    for (; *name && length < sizeof plain - 1; name++)
        if (*name != '_') plain[length++] = *name;
    plain[length] = '\0';

    Suggestion suggestion = suggestion_for(plain);
    suggestion.distance = MIN(suggestion.distance, LONGEST_SLIP);
    bool starts_right = ascii_lower(*plain) == 'o' || *plain == '0' || ascii_lower(*plain) == 'n';
    for (size_t i = 0; callback_name(i); i++) {
        if (string_equal_folded(plain, callback_name(i) + strlen("On"))) return callback_name(i);
        if (starts_right) suggestion_offer(&suggestion, callback_name(i));
    }
    for (size_t i = 0; callback_name(i); i++)
        if (strcmp(callback_name(i), suggestion.best) == 0) return callback_name(i);
    return NULL;
}

static void check_method(Checker *checker, GameFile *file, const Expr *field)
{
    const Habits *habits = &checker->habits;
    const char *name = field->text;
    if (is_callback(name) || set_has(&habits->fields_read, name) || set_has(&habits->strings, name))
        return;
    const char *meant = callback_meant_by(name);
    if (meant)
        note(checker, minor_site(file, field->offset), "nothing calls '%s'; did you mean '%s'?",
             name, meant);
}

static void check_global_function(Checker *checker, GameFile *file, const Expr *global)
{
    if (is_callback(global->text) && !set_has(&checker->habits.globals_read, global->text))
        note(checker, minor_site(file, global->offset),
             "nothing calls the global function %s; did you mean `function %s:%s`?", global->text,
             file->source->global, global->text);
}

// Duplicates

static void note_repeat(Checker *checker, GameFile *file, Map *seen, const Expr *field)
{
    const Expr *earlier = map_get(seen, field->text);
    map_put(seen, field->text, (void *)field);
    if (earlier && is_checked(file, field) && !notes_are_full(file, HARM_MINOR))
        note(checker, minor_site(file, field->offset),
             "duplicate key '%.100s' replaces the one on line %d; remove or rename one of them",
             field->text, text_position(file->text.data, earlier->offset).line);
}

static void check_duplicates(Checker *checker, GameFile *file)
{
    Map methods = {0};
    EACH_EXPR (expr, file) {
        if (expr->kind == EXPR_TABLE) {
            Map fields = {0};
            for (const Expr *field = expr->first; field; field = field->next)
                note_repeat(checker, file, &fields, field);
            map_free(&fields, NULL);
        }
        if (expr->kind != EXPR_FIELD || !expr->certain ||
            !is_type_table(file->source, expr->object))
            continue;
        if (!expr->assigned) // The old function may be kept, to be called by the new one.
            map_remove(&methods, expr->text);
        else if (expr_is(expr->value, EXPR_FUNCTION))
            note_repeat(checker, file, &methods, expr);
    }
    map_free(&methods, NULL);
}

// The type's global

static void check_foreign_global(Checker *checker, GameFile *file, const Expr *global)
{
    const GameFile *owner = map_get(&checker->by_name[ASSET_SCRIPT], global->text);
    if (owner && owner != file && owner->source && owner->source->definition &&
        global != file->source->definition && !expr_is(global->value, EXPR_OR))
        note(checker, minor_site(file, global->offset),
             "this defines %s, which is the type in %s; rename it, or delete this file if it is an "
             "old copy",
             global->text, owner->path);
}

void check_type_file(Checker *checker, GameFile *file)
{
    const Source *source = file->source;
    check_duplicates(checker, file);
    EACH_EXPR (expr, file) {
        if (!expr->assigned || !is_checked(file, expr)) continue;
        bool is_function = expr_is(expr->value, EXPR_FUNCTION);
        if (expr->kind == EXPR_FIELD && is_function && source->global &&
            (is_type_table(source, expr->object) || expr->with_colon))
            check_method(checker, file, expr);
        if (expr->kind != EXPR_GLOBAL || !expr->certain || !source->global) continue;
        if (is_function) check_global_function(checker, file, expr);
        if (source->runs_at_start) check_foreign_global(checker, file, expr);
    }
}

// Whether a script that runs before the file's own end may assign the global for it.
static bool is_defined_elsewhere(Checker *checker, const GameFile *file)
{
    for (size_t i = 0; i < checker->scripts.count; i++) {
        const GameFile *other = checker->scripts.items[i];
        const Expr *global = map_get(&other->source->globals, file->source->global);
        bool runs_later = file->source->runs_at_start && other->source->runs_at_start &&
                          !other->source->is_module && strcmp(other->path, file->path) > 0;
        if (global && !runs_later) return true;
    }
    bool is_api = lua_getglobal(checker->L, file->source->global) == LUA_TTABLE;
    lua_pop(checker->L, 1);
    return is_api || checker->habits.hidden_globals;
}

void check_type_is_defined(Checker *checker, GameFile *file)
{
    Source *source = file->source;
    if (!source || !source->global || source->broken || source->checked_as_type) return;
    source->checked_as_type = true;
    const Expr *definition = source->definition, *value = definition ? definition->value : NULL;
    bool no_table = expr_is(value, EXPR_NUMBER) || expr_is(value, EXPR_STRING) ||
                    expr_is(value, EXPR_FUNCTION) || expr_is(value, EXPR_BOOLEAN);
    if (definition ? !no_table || !definition->certain : is_defined_elsewhere(checker, file))
        return;

    Site site = {.file = file, .offset = definition ? definition->offset : 0, .harm = HARM_BREAKS};
    Error error;
    error_set(&error, "this file must define a global table, as in `%s = {}`", source->global);
    EACH_EXPR (expr, file) {
        bool is_local = expr->kind == EXPR_LOCAL && strcmp(expr->text, source->global) == 0;
        bool is_other = expr->kind == EXPR_GLOBAL && expr->certain && constructor_of(expr->value);
        if (definition || !(is_local || is_other)) continue;
        site.offset =
            is_local && expr->variable->value ? expr->variable->value->offset : expr->offset;
        error_append(&error, is_local ? "; its %s is local" : "; it defines %s instead",
                     expr->text);
        break;
    }
    note(checker, site, "%s", error.message);
}

void check_unused_types(Checker *checker)
{
    for (size_t i = 0; i < checker->scripts.count; i++) {
        GameFile *file = checker->scripts.items[i];
        const char *name = file->source->global;
        if (!name || file->used) continue;
        Suggestion suggestion = suggestion_for(name);
        // Point is a word of its own beside Joint, and so is Night beside Light.
        suggestion.distance = strlen(name) > 6 ? LONGEST_SLIP : 1;
        for (size_t k = 0; k < checker->natives_in_use.capacity; k++) {
            const NativeType *native = checker->natives_in_use.entries[k].value;
            if (native && ascii_lower(*native->name) == ascii_lower(*name))
                suggestion_offer(&suggestion, native->name);
        }
        if (*suggestion.best)
            note(checker, minor_site(file, 0),
                 "the game uses the built-in %s, and not this type; to use this one, write "
                 "\"%s\" as the type or name this file %s.lua",
                 suggestion.best, file->name, suggestion.best);
    }
}
