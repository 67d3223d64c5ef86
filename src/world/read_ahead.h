// A pass over many components spends much of its time waiting for memory, so it asks ahead: for a
// component, then for its table, then for the table's fields. It does the same for a neighbour on
// the same actor, since callbacks mostly work on one.
//
// These are only hints: taking a native component's data for a table wastes one and nothing more.
#pragma once

#include <string.h>

#include "script/peek.h"
#include "world/world.h"

// GCC drops a call that does nothing but prefetch, unless it is inlined first.
#define HINT static inline __attribute__((always_inline)) void

HINT ask_for_component(const Component *component)
{
    PREFETCH(component);
    PREFETCH(&component->next);
}

HINT ask_for_table(const Component *component)
{
    PREFETCH((const char *)component->instance + offsetof(PeekedTable, log_field_count));
    PREFETCH((const char *)component->instance + offsetof(PeekedTable, metatable));
}

HINT ask_for_fields(const Component *component)
{
    enum { FEW_BYTES = 8 * sizeof(PeekedField) };
    const unsigned char *table = component->instance;
    uintptr_t fields;
    memcpy(&fields, table + offsetof(PeekedTable, fields), sizeof fields);
    // NOLINTBEGIN(performance-no-int-to-ptr)
    for (uintptr_t offset = 0; offset <= FEW_BYTES; offset += CACHE_LINE)
        PREFETCH((const void *)(fields + offset));
    if (table[offsetof(PeekedTable, log_field_count)] <= 3) return;
    for (uintptr_t offset = CACHE_LINE; offset <= FEW_BYTES; offset += CACHE_LINE)
        PREFETCH((const void *)(fields + FEW_BYTES + offset));
    // NOLINTEND(performance-no-int-to-ptr)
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
