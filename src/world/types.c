#include "world/types.h"

#include <string.h>

#include "claimed_globals.h"
#include "roster.h"
#include "world/game.h"
#include "world/native.h"
#include "world/swap.h"

static ComponentType *add_type(World *world, const char *name)
{
    ComponentType *type = mem_alloc(sizeof *type);
    type->name = mem_copy_string(name);
    ARRAY_PUSH(world->types, type);
    map_put(&world->types_by_name, name, type);
    return type;
}

static ComponentType *type_of_file(World *world, const AssetFile *file)
{
    ComponentType *type = map_get(&world->types_by_name, file->name);
    if (type && type->path) return type;
    type = add_type(world, file->name);
    type->path = mem_copy_string(file->path);
    return type;
}

void types_free(World *world)
{
    for (size_t i = 0; i < world->types.count; i++) {
        ComponentType *type = world->types.items[i];
        free(type->name);
        free(type->path);
        free(type->failure);
        free(type);
    }
    ARRAY_FREE(world->types);
    map_free(&world->types_by_name, NULL);
}

// The type "enemies/Bat" is the global Bat.
static const char *global_name(const ComponentType *type)
{
    const char *slash = strrchr(type->name, '/');
    return slash ? slash + 1 : type->name;
}

// Reads raw, because games put metatables on _G to catch mistyped names.
static int push_raw_field(lua_State *L, int table_ref, const char *name)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, table_ref);
    lua_pushstring(L, name);
    int type = lua_rawget(L, -2);
    lua_remove(L, -2);
    return type;
}

// For player.lua that defines Player: pushes that table, and renames the type after it.
static bool push_global_of_other_case(lua_State *L, ComponentType *type)
{
    char *name = type->name + (global_name(type) - type->name);
    lua_pushglobaltable(L);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING || !lua_istable(L, -1)) continue;
        const char *found = lua_tostring(L, -2);
        if (!string_equal_folded(found, name)) continue;
        push_raw_field(L, world_of(L)->api_tables, found);
        bool is_api = lua_rawequal(L, -1, -2);
        lua_pop(L, 1);
        if (is_api) continue;

        memcpy(name, found, strlen(name) + 1);
        lua_replace(L, -3);
        lua_pop(L, 1);
        return true;
    }
    lua_pop(L, 1);
    return false;
}

// Gives the type's table, on top of the stack, a metatable unless it has one of its own.
static void watch_type_table(lua_State *L, const ComponentType *type)
{
    if (lua_getmetatable(L, -1)) {
        lua_pop(L, 1);
        return;
    }
    roster_push_watching_metatable(L);
    // A type named Camera takes that global from the API, so Camera.SetZoom is found through it.
    // Engines that run files on first use let such a type lie unused, and games rely on that.
    bool shadows = push_raw_field(L, world_of(L)->api_tables, global_name(type)) == LUA_TTABLE;
    if (shadows && !lua_rawequal(L, -1, -3))
        lua_setfield(L, -2, "__index");
    else
        lua_pop(L, 1);
    lua_setmetatable(L, -2);
}

// Takes the type's table from its global, if that is one.
static bool capture(lua_State *L, ComponentType *type)
{
    if (push_raw_field(L, LUA_RIDX_GLOBALS, global_name(type)) != LUA_TTABLE) {
        lua_pop(L, 1);
        if (!push_global_of_other_case(L, type)) return false;
        World *world = world_of(L);
        if (!types_find(world, type->name)) map_put(&world->types_by_name, type->name, type);
    }
    type->defines_type = may_have_field(L, -1, "type");
    watch_type_table(L, type);

    roster_push_watching_metatable(L);
    lua_pushvalue(L, -2);
    lua_setfield(L, -2, "__index");
    type->metatable = luaL_ref(L, LUA_REGISTRYINDEX);
    type->table = luaL_ref(L, LUA_REGISTRYINDEX);
    type->state = TYPE_READY;
    if (strcmp(type->name, "Transform") == 0) world_of(L)->scripted_transform = type;
    roster_review_types(L, ALL_TICKS);
    return true;
}

static bool compile_file(lua_State *L, const ComponentType *type, Error *error)
{
    const Vfs *vfs = game_of(L)->vfs;
    Bytes source;
    if (!vfs_read(vfs, type->path, &source, error)) return false;
    char chunk_name[sizeof error->place];
    snprintf(chunk_name, sizeof chunk_name, "@resources/%s", type->path);
    mod_name_chunk(vfs, type->path, chunk_name, sizeof chunk_name);
    char *shown = vfs_shown_path(vfs, type->path);
    bool compiled = script_compile(L, source, chunk_name, shown, "t", error);
    free(shown);
    if (compiled) swap_track_type(L, type->path, global_name(type));
    return compiled;
}

static void mark_broken(lua_State *L, ComponentType *type, Error *error)
{
    asset_locate(game_of(L)->vfs, type->path, error);
    type->state = TYPE_BROKEN;
    if (!type->failure) type->failure = mem_alloc(sizeof *error);
    error_set(type->failure, "problem with lua file %s: %s", type->name, error->message);
    memcpy(type->failure->place, error->place, sizeof error->place);
}

