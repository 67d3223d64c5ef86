#include "script/heap.h"

#include <stdlib.h>
#include <string.h>

static bool is_pooled(size_t size)
{
#ifdef TROUPE_SANITIZE
    return size == 0; // The sanitizer can only watch blocks that come from malloc.
#else
    return size <= LARGEST_CELL;
#endif
}

// A large block follows its Link. `block` may be NULL.
static void *resize_large(Heap *heap, void *block, size_t size)
{
    Link *old = block ? (Link *)block - 1 : NULL;
    if (old) list_remove(&heap->large_blocks, old);
    Link *link = realloc(old, sizeof *link + size);
    if (!link) {
        if (old) list_append(&heap->large_blocks, old);
        return NULL;
    }
    list_append(&heap->large_blocks, link);
    return link + 1;
}

static void release(Heap *heap, void *block, size_t size)
{
    if (is_pooled(size)) {
        cells_release(&heap->small_blocks, block, size);
    } else {
        Link *link = (Link *)block - 1;
        list_remove(&heap->large_blocks, link);
        free(link);
    }
}

// A freed cell serves only its own size, so a script that filled each size in turn would hold many
// times the limit.
static inline void *take_cell(Heap *heap, size_t size)
{
    Cells *cells = &heap->small_blocks;
    const CellClass *sized = &cells->classes[cell_class_of(size)];
    bool may_grow = !sized->free && !sized->first;
    size_t most_slabs = COUNT_OF(cells->classes) + heap->limit / CELL_SLAB_BYTES * 2;
    if (may_grow && cells->slab_count > most_slabs) return NULL;
    return cells_take(cells, size);
}

static void *resize(Heap *heap, void *block, size_t old_size, size_t new_size)
{
    if (!is_pooled(old_size) && !is_pooled(new_size)) return resize_large(heap, block, new_size);
    if (cell_class_of(old_size) == cell_class_of(new_size)) return block;
    void *moved =
        is_pooled(new_size) ? take_cell(heap, new_size) : resize_large(heap, NULL, new_size);
    if (moved && block) {
        memcpy(moved, block, MIN(old_size, new_size));
        release(heap, block, old_size);
    }
    return moved;
}

void *heap_reallocate(void *heap, void *block, size_t old_size, size_t new_size)
{
    Heap *self = heap;
    if (!block) old_size = 0; // Lua passes the new object's type there.
    if (new_size == 0) {
        if (block) release(self, block, old_size);
        self->used -= old_size;
        return NULL;
    }
    if (new_size > old_size && new_size - old_size > self->limit - self->used) return NULL;
    void *result = resize(self, block, old_size, new_size);
    if (result) self->used += new_size - old_size;
    return result;
}

void heap_free(Heap *heap)
{
    for (Link *link = heap->large_blocks.first, *next; link; link = next) {
        next = link->next;
        free(link);
    }
    cells_free(&heap->small_blocks);
    *heap = (Heap){.limit = heap->limit};
}
