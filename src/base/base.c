#include "base/base.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

// A game with 100,000 of something otherwise spends much of its time on page faults and on
// translating addresses. This is only a hint.
static void *prefer_huge_pages(void *block, size_t size)
{
#ifdef MADV_HUGEPAGE
    enum { SMALLEST_WORTH_IT = 4 << 20, PAGE_BYTES = 4096 };
    size_t before = (uintptr_t)block % PAGE_BYTES;
    if (size >= SMALLEST_WORTH_IT) madvise((char *)block - before, before + size, MADV_HUGEPAGE);
#else
    (void)size;
#endif
    return block;
}

static void *require_memory(void *block)
{
    if (block) return block;
    fputs("error: the system is out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

void *mem_alloc(size_t size)
{
    return prefer_huge_pages(require_memory(calloc(1, MAX(size, 1))), size);
}

void *mem_resize(void *block, size_t size)
{
    return prefer_huge_pages(require_memory(realloc(block, MAX(size, 1))), size);
}

char *mem_copy_string(const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(mem_alloc(size), text, size);
}

Bytes bytes_copy(const char *data, size_t size)
{
    Bytes copy = {mem_alloc(size + 1), size};
    if (size > 0) memcpy(copy.data, data, size);
    return copy;
}
