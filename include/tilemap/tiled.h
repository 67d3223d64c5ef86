// An orthogonal map from the Tiled editor, with its tilesets and images. It never changes once
// read.
//
// Lengths are Tiled's pixels. Strings are never NULL.
#pragma once

#include "base/quadtree.h"
#include "render/image_set.h"
#include "tilemap/cells.h"

#define MAPS_FOLDER "maps"

typedef enum {
    VALUE_STRING, // Also a file, as its path in the game's folder.
    VALUE_INTEGER,
    VALUE_NUMBER,
    VALUE_BOOL,
    VALUE_COLOR,
    VALUE_OBJECT, // An object's id, or 0.
    VALUE_CLASS,
    VALUE_LIST,
} MapValueKind;

// A custom property. Where a chain has a name twice, the first counts.
typedef struct MapValue {
    const char *name; // "" in a list.
    MapValueKind kind;
    union {
        const char *string;
        double number; // For the numeric kinds and VALUE_BOOL.
        Color color;
        const struct MapValue *members;
    };
    const struct MapValue *next;
} MapValue;

const MapValue *map_value_find(const MapValue *chain, const char *name);

// What the properties `solid` and `one_way` come to.
typedef enum { SOLIDITY_UNSAID, SOLIDITY_NONE, SOLIDITY_FULL, SOLIDITY_ONE_WAY } Solidity;

typedef struct {
    Point low, high;
} Area;

typedef struct {
    const Point *points;
    size_t count;
    bool closed;
    Solidity solidity;
} TileShape;

typedef struct {
    const char *name;
    Point offset;
    Point alignment; // Of a tile object's place, as fractions of its size from the top left.
    bool fits_grid, keeps_aspect;
    const MapValue *properties;
} Tileset;

typedef struct {
    const struct Tile *tile;
    double end; // Milliseconds from the start of the animation.
} TileFrame;

typedef struct Tile {
    const Tileset *tileset;
    Region region; // With no size if the tileset has no such tile.
    int32_t index; // In its tileset.
    Solidity solidity;
    float cost;  // Of a path through it; 0 for impassable, and NaN if it does not say.
    float reach; // How far its picture or shapes may stick out of a cell.
    const char *class_name;
    const MapValue *properties;
    const TileFrame *frames;
    const TileShape *shapes; // In the pixels of its picture.
    uint32_t frame_count, shape_count;
} Tile;

typedef enum {
    FORM_RECTANGLE,
    FORM_ELLIPSE,
    FORM_CAPSULE,
    FORM_POINT,
    FORM_POLYGON,
    FORM_POLYLINE,
    FORM_TEXT,
    FORM_TILE,
} ObjectForm;

typedef struct {
    int32_t id;
    const char *name, *class_name, *text;
    ObjectForm form;
    Point position, size; // In its layer.
    double rotation;      // About `position`.
    double opacity;
    bool visible;
    Solidity solidity;
    Cell cell;
    const Point *points; // Relative to `position`.
    size_t point_count;
    const MapValue *properties, *tile_properties; // The first override the second.

    size_t layer;
    Area bounds;
    QuadtreeEntry entry;
} MapObject;

typedef enum { MAP_TILES, MAP_OBJECTS, MAP_IMAGE, MAP_GROUP } MapLayerKind;

enum { OBJECT_SIZE_CLASSES = 12 };

typedef struct MapLayer {
    MapLayerKind kind;
    int32_t id; // Negative in a file that has none.
    const char *name, *class_name;
    const char *path; // The names of its groups and its own, with '/' between them.
    const MapValue *properties;
    size_t index;
    const struct MapLayer *group; // Or NULL.
    bool visible;
    double opacity;

    // These take in those of its groups.
    Point offset, parallax;
    float tint[4]; // From 0 to 1.
    Blend blend;
    Solidity solidity;
    bool has_order; // It or a layer under it has the property `sorting_order`.
    int32_t order;

    LayerCells cells;
    float reach; // The most of its tiles.

    size_t first_object, object_count;
    bool sorts_by_y;
    Quadtree by_size[OBJECT_SIZE_CLASSES];

    Region image; // With no size if there is none.
    bool repeat_x, repeat_y;
} MapLayer;

typedef struct {
    const char *shown_path, *class_name;
    Size cell_size;
    bool infinite;
    CellBox box; // For an infinite map, around its tiles.
    bool draws_leftward, draws_upward;
    Point parallax_origin;
    Color background;
    const MapValue *properties;

    ARRAY(MapLayer *) layers;  // From the bottom up, each group before its members.
    ARRAY(MapObject) objects;  // In the file's order.
    ARRAY(const Tile *) tiles; // By id. NULL where there is none.
    Map layers_by_name;        // And by path.
    Map objects_by_id;
    float least_cost; // Of a tile that can be passed; at most 1.
    bool has_solids;  // Something in it is solid, or would be if it were placed.

    Map files; // The keys are the paths of all that it was read from.
    ImageSet *images;
    Arena arena;
} TiledMap;

// Turns a name such as "level1" into a path under maps/. The error suggests the nearest name.
bool tiled_find(const Vfs *vfs, const char *name, AssetFile *file, Error *error);

// Reads a map in either of Tiled's formats, whatever its extension. With `renderer` NULL the images
// are not opened, and have the sizes that the files claim.
TiledMap *tiled_load(const Vfs *vfs, Renderer *renderer, const char *path, Error *error);
void tiled_destroy(TiledMap *map); // Accepts NULL.

// NULL for an empty cell, and for an id that no tileset has.
static inline const Tile *tiled_tile(const TiledMap *map, Cell cell)
{
    return (cell & CELL_ID) < map->tiles.count ? map->tiles.items[cell & CELL_ID] : NULL;
}

// The error suggests the nearest name.
const MapLayer *tiled_layer(const TiledMap *map, const char *name, Error *error);