static void run_file(lua_State *L, ComponentType *type)
{
    type->state = TYPE_RUNNING;
    Error error;
    if (compile_file(L, type, &error)) {
        if (!script_call(L, 0, 0)) {
            error = script_of(L)->failure.error;
            // Said at once, to explain the wait, though the type may never be used.
            if (script_of(L)->failure.overdue)
                script_report_failure(L, type->name, type->path, game_of(L)->frame);
        } else if (type->state == TYPE_READY || capture(L, type)) {
            return;
        } else {
            error_set(&error, "it must define a global table, as in `%s = {}`", global_name(type));
        }
    }
    mark_broken(L, type, &error);
}

static void remember_api_tables(lua_State *L)
{
    lua_newtable(L);
    lua_pushglobaltable(L);
    for (lua_pushnil(L); lua_next(L, -2);) {
        lua_pushvalue(L, -2);
        lua_insert(L, -2);
        lua_rawset(L, -5);
    }
    lua_pop(L, 1);
    world_of(L)->api_tables = luaL_ref(L, LUA_REGISTRYINDEX);
}

// A later file, often an old copy, may have assigned another type's global.
static void restore_global(lua_State *L, const ComponentType *type)
{
    lua_pushglobaltable(L);
    lua_pushstring(L, global_name(type));
    lua_rawgeti(L, LUA_REGISTRYINDEX, type->table);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

void types_load_all(lua_State *L)
{
    Game *game = game_of(L);
    World *world = &game->world;
    StringList names = {0};
    asset_list(game->vfs, ASSET_SCRIPT, false, &names);
    for (size_t i = 0; i < names.count; i++) {
        AssetFile file;
        Error error;
        if (asset_find(game->vfs, ASSET_SCRIPT, names.items[i], &file, &error))
            yield_globals_to_type(L, type_of_file(world, &file)->path);
    }
    string_list_free(&names);
    yield_globals_to_modules(L);
    remember_api_tables(L);
    roster_watch_library(L);

    size_t count = world->types.count;
    for (size_t i = 0; i < count; i++)
        if (world->types.items[i]->state == TYPE_UNREAD) run_file(L, world->types.items[i]);
    for (size_t i = 0; i < count; i++)
        if (world->types.items[i]->state == TYPE_READY) restore_global(L, world->types.items[i]);
}

static ComponentType *add_native_type(lua_State *L, const NativeType *native)
{
    native_push_metatable(L, native);
    int metatable = luaL_ref(L, LUA_REGISTRYINDEX);
    ComponentType *type = add_type(world_of(L), native->name);
    type->native = native;
    type->metatable = metatable;
    type->ticks = (TickSet)((native->update != NULL) << TICK_UPDATE | (native->late_update != NULL)
                                                                          << TICK_LATE_UPDATE);
    type->state = TYPE_READY;
    return type;
}

static ComponentType *discover(lua_State *L, const char *name, Error *error)
{
    Game *game = game_of(L);
    Suggestion suggestion = suggestion_for(name);
    for (const NativeType *const *native = game->world.native_types; *native; native++) {
        if (strcmp((*native)->name, name) == 0) return add_native_type(L, *native);
        suggestion_offer(&suggestion, (*native)->name);
    }
    AssetFile file;
    if (!asset_find(game->vfs, ASSET_SCRIPT, name, &file, error)) {
        if (!strchr(error->message, ';')) error_suggest(error, &suggestion);
        return NULL;
    }
    ComponentType *type = type_of_file(&game->world, &file);
    map_put(&game->world.types_by_name, name, type);
    return type;
}

ComponentType *types_require(lua_State *L, const char *name, Error *error)
{
    ComponentType *type = map_get(&world_of(L)->types_by_name, name);
    if (!type && !(type = discover(L, name, error))) return NULL;
    if (type->state == TYPE_UNREAD) run_file(L, type);
    if (type->state == TYPE_RUNNING && !capture(L, type)) {
        error_set(error, "component %s is used before its file has defined it", name);
        return NULL;
    }
    if (type->state == TYPE_READY) return type;
    *error = *type->failure;
    return NULL;
}

bool types_run_again(lua_State *L, const char *path, Error *error)
{
    const Vfs *vfs = game_of(L)->vfs;
    const char *slash = strchr(path, '/');
    AssetFile file;
    if (!slash || !asset_find(vfs, ASSET_SCRIPT, slash + 1, &file, NULL) ||
        strcmp(file.path, path) != 0 ||
        (strchr(file.name, '/') && !types_find(world_of(L), file.name)))
        return true;
    ComponentType *type = type_of_file(world_of(L), &file);
    TypeState state = type->state;
    if (!compile_file(L, type, error)) return false;
    if (state != TYPE_READY) type->state = TYPE_RUNNING;
    if (!script_call(L, 0, 0)) {
        if (type->state == TYPE_RUNNING) type->state = state;
        *error = script_of(L)->failure.error;
        return asset_locate(vfs, path, error);
    }
    if (type->state == TYPE_RUNNING && !capture(L, type)) {
        error_set(error, "it must define a global table, as in `%s = {}`", global_name(type));
        mark_broken(L, type, error);
        return true;
    }
    lua_rawgeti(L, LUA_REGISTRYINDEX, type->table);
    type->defines_type = may_have_field(L, -1, "type");
    lua_pop(L, 1);
    return true;
}
