// Memory for many small things that die together. A zeroed arena is empty.
#pragma once

#include "base/base.h"

typedef struct {
    struct ArenaBlock *newest;
} Arena;

// Zeroed, aligned for any type, and never moved.
NEVER_NULL void *arena_alloc(Arena *arena, size_t size);
NEVER_NULL char *arena_copy_string(Arena *arena, const char *text);

// Frees everything; the arena can be used again.
void arena_free(Arena *arena);
