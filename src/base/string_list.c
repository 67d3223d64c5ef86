#include "base/string_list.h"

#include <string.h>

void string_list_add(StringList *list, const char *text)
{
    char *copy = mem_copy_string(text);
    ARRAY_PUSH(*list, copy);
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void string_list_sort(StringList *list)
{
    ARRAY_SORT(*list, compare_strings);
}

void string_list_free(StringList *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    ARRAY_FREE(*list);
}
