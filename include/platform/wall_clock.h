// The date and time zone of the machine.
#pragma once

#include "base/base.h"

// The furthest that a time from a replay or a peer may be from 1970, and its zone from Greenwich.
#define END_OF_YEAR_9999 INT64_C(253402300799)
enum { LARGEST_UTC_OFFSET = 24 * 60 * 60 };

typedef struct {
    int64_t seconds; // Since 1970.
    int64_t nanoseconds;
    int64_t utc_offset; // Seconds east of Greenwich.
} WallTime;

WallTime wall_clock_now(void);

// Another number at each start, for a run that was given no seed.
int64_t wall_clock_seed(void);
