// Tilesets: sheets and collections of images, and what they say about single tiles.
#include <inttypes.h>
#include <string.h>

#include "base/grid_search.h"
#include "reader.h"
#include "tilemap/layout.h"

typedef struct {
    Reader *reader;
    Tileset *tileset;
    Tile *tiles;
    int32_t count;
    Solidity solidity; // Of the whole set.
} Building;

static void *keep(const Building *set, size_t count, size_t size)
{
    return arena_alloc(&set->reader->loader->map->arena, count * size);
}

static void read_settings(Reader *reader, const cJSON *node, Tileset *tileset)
{
    static const char *const ALIGNMENTS[] = {"unspecified", "topleft",     "top",   "topright",
                                             "left",        "center",      "right", "bottomleft",
                                             "bottom",      "bottomright", NULL};
    static const char *const RENDER_SIZES[] = {"tile", "grid", NULL};
    static const char *const FILL_MODES[] = {"stretch", "preserve-aspect-fit", NULL};
    enum { BOTTOM_LEFT = 6 };
    const int chosen = read_choice(reader, node, "objectalignment", ALIGNMENTS);
    const div_t place = div(chosen ? chosen - 1 : BOTTOM_LEFT, 3);
    tileset->alignment = (Point){place.rem / 2.0, place.quot / 2.0};
    tileset->fits_grid = read_choice(reader, node, "tilerendersize", RENDER_SIZES) == 1;
    tileset->keeps_aspect = read_choice(reader, node, "fillmode", FILL_MODES) == 1;
    const cJSON *offset = json_member(node, "tileoffset");
    tileset->offset.x = read_number(reader, offset, "x", -MOST_TILE_SIDE, MOST_TILE_SIDE, 0);
    tileset->offset.y = read_number(reader, offset, "y", -MOST_TILE_SIDE, MOST_TILE_SIDE, 0);
    tileset->properties = read_properties(reader, node, NULL);
}

static void make_tiles(Building *set, const cJSON *node, int64_t count)
{
    Loader *loader = set->reader->loader;
    loader->tile_count += (size_t)count;
    if (loader->tile_count > MOST_TILES)
        reader_fail(set->reader, node, "the tilesets have more than %d tiles in all", MOST_TILES);
    if (loader->failed) return;
    set->count = (int32_t)count;
    set->tiles = keep(set, (size_t)count, sizeof *set->tiles);
    for (int32_t i = 0; i < set->count; i++)
        set->tiles[i] = (Tile){.tileset = set->tileset,
                               .index = i,
                               .solidity = set->solidity,
                               .cost = NAN,
                               .class_name = ""};
}

static Region part_of(Region whole, int x, int y, int w, int h)
{
    return image_part(&(Image){.region = whole}, x, y, w, h);
}

// As in Tiled, the image decides how many tiles there are.
static void cut_sheet(Building *set, const cJSON *node)
{
    Reader *reader = set->reader;
    read_required(reader, node, "tilewidth");
    read_required(reader, node, "tileheight");
    const int width = (int)read_whole(reader, node, "tilewidth", 1, MOST_TILE_SIDE, 1);
    const int height = (int)read_whole(reader, node, "tileheight", 1, MOST_TILE_SIDE, 1);
    const int margin = (int)read_whole(reader, node, "margin", 0, MOST_TILE_SIDE, 0);
    const int spacing = (int)read_whole(reader, node, "spacing", 0, MOST_TILE_SIDE, 0);
    const Region image = read_image(reader, node);
    const int columns = (image.w - margin + spacing) / (width + spacing);
    const int rows = (image.h - margin + spacing) / (height + spacing);
    if (columns <= 0 || rows <= 0)
        reader_fail(reader, json_member(node, "image"),
                    "the image is %dx%d pixels, too small for a tile of %dx%d and a margin of %d",
                    image.w, image.h, width, height, margin);
    const int64_t claimed = read_whole(reader, node, "columns", 0, INT32_MAX, columns);
    if (claimed != columns && claimed != 0)
        reader_fail(reader, json_member(node, "columns"),
                    "columns is %" PRId64 ", but the image now has room for %d; open the map in "
                    "Tiled, let it adjust the tiles, and save it",
                    claimed, columns);
    if (reader->loader->failed) return;
    make_tiles(set, node, (int64_t)columns * rows);
    for (int32_t i = 0; i < set->count; i++)
        set->tiles[i].region = part_of(image, margin + i % columns * (width + spacing),
                                       margin + i / columns * (height + spacing), width, height);
}

