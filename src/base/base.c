#include "base/base.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *require_memory(void *block)
{
    if (block) return block;
    fputs("error: the system is out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

void *mem_alloc(size_t size)
{
    return require_memory(calloc(1, MAX(size, 1)));
}

void *mem_resize(void *block, size_t size)
{
    return require_memory(realloc(block, MAX(size, 1)));
}

char *mem_copy_string(const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(mem_alloc(size), text, size);
}
