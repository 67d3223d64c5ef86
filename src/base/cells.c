#include "base/cells.h"

#include <stdlib.h>

enum { FIRST_CHUNK_BYTES = 1 << 20, MOST_DOUBLINGS = 5, WORD_BYTES = 64 * CELL_GRAIN };

static void add_chunk(Cells *cells)
{
    size_t size = (size_t)FIRST_CHUNK_BYTES << MIN(cells->chunks.count, (size_t)MOST_DOUBLINGS);
    char *chunk = mem_resize(NULL, size + CELL_SLAB_BYTES); // With room for aligning the slabs.
    ARRAY_PUSH(cells->chunks, chunk);
    cells->spare = chunk + CELL_SLAB_BYTES - (uintptr_t)chunk % CELL_SLAB_BYTES;
    cells->spare_end = cells->spare + size;
}

static CellSlab *add_slab(Cells *cells, size_t cell_bytes)
{
    if (cells->spare == cells->spare_end) add_chunk(cells);
    CellSlab *slab = (void *)cells->spare;
    cells->spare += CELL_SLAB_BYTES;
    cells->slab_count++;
    *slab = (CellSlab){0};
    size_t first = (sizeof *slab + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    for (size_t offset = first; offset + cell_bytes <= CELL_SLAB_BYTES; offset += cell_bytes)
        slab->free[offset / WORD_BYTES] |= (uint64_t)1 << offset / CELL_GRAIN % 64;
    return slab;
}

void cells_queue(CellClass *class, CellSlab *slab)
{
    slab->queued = true;
    slab->next = NULL;
    *(class->first ? &class->last->next : &class->first) = slab;
    class->last = slab;
}

static CellSlab *next_slab(Cells *cells, size_t class)
{
    CellSlab *slab = cells->classes[class].first;
    if (!slab) return add_slab(cells, class * CELL_GRAIN);
    cells->classes[class].first = slab->next;
    slab->queued = false;
    return slab;
}

void cells_refill(Cells *cells, size_t class)
{
    CellClass *self = &cells->classes[class];
    while (!self->free) {
        if (!self->slab || self->next_word == COUNT_OF(self->slab->free)) {
            self->slab = next_slab(cells, class);
            self->next_word = 0;
        }
        self->base = (char *)self->slab + self->next_word * WORD_BYTES;
        self->free = self->slab->free[self->next_word];
        self->slab->free[self->next_word++] = 0;
    }
}

void cells_free(Cells *cells)
{
    for (size_t i = 0; i < cells->chunks.count; i++)
        free(cells->chunks.items[i]);
    ARRAY_FREE(cells->chunks);
    *cells = (Cells){0};
}
