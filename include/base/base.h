// What every module assumes: fixed-size integers, and allocation that does not fail.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

#ifdef __GNUC__
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define NEVER_NULL __attribute__((returns_nonnull))
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#define PRINTF_LIKE(format_index)
#define NEVER_NULL
#endif

enum { CACHE_LINE = 64 }; // Bytes, for PREFETCH.

// Compiles a function a second time for wider registers, and picks one at start-up. The results
// are the same to the bit.
#if defined(__x86_64__) && defined(__gnu_linux__) && !defined(__clang__) &&                        \
    !defined(TROUPE_SANITIZE)
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif

// These end the process with a message if the system is out of memory; base/limits.h keeps a game
// from getting there. Release the result with free().
NEVER_NULL void *mem_alloc(size_t size); // Zeroed.
NEVER_NULL void *mem_resize(void *block, size_t size);
NEVER_NULL char *mem_copy_string(const char *text);

// A block of bytes from mem_alloc, followed by a NUL that `size` does not count.
typedef struct {
    char *data;
    size_t size;
} Bytes;

Bytes bytes_copy(const char *data, size_t size);
