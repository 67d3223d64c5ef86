// The objects of object layers and of tiles' collision shapes, and the templates behind them.
#include <inttypes.h>

#include "reader.h"

static void read_points(Reader *reader, const cJSON *list, MapObject *object)
{
    const size_t count = (size_t)cJSON_GetArraySize(list);
    if (count > MOST_SHAPE_POINTS)
        reader_fail(reader, list, "%s has more than %d points", list->string, MOST_SHAPE_POINTS);
    Point *points = arena_alloc(&reader->loader->map->arena, count * sizeof *points);
    object->points = points;
    object->point_count = count;
    JSON_EACH (point, list) {
        points->x = read_pixels(reader, point, "x", 0);
        points++->y = read_pixels(reader, point, "y", 0);
    }
}

static void read_form(Reader *reader, const cJSON *node, MapObject *object)
{
    const cJSON *polygon = read_list(reader, node, "polygon");
    const cJSON *polyline = read_list(reader, node, "polyline"), *text = json_member(node, "text");
    if (read_flag(reader, node, "ellipse", false)) object->form = FORM_ELLIPSE;
    if (read_flag(reader, node, "capsule", false)) object->form = FORM_CAPSULE;
    if (read_flag(reader, node, "point", false)) object->form = FORM_POINT;
    if (polygon || polyline) {
        object->form = polygon ? FORM_POLYGON : FORM_POLYLINE;
        read_points(reader, polygon ? polygon : polyline, object);
    }
    if (text) {
        object->form = FORM_TEXT;
        object->text = keep_text(reader, read_text(reader, text, "text", ""));
    }
    object->cell = (Cell)read_whole(reader, node, "gid", 0, UINT32_MAX, object->cell);
    object->cell &= CELL_ID | CELL_FLIPS;
    if (object->cell & CELL_ID) object->form = FORM_TILE;
    if (object->form == FORM_POLYGON || object->form == FORM_POLYLINE) return;
    object->points = NULL;
    object->point_count = 0;
}

// A template numbers its tileset in its own way.
static void renumber(Reader *reader, const cJSON *root, MapObject *object)
{
    if (object->form != FORM_TILE || !read_required(reader, root, "tileset")) return;
    const cJSON *node = json_member(root, "tileset");
    const int64_t first = read_whole(reader, node, "firstgid", 1, MOST_TILES, 1);
    TileRange *range = read_tileset(reader, node);
    if (!range) return;
    const size_t used = reader->loader->map->tiles.count;
    if (!range->first_id) number_tiles(reader, node, range, (int64_t)MAX(used, 1));
    const int64_t index = (object->cell & CELL_ID) - first;
    if (index < 0 || index >= range->tile_count)
        reader_fail(reader, json_member(root, "object"), "gid %" PRIu32 " is not in the tileset",
                    object->cell & CELL_ID);
    else
        object->cell = (object->cell & CELL_FLIPS) | (Cell)(range->first_id + index);
}

static const MapObject *read_template(Reader *reader, const cJSON *node)
{
    Loader *loader = reader->loader;
    const char *path = read_file_name(reader, node, "template");
    MapObject *object = path ? map_get(&loader->templates, path) : NULL;
    if (!path || object) return object;

    object = arena_alloc(&loader->scratch, sizeof *object);
    Reader file;
    if (reader_open(&file, loader, path, "template") &&
        read_required(&file, file.json.root, "object")) {
        *object = read_object(&file, json_member(file.json.root, "object"), false);
        renumber(&file, file.json.root, object);
    }
    reader_close(&file);
    if (loader->failed) return NULL;
    map_put(&loader->templates, path, object);
    return object;
}

MapObject read_object(Reader *reader, const cJSON *node, bool with_template)
{
    MapObject object = {.name = "", .class_name = "", .text = "", .opacity = 1, .visible = true};
    const MapObject *base =
        with_template && json_member(node, "template") ? read_template(reader, node) : NULL;
    if (base) object = *base;

    const char *name = read_text(reader, node, "name", "");
    if (*name) object.name = keep_text(reader, name);
    object.class_name = read_class(reader, node, object.class_name);
    object.id = (int32_t)read_whole(reader, node, "id", 0, INT32_MAX, 0);
    object.position.x = read_pixels(reader, node, "x", 0);
    object.position.y = read_pixels(reader, node, "y", 0);
    object.size.x = read_number(reader, node, "width", 0, MOST_PIXELS, object.size.x);
    object.size.y = read_number(reader, node, "height", 0, MOST_PIXELS, object.size.y);
    object.rotation = read_pixels(reader, node, "rotation", object.rotation);
    object.opacity = read_number(reader, node, "opacity", 0, 1, object.opacity);
    object.visible = read_flag(reader, node, "visible", object.visible);
    object.properties = read_properties(reader, node, object.properties);
    read_form(reader, node, &object);
    return object;
}

void complete_object(Reader *reader, const cJSON *node, MapObject *object)
{
    TiledMap *map = reader->loader->map;
    object->solidity = read_solidity(reader, node, object->properties, SOLIDITY_UNSAID);
    map->has_solids |= object->solidity >= SOLIDITY_FULL;
    if (object->form != FORM_TILE) return;
    const Tile *tile = tiled_tile(map, object->cell);
    if (!tile) {
        reader_fail(reader, node, "gid %" PRIu32 " is in no tileset", object->cell & CELL_ID);
        return;
    }
    if (!*object->class_name) object->class_name = tile->class_name;
    object->tile_properties = tile->properties;
    if (object->size.x == 0) object->size.x = tile->region.w;
    if (object->size.y == 0) object->size.y = tile->region.h;
}
