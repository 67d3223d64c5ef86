#include "world/reload.h"

#include <string.h>

#include "shelf.h"
#include "world/blueprint.h"
#include "world/map_store.h"
#include "world/scene.h"

// What follows `folder` in `path`, or NULL if it is not in there.
static const char *below(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    for (size_t i = 0; i < length; i++)
        if (ascii_lower(path[i]) != ascii_lower(folder[i])) return NULL;
    return path[length] == '/' ? path + length + 1 : NULL;
}

static bool find_by_path(lua_State *L, AssetKind kind, const char *path, AssetFile *file)
{
    const char *name = below(asset_folder(kind), path);
    return name && asset_find(game_of(L)->vfs, kind, name, file, NULL) &&
           strcmp(file->path, path) == 0;
}

static int load_from_shelf(lua_State *L)
{
    shelf_load(L, lua_touserdata(L, 1), lua_touserdata(L, 2), NULL);
    return 0;
}

static Reload reload_from_shelf(lua_State *L, Shelf *shelf, const char *path, Error *error)
{
    const char *name = below(shelf->cache ? asset_folder(shelf->cache->kind) : shelf->folder, path);
    AssetFile file;
    if (!name || !shelf_has(shelf, path) || !shelf_find(L, shelf, name, &file, NULL))
        return RELOAD_UNUSED;
    lua_pushcfunction(L, load_from_shelf);
    lua_pushlightuserdata(L, shelf);
    lua_pushlightuserdata(L, &file);
    if (script_call(L, 2, 0)) return RELOAD_DONE;
    *error = script_of(L)->failure.error;
    return RELOAD_FAILED;
}

Reload reload_asset(lua_State *L, const char *path, Error *error)
{
    const Map *shelves = &asset_store_of(L)->shelves;
    Reload result = RELOAD_UNUSED;
    for (size_t i = 0; i < shelves->capacity && result != RELOAD_FAILED; i++) {
        Shelf *shelf = shelves->entries[i].value;
        Reload one = shelf ? reload_from_shelf(L, shelf, path, error) : RELOAD_UNUSED;
        result = MAX(result, one);
    }
    return result;
}

// A tempo is read along with the clip of the same name.
Reload reload_tempo(lua_State *L, const char *path, Error *error)
{
    static const char EXTENSION[] = ".json";
    const char *name = below(asset_folder(ASSET_AUDIO), path);
    if (!name || !string_ends_with_folded(name, EXTENSION)) return RELOAD_UNUSED;
    AssetFile clip;
    char stem[sizeof clip.name];
    snprintf(stem, sizeof stem, "%.*s", (int)(strlen(name) - strlen(EXTENSION)), name);
    if (!asset_find(game_of(L)->vfs, ASSET_AUDIO, stem, &clip, NULL)) return RELOAD_UNUSED;
    return reload_asset(L, clip.path, error);
}

// The scene that the next frame will play.
static const char *coming_scene(const World *world)
{
    return world->next_scene ? world->next_scene->name : world->scene_name;
}

// The scene's file is about to make its actors again, so those that it made do not survive.
static Reload restart_scene(lua_State *L, Error *error)
{
    World *world = world_of(L);
    if (!scene_request(L, coming_scene(world), error)) return RELOAD_FAILED;
    if (!string_equal_folded(world->next_scene->name, world->scene_name)) return RELOAD_DONE;
    for (Link *link = world->actor_order.first; link; link = link->next) {
        Actor *actor = LIST_ITEM(link, Actor, in_world);
        if (actor->id >= world->first_placed_id && actor->id < world->end_placed_id)
            actor->persistent = false;
    }
    return RELOAD_RESTARTS_SCENE;
}

static bool check_scene(lua_State *L, const char *name, Error *error)
{
    SceneBlueprint *scene = blueprint_scene(L, name, error);
    bool is_valid = scene != NULL;
    blueprint_free_scene(world_of(L), scene);
    return is_valid;
}

Reload reload_scene(lua_State *L, const char *path, Error *error)
{
    AssetFile file, coming;
    if (!find_by_path(L, ASSET_SCENE, path, &file)) return RELOAD_UNUSED;
    if (asset_find(game_of(L)->vfs, ASSET_SCENE, coming_scene(world_of(L)), &coming, NULL) &&
        strcmp(coming.path, path) == 0)
        return restart_scene(L, error);
    return check_scene(L, file.name, error) ? RELOAD_DONE : RELOAD_FAILED;
}

// Many a class is no template, and one that is broken is reported when it is placed.
static void read_if_template(lua_State *L, const char *name)
{
    Error ignored;
    if (*name) blueprint_template(L, name, &ignored);
}

// Templates hold what they inherit and contain, so all are read again. Those that the game has
// used are read now, while a failure can still leave it with the old ones.
static Reload read_templates(lua_State *L, const AssetCache *old, const AssetFile *saved,
                             Error *error)
{
    World *world = world_of(L);
    Error scene_error;
    bool scene_is_valid = check_scene(L, coming_scene(world), &scene_error);
    map_store_visit_classes(L, read_if_template);
    bool is_placed = asset_cache_has(&world->templates, saved->path);
    if (!blueprint_template(L, saved->name, error)) return RELOAD_FAILED;
    for (size_t i = 0; i < old->by_name.capacity; i++) {
        const MapEntry *used = &old->by_name.entries[i];
        AssetFile file;
        if (used->value && asset_find(old->vfs, ASSET_TEMPLATE, used->key, &file, NULL) &&
            !blueprint_template(L, used->key, error))
            return RELOAD_FAILED;
    }
    if (!is_placed) return RELOAD_DONE;
    if (scene_is_valid) return restart_scene(L, error);
    *error = scene_error;
    return RELOAD_FAILED;
}

Reload reload_template(lua_State *L, const char *path, Error *error)
{
    AssetFile file;
    if (!find_by_path(L, ASSET_TEMPLATE, path, &file)) return RELOAD_UNUSED;
    World *world = world_of(L);
    world->former_templates = world->templates;
    blueprints_init(world, game_of(L)->vfs);
    Reload result = read_templates(L, &world->former_templates, &file, error);

    asset_cache_free(result == RELOAD_FAILED ? &world->templates : &world->former_templates);
    if (result == RELOAD_FAILED) world->templates = world->former_templates;
    world->former_templates = (AssetCache){0};
    return result;
}

// A map's objects have become actors, so only a new start of the scene shows it as saved.
Reload reload_maps(lua_State *L, const char *path, Error *error)
{
    bool in_use = false;
    if (!map_store_reload(game_of(L), path, &in_use, error)) return RELOAD_FAILED;
    return in_use ? restart_scene(L, error) : RELOAD_UNUSED;
}

void reload_forget_failures(lua_State *L)
{
    const Map *shelves = &asset_store_of(L)->shelves;
    for (size_t i = 0; i < shelves->capacity; i++) {
        const Shelf *shelf = shelves->entries[i].value;
        if (shelf && shelf->cache) map_free(&shelf->cache->failures, free);
    }
    map_free(&world_of(L)->templates.failures, free);
}
