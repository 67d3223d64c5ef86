#include "world/map_store.h"

// A scene is checked in one frame and built in the next, and its maps should be read only once.
enum { IDLE_FRAMES_KEPT = 2 };

typedef struct StoredMap {
    char *path;
    TiledMap *map;
    size_t user_count;
    int idle_frames;
} StoredMap;

typedef struct MapStore {
    Map by_path;
    ARRAY(StoredMap *) maps;
    ARRAY(MapUse *) abandoned;
    GridPath path;
} MapStore;

static MapStore *store_of(Game *game)
{
    if (!game->maps) game->maps = mem_alloc(sizeof *game->maps);
    return game->maps;
}

// It takes the place of any other from that file, which stays only for those who are using it.
static StoredMap *load_map(Game *game, const char *path, Error *error)
{
    MapStore *store = store_of(game);
    TiledMap *map = tiled_load(game->vfs, &game->renderer, path, error);
    if (!map) return NULL;
    StoredMap *stored = mem_alloc(sizeof *stored);
    *stored = (StoredMap){.path = mem_copy_string(path), .map = map};
    map_put(&store->by_path, path, stored);
    ARRAY_PUSH(store->maps, stored);
    return stored;
}

static StoredMap *require_map(Game *game, const char *path, Error *error)
{
    StoredMap *stored = map_get(&store_of(game)->by_path, path);
    return stored ? stored : load_map(game, path, error);
}

bool map_store_reload(Game *game, const char *path, bool *in_use, Error *error)
{
    const MapStore *store = store_of(game);
    for (size_t i = 0, count = store->maps.count; i < count; i++) {
        const StoredMap *stored = store->maps.items[i];
        if (!map_get(&stored->map->files, path)) continue;
        *in_use |= stored->user_count > 0;
        if (map_get(&store->by_path, stored->path) == stored &&
            !load_map(game, stored->path, error))
            return false;
    }
    return true;
}

void map_store_visit_classes(lua_State *L, void (*visit)(lua_State *L, const char *name))
{
    const MapStore *store = store_of(game_of(L));
    for (size_t i = 0; i < store->maps.count; i++) {
        const StoredMap *stored = store->maps.items[i];
        for (size_t j = 0; stored->user_count && j < stored->map->objects.count; j++)
            visit(L, stored->map->objects.items[j].class_name);
    }
}

MapUse *map_store_use(Game *game, const char *name, Error *error)
{
    AssetFile file;
    StoredMap *stored =
        tiled_find(game->vfs, name, &file, error) ? require_map(game, file.path, error) : NULL;
    if (!stored) return NULL;
    stored->user_count++;
    stored->idle_frames = 0;
    MapUse *use = mem_alloc(sizeof *use);
    *use = (MapUse){.name = mem_copy_string(name),
                    .path = stored->path,
                    .actors = mem_alloc((stored->map->objects.count + 1) * sizeof *use->actors),
                    .stored = stored,
                    .store = game->maps};
    grid_init(&use->grid, stored->map);
    return use;
}

static void free_use(MapUse *use)
{
    use->stored->user_count--;
    grid_free(&use->grid);
    free(use->actors);
    free(use->name);
    free(use);
}

void map_store_let_go(MapUse *use)
{
    if (use && use->was_drawn)
        ARRAY_PUSH(use->store->abandoned, use);
    else if (use)
        free_use(use);
}

static void free_map(void *map)
{
    StoredMap *stored = map;
    tiled_destroy(stored->map);
    free(stored->path);
    free(stored);
}

static void free_abandoned(MapStore *store, const Map *drawn)
{
    size_t kept = 0;
    for (size_t i = 0; i < store->abandoned.count; i++) {
        MapUse *use = store->abandoned.items[i];
        if (map_get_id(drawn, (uintptr_t)&use->grid))
            store->abandoned.items[kept++] = use;
        else
            free_use(use);
    }
    store->abandoned.count = kept;
}

void map_store_collect(Game *game)
{
    MapStore *store = game->maps;
    if (!store) return;
    Map drawn = {0};
    if (store->abandoned.count > 0) draw_queue_keep_assets(&game->renderer.queue, &drawn);
    free_abandoned(store, &drawn);
    map_free(&drawn, NULL);

    size_t kept = 0;
    for (size_t i = 0; i < store->maps.count; i++) {
        StoredMap *stored = store->maps.items[i];
        if (stored->user_count > 0 || ++stored->idle_frames <= IDLE_FRAMES_KEPT) {
            store->maps.items[kept++] = stored;
        } else {
            if (map_get(&store->by_path, stored->path) == stored)
                map_remove(&store->by_path, stored->path);
            free_map(stored);
        }
    }
    store->maps.count = kept;
}

void map_store_destroy(MapStore *store)
{
    if (!store) return;
    free_abandoned(store, &(Map){0});
    for (size_t i = 0; i < store->maps.count; i++)
        free_map(store->maps.items[i]);
    map_free(&store->by_path, NULL);
    ARRAY_FREE(store->maps);
    ARRAY_FREE(store->abandoned);
    ARRAY_FREE(store->path.cells);
    free(store);
}

GridPath *map_store_path(Game *game)
{
    return &store_of(game)->path;
}
