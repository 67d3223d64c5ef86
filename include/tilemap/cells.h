// The cells of a tile layer, in square chunks. An area with no tiles has no chunk.
#pragma once

#include "base/array.h"
#include "base/map.h"

// A tile's id with these flags, as Tiled stores it; 0 for an empty cell. The diagonal flip, which
// exchanges x and y, comes before the other two.
typedef uint32_t Cell;

#define CELL_FLIP_X 0x80000000U
#define CELL_FLIP_Y 0x40000000U
#define CELL_FLIP_DIAGONAL 0x20000000U
#define CELL_FLIPS (CELL_FLIP_X | CELL_FLIP_Y | CELL_FLIP_DIAGONAL)
#define CELL_ID 0x0fffffffU // The bit in between has a meaning only on hexagonal maps.

enum {
    CHUNK_SIDE = 32,
    CELL_FURTHEST = 1000000, // From 0, for columns and rows.
    MOST_CHUNKS = 65536,     // In all the layers of a map: 256 MB.
};

// `right` and `bottom` are the first column and row outside it. Zeroed, it is empty.
typedef struct {
    int32_t left, top, right, bottom;
} CellBox;

static inline bool cell_box_is_empty(CellBox box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

static inline bool cell_box_has(CellBox box, int32_t column, int32_t row)
{
    return column >= box.left && column < box.right && row >= box.top && row < box.bottom;
}

CellBox cell_box_including(CellBox box, int32_t column, int32_t row);
CellBox cell_box_overlap(CellBox a, CellBox b);

typedef struct {
    int32_t left, top; // Multiples of CHUNK_SIDE.
    Cell cells[CHUNK_SIDE][CHUNK_SIDE];
} Chunk;

static inline CellBox chunk_box(int32_t left, int32_t top)
{
    return (CellBox){left, top, left + CHUNK_SIDE, top + CHUNK_SIDE};
}

// The first column or row of the chunk that holds this one.
static inline int32_t chunk_start(int32_t coordinate)
{
    return coordinate - (int32_t)((uint32_t)coordinate % CHUNK_SIDE);
}

// The same for every cell of a chunk, and never 0.
static inline uint64_t chunk_key(int32_t column, int32_t row)
{
    return ((uint64_t)((uint32_t)row / CHUNK_SIDE) << 32 | (uint32_t)column / CHUNK_SIDE) + 1;
}

// Zeroed, it is empty. One that lies over another shows that one's cells until they are written.
typedef struct LayerCells {
    Map chunks;
    const struct LayerCells *under; // Itself over no other; or NULL.
} LayerCells;

void layer_cells_free(LayerCells *cells);

Cell layer_cells_get(const LayerCells *cells, int32_t column, int32_t row);
// `*chunk_count` goes up if that takes a new chunk. Fails if it would pass MOST_CHUNKS.
bool layer_cells_set(LayerCells *cells, int32_t column, int32_t row, Cell cell,
                     size_t *chunk_count);

typedef ARRAY(const Chunk *) ChunkList;

// Fills `list` with the chunks that reach into the box, in reading order. The cost follows the
// size of the box or the number of chunks, whichever is less.
void layer_cells_find_chunks(const LayerCells *cells, CellBox box, ChunkList *list);
