// Which files are run again for a save, and the hooks through which files are tracked.
#include <string.h>

#include "parts.h"
#include "world/overdue.h"
#include "world/types.h"

// Pushes a path as a script spelled it, as the Vfs would, but in lower case.
static const char *push_folded_path(lua_State *L, const char *spelled)
{
    static const char CLASSIC_PREFIX[] = "resources/";
    char folded[sizeof(AssetFile)], *tidy = path_normalize(spelled);
    const char *path = tidy ? tidy : spelled;
    if (string_starts_with(path, CLASSIC_PREFIX)) path += strlen(CLASSIC_PREFIX);
    snprintf(folded, sizeof folded, "%s", path);
    free(tidy);
    for (char *c = folded; *c; c++)
        *c = ascii_lower(*c);
    return lua_pushstring(L, folded);
}

// A wrapper has the upvalues of the function that it stands for, and then these. It calls that in
// its own frame, so errors are placed just as they are without it.
enum { ORIGINAL = 3, TAKES_PATH };

static int call_original(lua_State *L)
{
    return lua_tocfunction(L, lua_upvalueindex(ORIGINAL))(L);
}

// Replaces the C function on top of the stack.
static void wrap(lua_State *L, lua_CFunction wrapper, bool takes_path)
{
    int original = lua_gettop(L);
    for (int i = 1; i < ORIGINAL; i++)
        if (!lua_getupvalue(L, original, i)) lua_pushnil(L);
    lua_rotate(L, original, -1);
    lua_pushboolean(L, takes_path);
    lua_pushcclosure(L, wrapper, TAKES_PATH);
}

// Stands for `require`, `dofile` and `loadfile`. A module is noted by its name, and a file by its
// path, which has a slash put first to keep the two apart.
static int load_and_note(lua_State *L)
{
    int top = lua_gettop(L);
    const char *name = luaL_checkstring(L, 1);
    if (game_of(L)->swap->thread) {
        int reads = push_part(L, swap_push_running(L), RECORD_READS);
        if (lua_toboolean(L, lua_upvalueindex(TAKES_PATH)))
            name = lua_pushfstring(L, "/%s", push_folded_path(L, name));
        lua_pushboolean(L, true);
        lua_setfield(L, reads, name);
        lua_settop(L, top);
    }
    return call_original(L);
}

static int search_and_track(lua_State *L)
{
    int count = call_original(L); // A chunk and its path, or why there is none.
    if (count != 2) return count;
    lua_insert(L, -2);
    swap_track(L, lua_tostring(L, -2), lua_tostring(L, 1), true);
    lua_insert(L, -2);
    return count;
}

void swap_install(lua_State *L)
{
    Swap *swap = game_of(L)->swap = mem_alloc(sizeof *swap);
    lua_newtable(L);
    swap->records = luaL_ref(L, LUA_REGISTRYINDEX);
    lua_newtable(L);
    swap->runs = luaL_ref(L, LUA_REGISTRYINDEX);
    calls_install(L);
    static const char *const LOADERS[] = {"require", "dofile", "loadfile"};
    for (size_t i = 0; i < COUNT_OF(LOADERS); i++) {
        lua_getglobal(L, LOADERS[i]);
        wrap(L, load_and_note, i > 0);
        lua_setglobal(L, LOADERS[i]);
    }

    enum { LUA_FILE_SEARCHER = 2 };
    lua_getglobal(L, "package");
    lua_getfield(L, -1, "searchers");
    lua_rawgeti(L, -1, LUA_FILE_SEARCHER);
    wrap(L, search_and_track, false);
    lua_rawseti(L, -2, LUA_FILE_SEARCHER);
    lua_pop(L, 2);
}

void swap_destroy(Swap *swap)
{
    if (swap) map_free(&swap->births, NULL);
    free(swap);
}

void swap_track_type(lua_State *L, const char *path, const char *global)
{
    if (game_of(L)->swap) swap_track(L, path, global, false);
}

