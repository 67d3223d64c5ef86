#include "base/radix_sort.h"

#include <string.h>

static void count_and_move(const uint64_t *from, uint64_t *to, size_t count, int shift)
{
    size_t starts[257] = {0};
    for (size_t i = 0; i < count; i++)
        starts[(from[i] >> shift & 0xff) + 1]++;
    for (int digit = 1; digit < 256; digit++)
        starts[digit] += starts[digit - 1];
    for (size_t i = 0; i < count; i++)
        to[starts[from[i] >> shift & 0xff]++] = from[i];
}

void radix_sort(SortKeys *keys, int first_bit, SortKeys *scratch)
{
    uint64_t differing = 0;
    for (size_t i = 1; i < keys->count; i++)
        differing |= keys->items[i] ^ keys->items[0];
    if (differing >> first_bit == 0) return;

    ARRAY_RESERVE(*scratch, keys->count);
    uint64_t *from = keys->items, *to = scratch->items;
    for (int shift = first_bit; shift < 64; shift += 8) {
        if ((differing >> shift & 0xff) == 0) continue;
        count_and_move(from, to, keys->count, shift);
        uint64_t *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != keys->items) memcpy(keys->items, from, keys->count * sizeof *from);
}
