// Fast 64-bit hashes, for noticing that data has changed. Recordings store their results, so they
// cannot change. They are no defence against data that is made to collide.
#pragma once

#include <string.h>

#include "base/base.h"

uint64_t hash_bytes(const void *bytes, size_t size);

// Adds a word to a hash. The order of the words matters.
static inline uint64_t hash_word(uint64_t hash, uint64_t word)
{
    hash = (hash + word + 1) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

// These add the bits of numbers.
static inline uint64_t hash_double(uint64_t hash, double number)
{
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return hash_word(hash, bits);
}

static inline uint64_t hash_floats(uint64_t hash, float first, float second)
{
    uint32_t bits[2];
    memcpy(bits, (const float[]){first, second}, sizeof bits);
    return hash_word(hash, (uint64_t)bits[0] << 32 | bits[1]);
}

static inline uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_word(hash, hash_bytes(text, strlen(text)));
}

// Spreads every bit over the whole hash. Do this before cutting one short, or adding up several so
// that their order does not matter.
static inline uint64_t hash_finish(uint64_t hash)
{
    return hash_word(hash_word(hash ^ hash >> 32, 0), 0);
}
