#include "base/cells.h"

#include <stdlib.h>

enum { CHUNK_SLABS = 64, WORD_BYTES = 64 * CELL_GRAIN };

static CellSlab *add_slab(Cells *cells, size_t cell_bytes)
{
    if (!cells->spare_slabs) {
        // One slab more, to have room for aligning them.
        ARRAY_PUSH(cells->chunks, mem_resize(NULL, (CHUNK_SLABS + 1) * (size_t)CELL_SLAB_BYTES));
        cells->spare_slabs = CHUNK_SLABS;
    }
    char *chunk = cells->chunks.items[cells->chunks.count - 1];
    chunk += CELL_SLAB_BYTES - (uintptr_t)chunk % CELL_SLAB_BYTES;
    CellSlab *slab = (void *)(chunk + (CHUNK_SLABS - cells->spare_slabs--) * CELL_SLAB_BYTES);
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
