#include "drift.h"

#include <math.h>

// All in seconds.
#define CLOSED_GAP 0.03 // A little over the device's buffer.
#define WIDE_GAP 0.25
#define PATIENCE 0.5

bool drift_needs_jump(Drift *drift, double gap, double step)
{
    drift->seconds_apart = fabs(gap) > CLOSED_GAP ? drift->seconds_apart + step : 0;
    if (fabs(gap) <= WIDE_GAP && drift->seconds_apart <= PATIENCE) return false;
    drift->seconds_apart = 0;
    return true;
}
