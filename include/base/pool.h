// Items of one size at addresses that never move, named by generation-checked handles.
//
// A handle to a released item stays invalid, also once its slot holds another item.
#pragma once

#include "base/arena.h"
#include "base/array.h"

// A zeroed handle names nothing.
typedef struct {
    uint32_t index, generation;
} Handle;

typedef struct {
    uint32_t generation; // Odd while the slot is in use.
    uint32_t next_free;  // Index + 1, or 0 at the end of the list.
} PoolSlot;

enum { POOL_CHUNK_SLOTS = 256 };

typedef struct {
    ARRAY(char *) chunks;
    Arena memory;        // Of the chunks.
    size_t stride;       // A PoolSlot and its item.
    uint32_t slot_count; // Ever used.
    uint32_t live_count;
    uint32_t first_free; // Index + 1, or 0.
} Pool;

// Items are aligned to 8 bytes.
void pool_init(Pool *pool, size_t item_size);
void pool_free(Pool *pool);

// The item is zeroed.
NEVER_NULL void *pool_add(Pool *pool, Handle *handle);
void pool_release(Pool *pool, Handle handle);

static inline PoolSlot *pool_slot(const Pool *pool, uint32_t index)
{
    char *chunk = pool->chunks.items[index / POOL_CHUNK_SLOTS];
    return (PoolSlot *)(void *)(chunk + index % POOL_CHUNK_SLOTS * pool->stride);
}

// The item in a slot below `slot_count`, or NULL if the slot is free.
static inline void *pool_at(const Pool *pool, uint32_t index)
{
    PoolSlot *slot = pool_slot(pool, index);
    return slot->generation & 1 ? slot + 1 : NULL;
}

// NULL once the item has been released.
static inline void *pool_get(const Pool *pool, Handle handle)
{
    if (handle.index >= pool->slot_count || !(handle.generation & 1)) return NULL;
    PoolSlot *slot = pool_slot(pool, handle.index);
    return slot->generation == handle.generation ? slot + 1 : NULL;
}

static inline bool handle_equal(Handle a, Handle b)
{
    return a.index == b.index && a.generation == b.generation;
}

static inline bool handle_is_null(Handle handle)
{
    return handle.generation == 0;
}
