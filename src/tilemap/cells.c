#include "tilemap/cells.h"

CellBox cell_box_including(CellBox box, int32_t column, int32_t row)
{
    if (cell_box_is_empty(box)) return (CellBox){column, row, column + 1, row + 1};
    return (CellBox){MIN(box.left, column), MIN(box.top, row), MAX(box.right, column + 1),
                     MAX(box.bottom, row + 1)};
}

CellBox cell_box_overlap(CellBox a, CellBox b)
{
    return (CellBox){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
                     MIN(a.bottom, b.bottom)};
}

void layer_cells_free(LayerCells *cells)
{
    map_free(&cells->chunks, free);
}

static const Chunk *find_chunk(const LayerCells *cells, int32_t column, int32_t row)
{
    const Chunk *own = map_get_id(&cells->chunks, chunk_key(column, row));
    return own || !cells->under ? own : find_chunk(cells->under, column, row);
}

Cell layer_cells_get(const LayerCells *cells, int32_t column, int32_t row)
{
    const Chunk *chunk = find_chunk(cells, column, row);
    return chunk ? chunk->cells[row - chunk->top][column - chunk->left] : 0;
}

bool layer_cells_set(LayerCells *cells, int32_t column, int32_t row, Cell cell, size_t *chunk_count)
{
    Chunk *chunk = map_get_id(&cells->chunks, chunk_key(column, row));
    if (!chunk) {
        if (*chunk_count >= MOST_CHUNKS) return false;
        ++*chunk_count;
        const Chunk *original = find_chunk(cells, column, row);
        chunk = mem_alloc(sizeof *chunk);
        if (original) *chunk = *original;
        chunk->left = chunk_start(column);
        chunk->top = chunk_start(row);
        map_put_id(&cells->chunks, chunk_key(column, row), chunk);
    }
    chunk->cells[row - chunk->top][column - chunk->left] = cell;
    return true;
}

static int compare_chunks(const void *left, const void *right)
{
    const Chunk *a = *(const Chunk *const *)left, *b = *(const Chunk *const *)right;
    return a->top != b->top ? COMPARE(a->top, b->top) : COMPARE(a->left, b->left);
}

static void list_stored(const LayerCells *cells, CellBox box, ChunkList *list)
{
    for (const LayerCells *level = cells; level; level = level->under) {
        for (size_t i = 0; i < level->chunks.capacity; i++) {
            const Chunk *chunk = level->chunks.entries[i].value;
            if (chunk && cell_box_has(box, chunk->left, chunk->top) &&
                find_chunk(cells, chunk->left, chunk->top) == chunk)
                ARRAY_PUSH(*list, chunk);
        }
    }
    ARRAY_SORT(*list, compare_chunks);
}

void layer_cells_find_chunks(const LayerCells *cells, CellBox box, ChunkList *list)
{
    list->count = 0;
    if (cell_box_is_empty(box)) return;
    box.left = chunk_start(box.left);
    box.top = chunk_start(box.top);
    const size_t stored = cells->chunks.count + (cells->under ? cells->under->chunks.count : 0);
    const double area = ((double)box.right - box.left) * ((double)box.bottom - box.top);
    if (area > (double)stored * CHUNK_SIDE * CHUNK_SIDE) {
        list_stored(cells, box, list);
        return;
    }
    for (int32_t top = box.top; top < box.bottom; top += CHUNK_SIDE) {
        for (int32_t left = box.left; left < box.right; left += CHUNK_SIDE) {
            const Chunk *chunk = find_chunk(cells, left, top);
            if (chunk) ARRAY_PUSH(*list, chunk);
        }
    }
}
