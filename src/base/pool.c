#include "base/pool.h"

#include <assert.h>
#include <string.h>

void pool_init(Pool *pool, size_t item_size)
{
    *pool = (Pool){.stride = sizeof(PoolSlot) + ((item_size + 7) & ~(size_t)7)};
}

void pool_free(Pool *pool)
{
    arena_free(&pool->memory);
    ARRAY_FREE(pool->chunks);
    *pool = (Pool){.stride = pool->stride};
}

static uint32_t take_slot(Pool *pool)
{
    if (pool->first_free) {
        uint32_t index = pool->first_free - 1;
        pool->first_free = pool_slot(pool, index)->next_free;
        for (size_t offset = 0; pool->first_free && offset < pool->stride; offset += CACHE_LINE)
            PREFETCH((char *)pool_slot(pool, pool->first_free - 1) + offset);
        return index;
    }
    if (pool->slot_count % POOL_CHUNK_SLOTS == 0)
        ARRAY_PUSH(pool->chunks, arena_alloc(&pool->memory, POOL_CHUNK_SLOTS * pool->stride));
    return pool->slot_count++;
}

void *pool_add(Pool *pool, Handle *handle)
{
    uint32_t index = take_slot(pool);
    PoolSlot *slot = pool_slot(pool, index);
    *handle = (Handle){index, ++slot->generation};
    pool->live_count++;
    return memset(slot + 1, 0, pool->stride - sizeof *slot);
}

void pool_release(Pool *pool, Handle handle)
{
    assert(pool_get(pool, handle));
    PoolSlot *slot = pool_slot(pool, handle.index);
    pool->live_count--;
    if (++slot->generation == 0) return; // Wrapped: reusing the slot would revive old handles.
    slot->next_free = pool->first_free;
    pool->first_free = handle.index + 1;
}
