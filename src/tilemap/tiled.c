#include "tilemap/tiled.h"

#include <string.h>

#include "reader.h"

static const char *const EXTENSIONS[] = {".tmx", ".tmj", ".json"};

static bool fail_missing(const Vfs *vfs, const char *name, Error *error)
{
    Suggestion suggestion = suggestion_for(name);
    StringList paths = {0};
    vfs_list(vfs, MAPS_FOLDER, true, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        for (size_t j = 0; j < COUNT_OF(EXTENSIONS); j++) {
            if (!string_ends_with_folded(paths.items[i], EXTENSIONS[j])) continue;
            *strrchr(paths.items[i], '.') = '\0';
            suggestion_offer(&suggestion, paths.items[i]);
            break;
        }
    }
    string_list_free(&paths);
    error_set(error, "there is no map '%.300s' in " MAPS_FOLDER "/ (as .tmx, .tmj or .json)", name);
    return error_suggest(error, &suggestion);
}

bool tiled_find(const Vfs *vfs, const char *name, AssetFile *file, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++)
        if (asset_find_in(vfs, MAPS_FOLDER, EXTENSIONS[i], name, file, NULL)) return true;
    return error && fail_missing(vfs, name, error);
}

static void read_header(Reader *reader, const cJSON *root, TiledMap *map)
{
    static const char *const ORIENTATIONS[] = {"orthogonal", NULL};
    static const char *const ORDERS[] = {"right-down", "left-down", "right-up", "left-up", NULL};
    read_choice(reader, root, "orientation", ORIENTATIONS);
    read_required(reader, root, "tilewidth");
    read_required(reader, root, "tileheight");
    map->cell_size.width = (int)read_whole(reader, root, "tilewidth", 1, MOST_TILE_SIDE, 1);
    map->cell_size.height = (int)read_whole(reader, root, "tileheight", 1, MOST_TILE_SIDE, 1);
    map->infinite = read_flag(reader, root, "infinite", false);
    if (!map->infinite) {
        read_required(reader, root, "width");
        read_required(reader, root, "height");
        map->box.right = (int32_t)read_whole(reader, root, "width", 0, CELL_FURTHEST, 0);
        map->box.bottom = (int32_t)read_whole(reader, root, "height", 0, CELL_FURTHEST, 0);
    }
    const int order = read_choice(reader, root, "renderorder", ORDERS);
    map->draws_leftward = order & 1;
    map->draws_upward = order & 2;
    map->parallax_origin.x = read_pixels(reader, root, "parallaxoriginx", 0);
    map->parallax_origin.y = read_pixels(reader, root, "parallaxoriginy", 0);
    read_color(reader, root, "backgroundcolor", &map->background);
    map->class_name = keep_text(reader, read_text(reader, root, "class", ""));
    map->properties = read_properties(reader, root, NULL);
}

static void read_tilesets(Reader *reader, const cJSON *root)
{
    int64_t lowest = 1;
    const cJSON *list = read_list(reader, root, "tilesets");
    JSON_EACH (node, list) {
        read_required(reader, node, "firstgid");
        lowest = read_whole(reader, node, "firstgid", lowest, MOST_TILES, lowest);
        TileRange *range = reader->loader->failed ? NULL : read_tileset(reader, node);
        if (range) number_tiles(reader, node, range, lowest);
    }
}

// A whole path wins over the bare name of a layer in a group.
static void add_bare_names(TiledMap *map)
{
    for (size_t i = 0; i < map->layers.count; i++) {
        MapLayer *layer = map->layers.items[i];
        if (!map_get(&map->layers_by_name, layer->name))
            map_put(&map->layers_by_name, layer->name, layer);
    }
}

TiledMap *tiled_load(const Vfs *vfs, Renderer *renderer, const char *path, Error *error)
{
    TiledMap *map = mem_alloc(sizeof *map);
    map->least_cost = 1;
    if (renderer) map->images = image_set_create(renderer);
    Loader loader = {.vfs = vfs, .map = map, .error = error};
    Reader reader;
    if (reader_open(&reader, &loader, path, "map")) {
        map->shown_path = keep_text(&reader, reader.json.path);
        read_header(&reader, reader.json.root, map);
        read_tilesets(&reader, reader.json.root);
        read_layers(&reader, reader.json.root, NULL);
    }
    reader_close(&reader);
    map_free(&loader.tilesets, NULL);
    map_free(&loader.templates, NULL);
    map_free(&loader.images, NULL);
    arena_free(&loader.scratch);
    if (loader.failed) {
        tiled_destroy(map);
        return NULL;
    }
    add_bare_names(map);
    layout_index_objects(map);
    return map;
}

void tiled_destroy(TiledMap *map)
{
    if (!map) return;
    for (size_t i = 0; i < map->layers.count; i++) {
        MapLayer *layer = map->layers.items[i];
        layer_cells_free(&layer->cells);
        for (size_t j = 0; j < OBJECT_SIZE_CLASSES; j++)
            quadtree_free(&layer->by_size[j]);
    }
    ARRAY_FREE(map->layers);
    ARRAY_FREE(map->objects);
    ARRAY_FREE(map->tiles);
    map_free(&map->layers_by_name, NULL);
    map_free(&map->files, NULL);
    map_free(&map->objects_by_id, NULL);
    image_set_destroy(map->images);
    arena_free(&map->arena);
    free(map);
}

const MapLayer *tiled_layer(const TiledMap *map, const char *name, Error *error)
{
    const MapLayer *layer = map_get(&map->layers_by_name, name);
    if (layer) return layer;
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < map->layers.count; i++) {
        suggestion_offer(&suggestion, map->layers.items[i]->name);
        suggestion_offer(&suggestion, map->layers.items[i]->path);
    }
    error_set(error, "%s has no layer '%.100s'", map->shown_path, name);
    error_suggest(error, &suggestion);
    return NULL;
}
