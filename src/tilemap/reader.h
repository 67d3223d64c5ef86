// What the files that read a map share.
//
// An XML file is first recast as the tree that Tiled's JSON format would have, so there is one
// reading of what a map means. The first failure sticks: later reads give their fallback, so a
// run of reads needs one test of `failed` at its end.
#pragma once

#include "tilemap/tiled.h"

#define MOST_PIXELS 1e8 // For positions and sizes.

enum {
    MOST_TILES = 1 << 20,
    MOST_TILE_SIDE = 16384,
    MOST_LAYERS = 4096,
    MOST_OBJECTS = 1000000,
    MOST_SHAPE_POINTS = 10000, // In one object, and in all the shapes of one tile.
};

// A tileset as one file numbers its tiles.
typedef struct {
    const Tile *tiles;
    int32_t tile_count;
    int32_t first_id; // In the map; 0 until it has been given ids.
} TileRange;

// What lasts for the whole of a map's loading.
typedef struct {
    const Vfs *vfs;
    TiledMap *map;
    Error *error;
    bool failed;
    Map tilesets;  // TileRange by path.
    Map templates; // MapObject by path.
    Map images;    // Region by transparent colour and path.
    size_t bytes_read, tile_count, chunk_count;
    double cell_count;
    Arena scratch;
} Loader;

// One file.
typedef struct {
    Loader *loader;
    JsonFile json;
    const char *path;  // In the Vfs.
    char subject[160]; // What is being read, to start messages with, as in "layer 'sky'".
} Reader;

// xml.c

// Takes over `text`, also on failure. Attributes become strings.
bool xml_parse(JsonFile *file, const char *shown_path, Bytes text, Error *error);

// reader.c

// `type` is "map", "tileset" or "template". Call reader_close whether or not this succeeds.
bool reader_open(Reader *reader, Loader *loader, const char *path, const char *type);
void reader_close(Reader *reader);

PRINTF_LIKE(3) bool reader_fail(Reader *reader, const cJSON *node, const char *format, ...);
// Passes on a failure whose message is in the loader's error already.
bool reader_locate(Reader *reader, const cJSON *node);
PRINTF_LIKE(2) void reader_set_subject(Reader *reader, const char *format, ...);

// Each reads a member of `object`, which may be NULL.
const char *read_text(Reader *reader, const cJSON *object, const char *name, const char *fallback);
double read_number(Reader *reader, const cJSON *object, const char *name, double low, double high,
                   double fallback);
int64_t read_whole(Reader *reader, const cJSON *object, const char *name, int64_t low, int64_t high,
                   int64_t fallback);
bool read_flag(Reader *reader, const cJSON *object, const char *name, bool fallback);
// The index of one of `choices`, which end with NULL. 0 if the member is missing.
int read_choice(Reader *reader, const cJSON *object, const char *name, const char *const *choices);
// "#RRGGBB" or "#AARRGGBB". Returns whether there is one.
bool read_color(Reader *reader, const cJSON *object, const char *name, Color *color);
// An array of objects, or NULL.
const cJSON *read_list(Reader *reader, const cJSON *object, const char *name);
// Fails if the member is missing.
bool read_required(Reader *reader, const cJSON *object, const char *name);

static inline double read_pixels(Reader *reader, const cJSON *object, const char *name,
                                 double fallback)
{
    return read_number(reader, object, name, -MOST_PIXELS, MOST_PIXELS, fallback);
}

// A copy that lives as long as the map.
const char *keep_text(Reader *reader, const char *text);
// The class, which Tiled 1.9 calls "class" and the other versions "type".
const char *read_class(Reader *reader, const cJSON *object, const char *fallback);

// A path relative to the file as one in the Vfs, or NULL if it leads out. The caller frees it.
char *reader_resolve(const Reader *reader, const char *relative);
// The existing file that a member names, which lasts as long as the loader. NULL on failure.
const char *read_file_name(Reader *reader, const cJSON *object, const char *name);
// The members "image", "transparentcolor", "imagewidth" and "imageheight".
Region read_image(Reader *reader, const cJSON *object);

// properties.c

// The object's custom properties, followed by `inherited`.
const MapValue *read_properties(Reader *reader, const cJSON *object, const MapValue *inherited);
// Both are for a property to which the engine gives a meaning. `node` has the place for an error.
Solidity read_solidity(Reader *reader, const cJSON *node, const MapValue *properties,
                       Solidity inherited);
double read_number_property(Reader *reader, const cJSON *node, const MapValue *properties,
                            const char *name, double low, double high); // NaN if there is none.

// tilesets.c

// One that is inline, or names its file. NULL on failure.
TileRange *read_tileset(Reader *reader, const cJSON *node);
void number_tiles(Reader *reader, const cJSON *node, TileRange *range, int64_t first_id);

// objects.c

// With `with_template` it may build on a template.
MapObject read_object(Reader *reader, const cJSON *node, bool with_template);
// For an object of the map: takes what it leaves unsaid from its tile.
void complete_object(Reader *reader, const cJSON *node, MapObject *object);

// layers.c

void read_layers(Reader *reader, const cJSON *parent, const MapLayer *group);

// layer_data.c

void read_layer_cells(Reader *reader, const cJSON *node, MapLayer *layer);

// decoding.c

// The caller frees the result, also on failure.
bool base64_decode(const char *text, Bytes *bytes, Error *error);

typedef enum { PACKED_NOT, PACKED_ZLIB, PACKED_GZIP, PACKED_ZSTD } Packing;
// Fails unless there are exactly `size` bytes.
bool unpack_cells(Packing packing, Bytes packed, void *out, size_t size, Error *error);

// layout.c

float layout_tile_reach(const TiledMap *map, const Tile *tile);
void layout_index_objects(TiledMap *map);