static int32_t read_index(Reader *reader, const cJSON *node, const char *name)
{
    read_required(reader, node, name);
    return (int32_t)read_whole(reader, node, name, 0, MOST_TILES - 1, 0);
}

static void collect_images(Building *set, const cJSON *node, const cJSON *tiles)
{
    Reader *reader = set->reader;
    int32_t count = 0;
    JSON_EACH (tile, tiles) {
        const int32_t index = read_index(reader, tile, "id");
        count = MAX(count, index + 1);
    }
    make_tiles(set, node, count);
    JSON_EACH (tile, tiles) {
        if (!*read_text(reader, tile, "image", "")) continue;
        const Region image = read_image(reader, tile);
        const int x = (int)read_whole(reader, tile, "x", 0, image.w - 1, 0);
        const int y = (int)read_whole(reader, tile, "y", 0, image.h - 1, 0);
        const int w = (int)read_whole(reader, tile, "width", 1, image.w - x, image.w - x);
        const int h = (int)read_whole(reader, tile, "height", 1, image.h - y, image.h - y);
        if (reader->loader->failed || !set->tiles) return;
        set->tiles[read_index(reader, tile, "id")].region = part_of(image, x, y, w, h);
    }
}

static Tile *tile_at(const Building *set, int32_t index)
{
    Tile *tile = index < set->count ? &set->tiles[index] : NULL;
    return tile && tile->region.w > 0 && tile->region.h > 0 ? tile : NULL;
}

static void read_animation(const Building *set, const cJSON *list, Tile *tile)
{
    Reader *reader = set->reader;
    TileFrame *frames = keep(set, (size_t)cJSON_GetArraySize(list), sizeof *frames);
    uint32_t count = 0;
    double end = 0;
    JSON_EACH (node, list) {
        const int32_t index = read_index(reader, node, "tileid");
        if (!tile_at(set, index))
            reader_fail(reader, node, "tileid is %" PRId32 ", which is not in the tileset", index);
        end += read_number(reader, node, "duration", 0, INT32_MAX, 0);
        frames[count++] = (TileFrame){tile_at(set, index), end};
    }
    tile->frames = frames;
    tile->frame_count = count;
}

static void read_shapes(const Building *set, const cJSON *list, Tile *tile)
{
    Reader *reader = set->reader;
    TileShape *shapes = keep(set, (size_t)cJSON_GetArraySize(list), sizeof *shapes);
    PointArray line = {0};
    size_t total = 0;
    tile->shapes = shapes;
    tile->shape_count = 0;
    JSON_EACH (node, list) {
        const MapObject object = read_object(reader, node, false);
        const Solidity solidity = read_solidity(reader, node, object.properties, SOLIDITY_UNSAID);
        const bool closed = layout_outline(&object, &line);
        if ((total += line.count) > MOST_SHAPE_POINTS)
            reader_fail(reader, node, "its shapes have more than %d points", MOST_SHAPE_POINTS);
        if (line.count < 2 || reader->loader->failed) continue;
        Point *points = keep(set, line.count, sizeof *points);
        memcpy(points, line.items, line.count * sizeof *points);
        shapes[tile->shape_count++] = (TileShape){points, line.count, closed, solidity};
    }
    ARRAY_FREE(line);
}

