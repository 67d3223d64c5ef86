#include "world/asset_store.h"

#include <string.h>

#include "shelf.h"
#include "world/game.h"

static Shelf *add_shelf(AssetStore *store, const char *kind, Shelf contents)
{
    Shelf *shelf = mem_alloc(sizeof *shelf);
    *shelf = contents;
    shelf->name = map_put(&store->shelves, kind, shelf);
    shelf->loader = LUA_NOREF;
    return shelf;
}

static Shelf built_in_data(const char *extension, bool is_json)
{
    return (Shelf){.built_in = true,
                   .folder = mem_copy_string("data"),
                   .extension = mem_copy_string(extension),
                   .is_json = is_json};
}

AssetStore *asset_store_of(lua_State *L)
{
    Game *game = game_of(L);
    if (game->asset_store) return game->asset_store;
    AssetStore *store = game->asset_store = mem_alloc(sizeof *store);
    const Renderer *renderer = &game->renderer;
    add_shelf(store, "image", (Shelf){.built_in = true, .cache = images_cache(renderer->images)});
    add_shelf(store, "font", (Shelf){.built_in = true, .cache = fonts_cache(renderer->fonts)});
    add_shelf(store, "audio", (Shelf){.built_in = true, .cache = audio_clips(game->audio)});
    add_shelf(store, "json", built_in_data(".json", true));
    add_shelf(store, "text", built_in_data(".txt", false));
    return store;
}

// The queue is not always empty: a paused game keeps its last picture.
static void release_unloaded(Game *game)
{
    AssetCache *images = images_cache(game->renderer.images);
    AssetCache *fonts = fonts_cache(game->renderer.fonts);
    Map drawn = {0};
    if (images->retired.count || fonts->retired.count)
        renderer_keep_assets(&game->renderer, &drawn);
    asset_cache_collect(images, &drawn);
    asset_cache_collect(fonts, &drawn);
    asset_cache_collect(audio_clips(game->audio), &drawn);
    map_free(&drawn, NULL);
}

void asset_store_update(lua_State *L)
{
    Game *game = game_of(L);
    if (!game->asset_store) return;
    release_unloaded(game);
    preloader_update(L, game->asset_store->preloader);
}

void asset_store_destroy(AssetStore *store)
{
    if (!store) return;
    preloader_destroy(store->preloader);
    map_free(&store->shelves, shelf_free);
    free(store->bytes.data);
    json_free(&store->json);
    free(store);
}

Shelf *asset_store_shelf(lua_State *L, const char *kind, Error *error)
{
    const Map *shelves = &asset_store_of(L)->shelves;
    Shelf *shelf = map_get(shelves, kind);
    if (shelf) return shelf;
    Suggestion suggestion = suggestion_for(kind);
    for (size_t i = 0; i < shelves->capacity; i++)
        if (shelves->entries[i].value) suggestion_offer(&suggestion, shelves->entries[i].key);
    error_set(error, "'%.300s' is not a kind of asset", kind);
    if (suggestion.best[0])
        error_suggest(error, &suggestion);
    else
        error_append(error, "; those built in are image, audio, font, json and text");
    return NULL;
}

static bool is_inner_folder(const char *folder)
{
    char *tidy = path_normalize(folder);
    bool inner = tidy && *tidy;
    free(tidy);
    return inner;
}

void asset_store_register(lua_State *L, const char *kind, const char *folder, const char *extension,
                          int loader)
{
    AssetStore *store = asset_store_of(L);
    Shelf *shelf = map_get(&store->shelves, kind);
    if (shelf && shelf->built_in) luaL_error(L, "the kind '%s' is built in", kind);
    if (!is_inner_folder(folder))
        luaL_error(L, "'folder' must name a folder inside the game, not '%s'", folder);
    const char *suffix = extension + (*extension == '.');
    if (!*suffix || strpbrk(suffix, "/\\"))
        luaL_error(L, "'extension' must be like '.csv', not '%s'", extension);
    lua_pushvalue(L, loader);
    int reference = luaL_ref(L, LUA_REGISTRYINDEX);

    if (!shelf) shelf = add_shelf(store, kind, (Shelf){0});
    luaL_unref(L, LUA_REGISTRYINDEX, shelf->loader);
    shelf->loader = reference == LUA_REFNIL ? LUA_NOREF : reference;
    free(shelf->folder);
    free(shelf->extension);
    shelf->folder = path_normalize(folder);
    shelf->extension = string_format(".%s", suffix);
}

AssetState asset_store_state(lua_State *L, const Shelf *shelf, const char *name)
{
    if (shelf_has_built_in(L, shelf, name)) return ASSET_LOADED;
    AssetFile file;
    if (!shelf_find(L, shelf, name, &file, NULL)) return ASSET_UNKNOWN;
    return shelf_has(shelf, file.path) ? ASSET_LOADED : ASSET_DECLARED;
}

// False for an asset that needs no file.
static bool require_file(lua_State *L, const Shelf *shelf, const char *name, AssetFile *file)
{
    if (shelf_has_built_in(L, shelf, name)) return false;
    Error error;
    if (!shelf_find(L, shelf, name, file, &error)) script_raise(L, &error);
    return true;
}

static void load(lua_State *L, Shelf *shelf, const char *name, bool afresh)
{
    AssetFile file;
    if (!require_file(L, shelf, name, &file)) {
        lua_pushnil(L);
        return;
    }
    if (afresh || !shelf_has(shelf, file.path)) shelf_load(L, shelf, &file, NULL);
    shelf_push(L, shelf, file.path);
}

void asset_store_load(lua_State *L, Shelf *shelf, const char *name)
{
    load(L, shelf, name, false);
}

void asset_store_reload(lua_State *L, Shelf *shelf, const char *name)
{
    load(L, shelf, name, true);
}

void asset_store_unload(lua_State *L, Shelf *shelf, const char *name)
{
    AssetFile file;
    if (!require_file(L, shelf, name, &file)) return;
    preloader_cancel(asset_store_of(L)->preloader, shelf, file.path);
    shelf_unload(L, shelf, file.path);
}
