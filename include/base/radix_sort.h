// Sorting in linear time, for what is sorted every frame.
#pragma once

#include "base/array.h"

typedef ARRAY(uint64_t) SortKeys;

// Sorts by the bits from `first_bit` up, and is stable; the lower bits carry an index. It takes one
// pass for each byte in which the keys differ. `scratch` keeps its room for the next call.
void radix_sort(SortKeys *keys, int first_bit, SortKeys *scratch);