static bool compile(lua_State *L, const char *path, const char *chunk_name, Error *error)
{
    const Vfs *vfs = game_of(L)->vfs;
    char shown[sizeof error->place], *found = vfs_find(vfs, path);
    char *full = vfs_shown_path(vfs, found ? found : path);
    snprintf(shown, sizeof shown, "%s", full);
    Bytes source;
    bool read = vfs_read(vfs, found ? found : path, &source, error);
    free(full);
    free(found);
    return read && script_compile(L, source, chunk_name, shown, "t", error);
}

static bool run_again(lua_State *L, int record, Error *error)
{
    const char *path = lua_tostring(L, push_part(L, record, RECORD_PATH));
    if (!lua_toboolean(L, push_part(L, record, RECORD_IS_MODULE)))
        return types_run_again(L, path, error);

    const char *name = lua_tostring(L, push_part(L, record, RECORD_NAME));
    const char *in_game = push_folded_path(L, path);
    if (!compile(L, vfs_is_file(game_of(L)->vfs, path) ? path : in_game,
                 lua_pushfstring(L, "@%s", path), error))
        return false;
    swap_track(L, path, name, true);
    lua_pushstring(L, name);
    lua_pushstring(L, path);
    if (script_call(L, 2, 0)) return true;
    *error = script_of(L)->failure.error;
    return asset_locate(game_of(L)->vfs, path, error);
}

static bool has_read_any(lua_State *L, int record, int swapped)
{
    int reads = push_part(L, record, RECORD_READS);
    EACH_FIELD (L, reads, read)
        if (has_key(L, swapped, read)) return true;
    return false;
}

// A file comes after those that it loads, so one pass reaches all that depend on it.
static Reload swap_records(lua_State *L, const char *path, bool *is_type, Error *error)
{
    Reload result = RELOAD_UNUSED;
    const char *folded = push_folded_path(L, path);
    int swapped = push_new_table(L);
    lua_pushfstring(L, "/%s", folded);
    set_entry(L, swapped, swapped + 1, swapped);
    lua_rawgeti(L, LUA_REGISTRYINDEX, game_of(L)->swap->records);
    int records = lua_gettop(L), record = records + 1;
    for (size_t i = 1, count = lua_rawlen(L, records); i <= count; i++, lua_settop(L, records)) {
        lua_rawgeti(L, records, (lua_Integer)i);
        bool is_module = lua_toboolean(L, push_part(L, record, RECORD_IS_MODULE));
        bool failed = lua_toboolean(L, push_part(L, record, RECORD_FAILED));
        const char *own_path = lua_tostring(L, push_part(L, record, RECORD_PATH));
        bool saved = strcmp(push_folded_path(L, own_path), folded) == 0;
        *is_type |= saved && !is_module;

        // A type that never worked may have needed this file. If it still fails, that is no news.
        if (!saved && failed) {
            if (!is_module && run_again(L, record, error)) result = MAX(result, RELOAD_ADDED);
        } else if (saved || has_read_any(L, record, swapped)) {
            if (!run_again(L, record, error)) return RELOAD_FAILED;
            result = RELOAD_DONE;
            if (is_module) set_entry(L, swapped, push_part(L, record, RECORD_NAME), swapped);
        }
    }
    return result;
}

// For a type that is new, or that has never compiled.
static Reload run_first_time(lua_State *L, const char *path, Error *error)
{
    uintptr_t last_run = game_of(L)->swap->last_run;
    if (!types_run_again(L, path, error)) return RELOAD_FAILED;
    return game_of(L)->swap->last_run == last_run ? RELOAD_UNUSED : RELOAD_ADDED;
}

Reload swap_file(lua_State *L, const char *path, Error *error)
{
    Swap *swap = game_of(L)->swap;
    int top = lua_gettop(L);
    luaL_checkstack(L, STACK_ROOM, NULL);
    if (!compile(L, path, "=", error)) return RELOAD_FAILED;
    bool is_type = false;
    swap->swapping = true;
    Reload result = swap_records(L, path, &is_type, error);
    if (result != RELOAD_FAILED && !is_type) {
        Reload as_type = run_first_time(L, path, error);
        result = MAX(result, as_type);
    }
    swap->swapping = false;
    if (result == RELOAD_ADDED || result == RELOAD_DONE) overdue_enable_again(L);
    lua_settop(L, top);
    return result;
}
