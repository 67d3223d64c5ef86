// Lua's allocator. Small blocks come from per-size free lists, and everything can be freed at once.
#pragma once

#include "base/arena.h"
#include "base/list.h"

enum { HEAP_GRAIN = 8, HEAP_LARGEST_POOLED = 512 };

// Set `limit`; the rest starts zeroed.
typedef struct {
    size_t limit, used; // Bytes.
    void *free_lists[HEAP_LARGEST_POOLED / HEAP_GRAIN + 1];
    char *fresh; // The unused end of the newest slab.
    size_t fresh_size;
    Arena slabs;
    List large_blocks;
} Heap;

// A lua_Alloc whose user data is a Heap.
void *heap_reallocate(void *heap, void *block, size_t old_size, size_t new_size);

// Frees every block, whether Lua has released it or not.
void heap_free(Heap *heap);
