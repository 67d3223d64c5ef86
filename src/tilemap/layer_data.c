// The cells of a tile layer, in each of the forms that Tiled stores them in.
#include <inttypes.h>
#include <string.h>

#include "reader.h"

#define MOST_CELLS ((double)MOST_CHUNKS * CHUNK_SIDE * CHUNK_SIDE)

typedef struct {
    Reader *reader;
    MapLayer *layer;
    bool is_base64;
    Packing packing;
} Source;

static bool check_count(Reader *reader, const cJSON *data, size_t found, size_t count)
{
    return found == count ||
           reader_fail(reader, data, "data has %zu cells, not the %zu expected", found, count);
}

static bool read_array(Reader *reader, const cJSON *data, Cell *cells, size_t count)
{
    size_t found = 0;
    JSON_EACH (item, data) {
        double id = item->valuedouble;
        const bool is_number = cJSON_IsNumber(item) ||
                               (cJSON_IsString(item) && string_to_number(item->valuestring, &id));
        if (!is_number || !(id >= 0 && id <= UINT32_MAX) || id != floor(id))
            return reader_fail(reader, item, "item %zu of data is not a tile id", found + 1);
        if (found < count) cells[found] = (Cell)id;
        found++;
    }
    return check_count(reader, data, found, count);
}

static bool read_csv(Reader *reader, const cJSON *data, Cell *cells, size_t count)
{
    static const char BLANKS[] = " \t\r\n";
    size_t found = 0;
    for (const char *at = data->valuestring; *(at += strspn(at, BLANKS)); found++) {
        const char *start = at;
        uint64_t id = 0;
        while (*at >= '0' && *at <= '9' && id <= UINT32_MAX)
            id = id * 10 + (uint64_t)(*at++ - '0');
        if (at == start || id > UINT32_MAX)
            return reader_fail(reader, data, "item %zu of data is not a tile id: \"%.*s\"",
                               found + 1, (int)MIN(strcspn(start, ",\r\n"), 20), start);
        if (found < count) cells[found] = (Cell)id;
        at += strspn(at, BLANKS);
        at += *at == ',';
    }
    return check_count(reader, data, found, count);
}

static bool read_base64(const Source *source, const cJSON *data, Cell *cells, size_t count)
{
    Error *error = source->reader->loader->error;
    Bytes packed;
    const bool ok = base64_decode(data->valuestring, &packed, error) &&
                    unpack_cells(source->packing, packed, cells, count * sizeof *cells, error);
    free(packed.data);
    if (!ok) return reader_locate(source->reader, data);
    for (size_t i = 0; i < count; i++) {
        const uint8_t *bytes = (const uint8_t *)&cells[i];
        cells[i] = bytes[0] | (Cell)bytes[1] << 8 | (Cell)bytes[2] << 16 | (Cell)bytes[3] << 24;
    }
    return true;
}

static bool decode(const Source *source, const cJSON *data, Cell *cells, size_t count)
{
    Reader *reader = source->reader;
    if (cJSON_IsArray(data)) return read_array(reader, data, cells, count);
    if (!cJSON_IsString(data))
        return reader_fail(reader, data, "data must be an array or a string, not %s",
                           json_kind(data));
    return source->is_base64 ? read_base64(source, data, cells, count)
                             : read_csv(reader, data, cells, count);
}

static bool place_cell(const Source *source, const cJSON *data, Cell cell, int32_t column,
                       int32_t row)
{
    Loader *loader = source->reader->loader;
    TiledMap *map = loader->map;
    const Tile *tile = tiled_tile(map, cell);
    if (!tile)
        return reader_fail(source->reader, data,
                           "the tile at column %" PRId32 ", row %" PRId32 " has the id %" PRIu32
                           ", which is in no tileset",
                           column, row, cell & CELL_ID);
    if (!map->infinite && !cell_box_has(map->box, column, row)) return true;
    map->box = cell_box_including(map->box, column, row);
    source->layer->reach = MAX(source->layer->reach, tile->reach);
    return layer_cells_set(&source->layer->cells, column, row, cell & (CELL_ID | CELL_FLIPS),
                           &loader->chunk_count) ||
           reader_fail(source->reader, data, "the map's tiles are spread over too large an area");
}

// `node` is a chunk, or the whole layer.
static void read_block(const Source *source, const cJSON *node, Size usual)
{
    Reader *reader = source->reader;
    const int32_t left = (int32_t)read_whole(reader, node, "x", -CELL_FURTHEST, CELL_FURTHEST, 0);
    const int32_t top = (int32_t)read_whole(reader, node, "y", -CELL_FURTHEST, CELL_FURTHEST, 0);
    const int64_t width = read_whole(reader, node, "width", 0, CELL_FURTHEST - left, usual.width);
    const int64_t height = read_whole(reader, node, "height", 0, CELL_FURTHEST - top, usual.height);
    reader->loader->cell_count += (double)width * (double)height;
    if (reader->loader->cell_count > MOST_CELLS)
        reader_fail(reader, node, "the map's layers have more than %.0f cells in all", MOST_CELLS);
    if (!read_required(reader, node, "data")) return;

    const cJSON *data = json_member(node, "data");
    Cell *cells = mem_alloc((size_t)(width * height + 1) * sizeof *cells);
    bool ok = decode(source, data, cells, (size_t)(width * height));
    const Cell *cell = cells;
    for (int32_t y = 0; ok && width > 0 && y < height; y++)
        for (int32_t x = 0; ok && x < width; x++, cell++)
            ok = !(*cell & CELL_ID) || place_cell(source, data, *cell, left + x, top + y);
    free(cells);
}

void read_layer_cells(Reader *reader, const cJSON *node, MapLayer *layer)
{
    static const char *const ENCODINGS[] = {"csv", "base64", NULL};
    static const char *const PACKINGS[] = {"none", "zlib", "gzip", "zstd", NULL};
    const TiledMap *map = reader->loader->map;
    Source source = {.reader = reader, .layer = layer};
    source.is_base64 = read_choice(reader, node, "encoding", ENCODINGS) == 1;
    source.packing = (Packing)read_choice(reader, node, "compression", PACKINGS);

    const cJSON *chunks = read_list(reader, node, "chunks"), *data = json_member(node, "data");
    JSON_EACH (chunk, chunks)
        read_block(&source, chunk, (Size){0, 0});
    const bool is_blank =
        !data || (cJSON_IsString(data) ? !data->valuestring[strspn(data->valuestring, " \t\r\n")]
                                       : cJSON_IsArray(data) && !data->child);
    if (!chunks && !(map->infinite && is_blank))
        read_block(&source, node, (Size){map->box.right, map->box.bottom});
}
