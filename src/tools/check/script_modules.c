// The files that scripts load with `require` and `dofile`.
#include <string.h>

#include "assets/file_access.h"
#include "scripts.h"

// NULL if the game has no such file.
static GameFile *find_script(Checker *checker, Site site, const char *spelled)
{
    char *tidy = path_normalize(spelled);
    const char *wanted = tidy ? path_without_resources(tidy) : NULL;
    char *path = wanted ? vfs_find(checker->vfs, wanted) : NULL;
    GameFile *file = path ? checker_file(checker, path) : NULL;
    if (file) {
        note_letter_case(checker, site, wanted, path);
        files_tie(site.file, file, site.tie);
        if (file->source) file->source->is_module = true;
        checker->habits.hidden_globals |= !file->source; // It is not named .lua.
    }
    free(path);
    free(tidy);
    return file;
}

static bool is_built_in_module(lua_State *L, const char *name)
{
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    bool loaded = lua_getfield(L, -1, name) != LUA_TNIL;
    lua_pop(L, 2);
    return loaded;
}

static bool find_module(Checker *checker, Site site, const char *name)
{
    lua_State *L = checker->L;
    if (is_built_in_module(L, name)) return true;
    int top = lua_gettop(L);
    lua_getglobal(L, "package");
    lua_getfield(L, -1, "path");
    const char *patterns = lua_tostring(L, -1);
    const char *rest = luaL_gsub(L, patterns, "?", luaL_gsub(L, name, ".", "/"));
    bool found = false;
    for (; *rest && !found; rest += *rest == ';') {
        size_t length = strcspn(rest, ";");
        found = find_script(checker, site, lua_pushlstring(L, rest, length)) != NULL;
        lua_pop(L, 1);
        rest += length;
    }
    lua_settop(L, top);
    return found;
}

// Each script's path is offered in the form that the call takes.
static Suggestion nearest_script(const Checker *checker, const char *name, bool as_module)
{
    Suggestion suggestion = suggestion_for(name);
    suggestion.distance = MIN(suggestion.distance, 3);
    int prefix_length = (int)(path_without_resources(name) - name);
    for (size_t i = 0; i < checker->scripts.count; i++) {
        const GameFile *file = checker->scripts.items[i];
        char *path = string_format("%.*s%s", prefix_length, name, file->path);
        if (as_module) path[strlen(path) - strlen(".lua")] = '\0';
        for (char *c = path; as_module && !strchr(name, '/') && (c = strchr(c, '/'));)
            *c = '.';
        suggestion_offer(&suggestion, path);
        if (as_module && file->name) suggestion_offer(&suggestion, file->name);
        free(path);
    }
    return suggestion;
}

static void check_load(Checker *checker, GameFile *file, const Expr *call, bool as_module)
{
    const Expr *name = expr_resolve(call->first);
    Site site = raising_site(file, call);
    site.offset = name->offset;
    if (as_module ? find_module(checker, site, name->text)
                  : find_script(checker, site, name->text) != NULL)
        return;
    checker->habits.hidden_globals |= vfs_is_trusted(checker->vfs) || checker->habits.writes_files;
    if (!is_checked(file, call) || vfs_is_trusted(checker->vfs) ||
        (as_module && checker->habits.hidden_modules))
        return;
    if (checker->habits.writes_files) { // It may be in the save folder by then.
        site = minor_site(file, site.offset);
        site.only_near_misses = true;
    }
    Suggestion suggestion = nearest_script(checker, name->text, as_module);
    note_suggesting(checker, site, &suggestion, "add the file, or correct the name",
                    "%s '%.300s' is missing", as_module ? "module" : "file", name->text);
}

void check_modules(Checker *checker, GameFile *file)
{
    EACH_EXPR (call, file) {
        if (call->kind != EXPR_CALL || !expr_is(call->first, EXPR_STRING)) continue;
        bool as_module = calls_library(checker, call, NULL, "require");
        if (as_module || calls_library(checker, call, NULL, "dofile"))
            check_load(checker, file, call, as_module);
    }
}
