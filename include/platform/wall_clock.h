// The date and time zone of the machine.
#pragma once

#include "base/base.h"

typedef struct {
    int64_t seconds; // Since 1970.
    int64_t nanoseconds;
    int64_t utc_offset; // Seconds east of Greenwich.
} WallTime;

WallTime wall_clock_now(void);
