// Growable arrays of any type. A zeroed array is empty; growing one moves its items.
#pragma once

#include <stdlib.h>

#include "base/base.h"

#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot be parenthesised */      \
        size_t count, capacity;                                                                    \
    }

// Makes room for `wanted` items in all.
#define ARRAY_RESERVE(array, wanted)                                                               \
    ((void)((array).items =                                                                        \
                array_reserve((array).items, &(array).capacity, (wanted), sizeof *(array).items)))

// The value must not read the array: it may have moved by then.
#define ARRAY_PUSH(array, ...)                                                                     \
    (ARRAY_RESERVE(array, (array).count + 1), (void)((array).items[(array).count++] = __VA_ARGS__))

#define ARRAY_SORT(array, compare)                                                                 \
    array_sort((array).items, (array).count, sizeof *(array).items, compare)

#define ARRAY_FREE(array)                                                                          \
    (free((array).items), (array).items = NULL, (void)((array).count = (array).capacity = 0))

NEVER_NULL void *array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size);

NEVER_NULL static inline void *array_reserve(void *items, size_t *capacity, size_t wanted,
                                             size_t item_size)
{
    return items && wanted <= *capacity ? items : array_grow(items, capacity, wanted, item_size);
}

// qsort, but linear for items that are in order already. Not stable.
void array_sort(void *items, size_t count, size_t item_size,
                int (*compare)(const void *, const void *));
