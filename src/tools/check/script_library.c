// Globals, and the members of the engine's tables. What exists is asked of the inert engine.
#include <lualib.h>
#include <string.h>

#include "scripts.h"

// Offers the names in the table on top of the stack, and pops it.
static void offer_table_keys(lua_State *L, Suggestion *suggestion)
{
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1))
        if (lua_type(L, -2) == LUA_TSTRING) suggestion_offer(suggestion, lua_tostring(L, -2));
    lua_pop(L, 1);
}

static bool has_member(lua_State *L, const char *table, const char *member)
{
    int top = lua_gettop(L);
    bool has = lua_getglobal(L, table) == LUA_TTABLE && lua_getfield(L, -1, member) != LUA_TNIL;
    lua_settop(L, top);
    return has;
}

static bool stock_lua_has(const char *table, const char *member)
{
    lua_State *L = luaL_newstate();
    if (!L) return false;
    luaL_openlibs(L);
    bool has = has_member(L, table, member);
    lua_close(L);
    return has;
}

// For debug.Log and Scene.Instantiate: the one other table of the API that has the member.
static const char *table_that_has(lua_State *L, const char *member)
{
    const char *found = NULL;
    int count = 0;
    lua_pushglobaltable(L);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        const char *table = lua_tostring(L, -2);
        if (*table == ascii_lower(*table) || !has_member(L, table, member)) continue;
        found = table;
        count++;
    }
    lua_pop(L, 1);
    return count == 1 ? found : NULL;
}

static void note_missing_member(Checker *checker, GameFile *file, const char *table,
                                const Expr *field)
{
    lua_State *L = checker->L;
    Site site = field->called || field->indexed ? raising_site(file, field)
                                                : minor_site(file, field->offset);
    Suggestion suggestion = suggestion_for(field->text);
    lua_getglobal(L, table);
    offer_table_keys(L, &suggestion);
    const char *other = table_that_has(L, field->text);
    if (stock_lua_has(table, field->text))
        note(checker, site, "%s.%s is absent unless the game is run with --trust", table,
             field->text);
    else if (other && !*suggestion.best)
        note(checker, site, "%s has no '%.100s'; did you mean '%s.%s'?", table, field->text, other,
             field->text);
    else
        note_suggesting(checker, site, &suggestion, "the manual lists what it has",
                        "%s has no '%.100s'", table, field->text);
}

static void check_member(Checker *checker, GameFile *file, const Expr *field)
{
    const Habits *habits = &checker->habits;
    const char *table = library_of(checker, field->object);
    if (!table || has_member(checker->L, table, field->text)) return;
    char *qualified = string_format("%s.%s", table, field->text);
    bool foreseen = set_has(&habits->library_assigned, qualified) ||
                    set_has(&habits->library_tested, qualified) ||
                    set_has(&habits->library_assigned, table);
    free(qualified);
    if (!foreseen && !notes_are_full(file, HARM_MINOR))
        note_missing_member(checker, file, table, field);
}

static void check_colon(Checker *checker, GameFile *file, const Expr *call)
{
    const Expr *callee = call->object;
    const char *table =
        callee->with_colon && call->first ? library_of(checker, callee->object) : NULL;
    if (table && has_member(checker->L, table, callee->text) &&
        !set_has(&checker->habits.fields_assigned, callee->text))
        note(checker, minor_site(file, callee->offset),
             "the colon passes %s itself as the first argument; did you mean '%s.%s'?", table,
             table, callee->text);
}

static void check_global(Checker *checker, GameFile *file, const Expr *global)
{
    const Habits *habits = &checker->habits;
    const char *name = global->text;
    bool exists = lua_getglobal(checker->L, name) != LUA_TNIL;
    lua_pop(checker->L, 1);
    if (exists || set_has(&habits->globals_assigned, name) ||
        set_has(&habits->globals_tested, name) || strcmp(name, "_ENV") == 0)
        return;

    Suggestion suggestion = suggestion_for(name);
    lua_pushglobaltable(checker->L);
    offer_table_keys(checker->L, &suggestion);
    if (habits->hidden_globals && (!*suggestion.best || suggestion.distance > 1)) return;
    suggestion_offer_keys(&suggestion, &habits->globals_assigned);
    Site site =
        habits->hidden_globals ? minor_site(file, global->offset) : raising_site(file, global);
    if (strcmp(name, "self") == 0)
        note(checker, site,
             "there is no self here; define the function with a colon, or give it "
             "self as its first parameter");
    else
        note_suggesting(checker, site, &suggestion, "define it, or correct the name",
                        "nothing defines the global '%.100s'", name);
}

void check_library_use(Checker *checker, GameFile *file)
{
    // Any other file may be loaded with globals of its own.
    bool sees_globals = file->source->global || file->source->is_module;
    EACH_EXPR (expr, file) {
        if (!is_checked(file, expr) || expr->assigned || !sees_globals) continue;
        if (expr->kind == EXPR_FIELD) check_member(checker, file, expr);
        if (expr->kind == EXPR_CALL) check_colon(checker, file, expr);
        if (expr->kind == EXPR_CALL && expr->certain && calls_library(checker, expr, NULL, "error"))
            note(checker, raising_site(file, expr),
                 "this raises an error whenever the file is loaded");
        if (expr->kind == EXPR_GLOBAL && (expr->called || expr->indexed))
            check_global(checker, file, expr);
    }
}
