// The tree of layers, flattened.
#include <inttypes.h>

#include "reader.h"

#define MOST_PARALLAX 1e4

enum { LONGEST_PATH = 1024 };

static const char *const KIND_NAMES[] = {[MAP_TILES] = "tilelayer",
                                         [MAP_OBJECTS] = "objectgroup",
                                         [MAP_IMAGE] = "imagelayer",
                                         [MAP_GROUP] = "group",
                                         NULL};

static const MapLayer NO_GROUP = {.parallax = {1, 1}, .tint = {1, 1, 1, 1}};

static void read_names(Reader *reader, const cJSON *node, MapLayer *layer)
{
    TiledMap *map = reader->loader->map;
    layer->path = layer->name = keep_text(reader, read_text(reader, node, "name", ""));
    reader_set_subject(reader, "layer '%.60s'", layer->name);
    if (layer->group) {
        char path[LONGEST_PATH];
        snprintf(path, sizeof path, "%s/%s", layer->group->path, layer->name);
        layer->path = keep_text(reader, path);
    }
    layer->class_name = keep_text(reader, read_text(reader, node, "class", ""));
    layer->id = (int32_t)read_whole(reader, node, "id", 0, INT32_MAX, 0);
    if (layer->id == 0) layer->id = -(int32_t)map->layers.count;
    if (!map_get(&map->layers_by_name, layer->path))
        map_put(&map->layers_by_name, layer->path, layer);
}

static double read_parallax(Reader *reader, const cJSON *node, const char *name, double outer)
{
    const double factor = outer * read_number(reader, node, name, -MOST_PARALLAX, MOST_PARALLAX, 1);
    return CLAMP(factor, -MOST_PARALLAX, MOST_PARALLAX);
}

static void read_look(Reader *reader, const cJSON *node, MapLayer *layer, const MapLayer *outer)
{
    static const char *const MODES[] = {
        [BLEND_ALPHA] = "normal", [BLEND_ADD] = "add", [BLEND_MULTIPLY] = "multiply", NULL};
    layer->visible = read_flag(reader, node, "visible", true);
    layer->opacity = read_number(reader, node, "opacity", 0, 1, 1);
    layer->offset.x = outer->offset.x + read_pixels(reader, node, "offsetx", 0);
    layer->offset.y = outer->offset.y + read_pixels(reader, node, "offsety", 0);
    layer->parallax.x = read_parallax(reader, node, "parallaxx", outer->parallax.x);
    layer->parallax.y = read_parallax(reader, node, "parallaxy", outer->parallax.y);
    layer->blend = (Blend)read_choice(reader, node, "mode", MODES);
    if (layer->blend == BLEND_ALPHA) layer->blend = outer->blend;
    Color tint = COLOR_WHITE;
    read_color(reader, node, "tintcolor", &tint);
    const uint8_t channels[4] = {tint.r, tint.g, tint.b, tint.a};
    for (int i = 0; i < 4; i++)
        layer->tint[i] = outer->tint[i] * (float)channels[i] / 255;
}

static void read_behaviour(Reader *reader, const cJSON *node, MapLayer *layer,
                           const MapLayer *outer)
{
    TiledMap *map = reader->loader->map;
    layer->properties = read_properties(reader, node, NULL);
    layer->solidity = read_solidity(reader, node, layer->properties, outer->solidity);
    map->has_solids |= layer->solidity >= SOLIDITY_FULL;

    const double order = read_number_property(reader, node, layer->properties, "sorting_order",
                                              INT32_MIN, INT32_MAX);
    const MapLayer *below = layer->index > 0 ? map->layers.items[layer->index - 1] : &NO_GROUP;
    layer->has_order = below->has_order || !isnan(order);
    layer->order = isnan(order) ? below->order : truncate_to_int(order);
}

static void read_objects(Reader *reader, const cJSON *node, MapLayer *layer)
{
    static const char *const ORDERS[] = {"topdown", "index", NULL};
    TiledMap *map = reader->loader->map;
    layer->sorts_by_y = read_choice(reader, node, "draworder", ORDERS) == 0;
    layer->first_object = map->objects.count;
    const cJSON *list = read_list(reader, node, "objects");
    JSON_EACH (item, list) {
        reader_set_subject(reader, "layer '%.60s'", layer->name);
        reader_set_subject(reader, "layer '%.60s', object %" PRId64, layer->name,
                           read_whole(reader, item, "id", 0, INT32_MAX, 0));
        MapObject object = read_object(reader, item, true);
        complete_object(reader, item, &object);
        if (map->objects.count == MOST_OBJECTS)
            reader_fail(reader, item, "the map has more than %d objects", MOST_OBJECTS);
        if (reader->loader->failed) return;
        object.layer = layer->index;
        ARRAY_PUSH(map->objects, object);
        layer->object_count++;
    }
}

static void read_image_layer(Reader *reader, const cJSON *node, MapLayer *layer)
{
    layer->offset.x += read_pixels(reader, node, "x", 0);
    layer->offset.y += read_pixels(reader, node, "y", 0);
    layer->repeat_x = read_flag(reader, node, "repeatx", false);
    layer->repeat_y = read_flag(reader, node, "repeaty", false);
    if (*read_text(reader, node, "image", "")) layer->image = read_image(reader, node);
}

void read_layers(Reader *reader, const cJSON *parent, const MapLayer *group)
{
    TiledMap *map = reader->loader->map;
    const cJSON *list = read_list(reader, parent, "layers");
    JSON_EACH (node, list) {
        reader->subject[0] = '\0';
        if (map->layers.count == MOST_LAYERS)
            reader_fail(reader, node, "the map has more than %d layers", MOST_LAYERS);
        if (reader->loader->failed) return;
        MapLayer *layer = arena_alloc(&map->arena, sizeof *layer);
        layer->index = map->layers.count;
        layer->group = group;
        ARRAY_PUSH(map->layers, layer);
        read_names(reader, node, layer);
        read_required(reader, node, "type");
        layer->kind = (MapLayerKind)read_choice(reader, node, "type", KIND_NAMES);
        read_look(reader, node, layer, group ? group : &NO_GROUP);
        read_behaviour(reader, node, layer, group ? group : &NO_GROUP);
        switch (layer->kind) {
        case MAP_TILES: read_layer_cells(reader, node, layer); break;
        case MAP_OBJECTS: read_objects(reader, node, layer); break;
        case MAP_IMAGE: read_image_layer(reader, node, layer); break;
        case MAP_GROUP: read_layers(reader, node, layer); break;
        }
    }
}
