#include "shelf.h"

#include "script/values.h"
#include "world/game.h"

// One for each file that was ever loaded, so that a loader can unload anything.
typedef struct {
    int reference; // LUA_NOREF while it is not loaded.
    bool loading;
} Value;

bool shelf_has_built_in(lua_State *L, const Shelf *shelf, const char *name)
{
    Fonts *fonts = game_of(L)->renderer.fonts;
    return shelf->cache == fonts_cache(fonts) && fonts_is_builtin(fonts, name);
}

bool shelf_find(lua_State *L, const Shelf *shelf, const char *name, AssetFile *file, Error *error)
{
    if (shelf->cache) return asset_cache_find(shelf->cache, name, file, error);
    return asset_find_in(game_of(L)->vfs, shelf->folder, shelf->extension, name, file, error);
}

bool shelf_has(const Shelf *shelf, const char *path)
{
    if (shelf->cache) return asset_cache_has(shelf->cache, path);
    const Value *value = map_get(&shelf->values, path);
    return value && value->reference != LUA_NOREF;
}

static void push_json_file(lua_State *L, const char *path)
{
    JsonFile *held = &asset_store_of(L)->json, json;
    Error error;
    if (!asset_read_json(game_of(L)->vfs, path, &json, &error)) script_raise(L, &error);
    json_free(held);
    *held = json;
    push_json(L, held, held->root);
    json_free(held);
    *held = (JsonFile){0};
}

static void push_contents(lua_State *L, const char *path, bool as_text)
{
    Bytes *held = &asset_store_of(L)->bytes, bytes;
    Error error;
    if (!vfs_read(game_of(L)->vfs, path, &bytes, &error)) script_raise(L, &error);
    if (as_text) bytes_to_utf8(&bytes);
    free(held->data);
    *held = bytes;
    lua_pushlstring(L, bytes.data, bytes.size);
    free(held->data);
    *held = (Bytes){0};
}

static _Noreturn void fail_in_file(lua_State *L, const AssetFile *file, Error *error)
{
    asset_locate(game_of(L)->vfs, file->path, error);
    script_raise(L, error);
}

static Value *value_for(Shelf *shelf, const char *path)
{
    Value *value = map_get(&shelf->values, path);
    if (value) return value;
    value = mem_alloc(sizeof *value);
    value->reference = LUA_NOREF;
    map_put(&shelf->values, path, value);
    return value;
}

// Replaces the file's contents, on top of the stack, with what the loader makes of them.
static void run_loader(lua_State *L, Shelf *shelf, const AssetFile *file)
{
    Error error;
    lua_rawgeti(L, LUA_REGISTRYINDEX, shelf->loader);
    lua_insert(L, -2);
    lua_pushstring(L, file->name);
    Value *value = value_for(shelf, file->path);
    if (value->loading) {
        error_set(&error, "this file is needed to load itself");
        fail_in_file(L, file, &error);
    }
    value->loading = true;
    int status = lua_pcall(L, 2, 1, 0);
    value->loading = false;
    if (status == LUA_OK && !lua_isnil(L, -1)) return;
    if (status == LUA_OK)
        error_set(&error, "the '%s' loader returned nothing", shelf->name);
    else
        error_set(&error, "the '%s' loader failed: %s", shelf->name, luaL_tolstring(L, -1, NULL));
    fail_in_file(L, file, &error);
}

void shelf_load(lua_State *L, Shelf *shelf, const AssetFile *file, void *decoded)
{
    if (shelf->cache) {
        Error error;
        if (!asset_cache_load(shelf->cache, file, decoded, &error)) script_raise(L, &error);
        return;
    }
    if (shelf->is_json)
        push_json_file(L, file->path);
    else
        push_contents(L, file->path, shelf->built_in);
    if (shelf->loader != LUA_NOREF) run_loader(L, shelf, file);
    int reference = luaL_ref(L, LUA_REGISTRYINDEX);
    Value *value = value_for(shelf, file->path);
    luaL_unref(L, LUA_REGISTRYINDEX, value->reference);
    value->reference = reference;
}

void shelf_push(lua_State *L, const Shelf *shelf, const char *path)
{
    const Value *value = map_get(&shelf->values, path);
    if (value && value->reference != LUA_REFNIL)
        lua_rawgeti(L, LUA_REGISTRYINDEX, value->reference);
    else
        lua_pushnil(L);
}

void shelf_unload(lua_State *L, Shelf *shelf, const char *path)
{
    if (shelf->cache) asset_cache_unload(shelf->cache, path);
    Value *value = map_get(&shelf->values, path);
    if (!value) return;
    luaL_unref(L, LUA_REGISTRYINDEX, value->reference);
    value->reference = LUA_NOREF;
}

void shelf_free(void *shelf)
{
    Shelf *freed = shelf;
    map_free(&freed->values, free);
    free(freed->folder);
    free(freed->extension);
    free(freed);
}
