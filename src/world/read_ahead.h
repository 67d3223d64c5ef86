// A pass over many components spends much of its time waiting for memory, so it asks ahead: for a
// component, then for its table, then for the table's fields. It does the same for a neighbour on
// the same actor, since callbacks mostly work on one.
//
// Where Lua 5.4 keeps a table's fields is not public. But these are only hints: a wrong guess, as
// with a native component's data, wastes one and nothing more.
#pragma once

#include <string.h>

#include "world/world.h"

enum { TABLE_LOG_COUNT_OFFSET = 11, TABLE_FIELDS_OFFSET = 24 };

// GCC drops a call that does nothing but prefetch, unless it is inlined first.
#define HINT static inline __attribute__((always_inline)) void

HINT ask_for_component(const Component *component)
{
    PREFETCH(component);
    PREFETCH(&component->next);
}

HINT ask_for_table(const Component *component)
{
    PREFETCH((const char *)component->instance + TABLE_LOG_COUNT_OFFSET);
    PREFETCH((const char *)component->instance + TABLE_FIELDS_OFFSET);
}

HINT ask_for_fields(const Component *component)
{
    enum { FIELD_BYTES = 24, MOST_BYTES = 384 };
    const unsigned char *table = component->instance;
    uintptr_t fields;
    memcpy(&fields, table + TABLE_FIELDS_OFFSET, sizeof fields);
    uintptr_t size = MIN((unsigned)FIELD_BYTES << (table[TABLE_LOG_COUNT_OFFSET] & 7), MOST_BYTES);
    for (uintptr_t offset = 0; offset <= size; offset += CACHE_LINE)
        PREFETCH((const void *)(fields + offset)); // NOLINT(performance-no-int-to-ptr)
}

// The component at `place`.
static inline Component *read_ahead(const ComponentList *list, size_t place)
{
    enum { STRIDE = 3 };
    Component *const *at = list->items + place;
    if (place + 4 * STRIDE >= list->count) return *at;
    ask_for_component(at[4 * STRIDE]);
    const Component *far = at[3 * STRIDE], *soon = at[2 * STRIDE], *near = at[STRIDE];
    PREFETCH(&far->actor->name);
    if (far->next) ask_for_component(far->next);
    ask_for_table(soon);
    if (soon->next) ask_for_table(soon->next);
    ask_for_fields(near);
    if (near->next) ask_for_fields(near->next);
    return *at;
}
