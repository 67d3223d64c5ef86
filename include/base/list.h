// Doubly linked lists whose links live inside the items. A zeroed list is empty.
#pragma once

#include "base/base.h"

typedef struct Link {
    struct Link *previous, *next;
} Link;

typedef struct {
    Link *first, *last;
} List;

// The item that holds `link` in its field `member`.
#define LIST_ITEM(link, Type, member) ((Type *)(void *)((char *)(link)-offsetof(Type, member)))

static inline void list_append(List *list, Link *link)
{
    *link = (Link){.previous = list->last};
    *(list->last ? &list->last->next : &list->first) = link;
    list->last = link;
}

static inline void list_remove(List *list, Link *link)
{
    *(link->previous ? &link->previous->next : &list->first) = link->next;
    *(link->next ? &link->next->previous : &list->last) = link->previous;
    *link = (Link){0};
}
