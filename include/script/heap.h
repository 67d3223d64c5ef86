// Lua's allocator. Small blocks come from Cells, and everything can be freed at once.
#pragma once

#include "base/cells.h"
#include "base/list.h"

// Set `limit`; the rest starts zeroed.
typedef struct {
    size_t limit, used; // Bytes.
    Cells small_blocks;
    List large_blocks;
} Heap;

// A lua_Alloc whose user data is a Heap.
void *heap_reallocate(void *heap, void *block, size_t old_size, size_t new_size);

// Frees every block, whether Lua has released it or not.
void heap_free(Heap *heap);
