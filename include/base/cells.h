// Small blocks by size, handed out in order of address.
//
// A free list hands them out in the order that they were freed, which scatters a busy game's
// objects until each costs its collector a cache miss. Here a bit for each block says that it is
// free, so that what is made together lies together, and freeing does not touch the block.
#pragma once

#include "base/array.h"

enum { CELL_GRAIN = 8, LARGEST_CELL = 512, CELL_SLAB_BYTES = 32 << 10 };

// Aligned to its size. It holds cells of one class, after this header.
typedef struct CellSlab {
    struct CellSlab *next;
    bool queued;
    uint64_t
        free[CELL_SLAB_BYTES / CELL_GRAIN / 64]; // A bit for each grain that starts a free cell.
} CellSlab;

typedef struct {
    uint64_t free; // A word of `slab->free` that is being given out.
    char *base;    // Where its first bit points.
    CellSlab *slab;
    size_t next_word;
    CellSlab *first, *last; // Those that have gained free cells, oldest first.
} CellClass;

// Zeroed, it is empty.
typedef struct {
    CellClass classes[LARGEST_CELL / CELL_GRAIN + 1];
    ARRAY(char *) chunks;
    char *spare, *spare_end; // What is left of the last.
    size_t slab_count;
} Cells;

static inline size_t cell_class_of(size_t size)
{
    return (size + CELL_GRAIN - 1) / CELL_GRAIN;
}

// For the two functions below.
void cells_refill(Cells *cells, size_t class);
void cells_queue(CellClass *class, CellSlab *slab);

// `size` is from 1 to LARGEST_CELL. The block is not zeroed.
static inline void *cells_take(Cells *cells, size_t size)
{
    CellClass *class = &cells->classes[cell_class_of(size)];
    if (!class->free) cells_refill(cells, cell_class_of(size));
    char *block = class->base + (size_t)__builtin_ctzll(class->free) * CELL_GRAIN;
    class->free &= class->free - 1;
    return block;
}

static inline void cells_release(Cells *cells, void *block, size_t size)
{
    size_t offset = (uintptr_t)block % CELL_SLAB_BYTES, grain = offset / CELL_GRAIN;
    CellSlab *slab = (void *)((char *)block - offset);
    slab->free[grain / 64] |= (uint64_t)1 << grain % 64;
    if (!slab->queued) cells_queue(&cells->classes[cell_class_of(size)], slab);
}

// Frees every block at once.
void cells_free(Cells *cells);