static void describe_tile(const Building *set, const cJSON *node)
{
    Reader *reader = set->reader;
    Tile *tile = tile_at(set, read_index(reader, node, "id"));
    if (!tile) return; // Tiled keeps what was said of a tile after its image has shrunk.
    reader_set_subject(reader, "tileset '%.60s', tile %" PRId32, set->tileset->name, tile->index);
    tile->class_name = read_class(reader, node, "");
    tile->properties = read_properties(reader, node, NULL);
    tile->solidity = read_solidity(reader, node, tile->properties, set->solidity);
    tile->cost =
        (float)read_number_property(reader, node, tile->properties, "cost", 0, GRID_HIGHEST_COST);
    if (tile->cost > 0) tile->cost = MAX(tile->cost, (float)GRID_LOWEST_COST);
    read_animation(set, read_list(reader, node, "animation"), tile);
    read_shapes(set, read_list(reader, json_member(node, "objectgroup"), "objects"), tile);
}

static TileRange *read_contents(Reader *reader, const cJSON *node)
{
    Loader *loader = reader->loader;
    TiledMap *map = loader->map;
    Building set = {reader, arena_alloc(&map->arena, sizeof *set.tileset), NULL, 0, 0};
    set.tileset->name = keep_text(reader, read_text(reader, node, "name", ""));
    reader_set_subject(reader, "tileset '%.60s'", set.tileset->name);
    read_settings(reader, node, set.tileset);
    set.solidity = read_solidity(reader, node, set.tileset->properties, SOLIDITY_UNSAID);
    const cJSON *tiles = read_list(reader, node, "tiles");
    if (*read_text(reader, node, "image", ""))
        cut_sheet(&set, node);
    else
        collect_images(&set, node, tiles);
    JSON_EACH (tile, tiles)
        describe_tile(&set, tile);
    reader->subject[0] = '\0';
    if (loader->failed) return NULL;

    for (int32_t i = 0; i < set.count; i++) {
        Tile *tile = tile_at(&set, i);
        if (!tile) continue;
        tile->reach = layout_tile_reach(map, tile);
        if (tile->cost > 0) map->least_cost = MIN(map->least_cost, tile->cost);
        map->has_solids |= tile->solidity >= SOLIDITY_FULL || tile->shape_count > 0;
    }
    TileRange *range = arena_alloc(&loader->scratch, sizeof *range);
    *range = (TileRange){.tiles = set.tiles, .tile_count = set.count};
    return range;
}

TileRange *read_tileset(Reader *reader, const cJSON *node)
{
    Loader *loader = reader->loader;
    if (!json_member(node, "source")) return read_contents(reader, node);
    const char *path = read_file_name(reader, node, "source");
    if (!path) return NULL;
    TileRange *range = map_get(&loader->tilesets, path);
    if (range) return range;
    Reader file;
    if (reader_open(&file, loader, path, "tileset")) range = read_contents(&file, file.json.root);
    reader_close(&file);
    if (range) map_put(&loader->tilesets, path, range);
    return range;
}

// A sheet that has grown may run into the ids of the next tileset, which then takes them.
void number_tiles(Reader *reader, const cJSON *node, TileRange *range, int64_t first_id)
{
    TiledMap *map = reader->loader->map;
    const int64_t end = first_id + range->tile_count;
    if (range->first_id) reader->loader->tile_count += (size_t)range->tile_count;
    if (end > MOST_TILES || reader->loader->tile_count > MOST_TILES) {
        reader_fail(reader, node, "firstgid is %" PRId64 ", and tile ids must stay below %d",
                    first_id, MOST_TILES);
        return;
    }
    range->first_id = (int32_t)first_id;
    map->tiles.count = MIN(map->tiles.count, (size_t)first_id);
    while (map->tiles.count < (size_t)first_id)
        ARRAY_PUSH(map->tiles, NULL);
    for (const Tile *tile = range->tiles; tile != range->tiles + range->tile_count; tile++)
        ARRAY_PUSH(map->tiles, tile->region.w > 0 && tile->region.h > 0 ? tile : NULL);
}
