#include "platform/wall_clock.h"

#include <time.h>

#include "platform/system.h"

WallTime wall_clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct tm local;
    tzset();
    bool known = localtime_r(&now.tv_sec, &local) != NULL;
    return (WallTime){now.tv_sec, now.tv_nsec, known ? local.tm_gmtoff : 0};
}

int64_t wall_clock_seed(void)
{
    WallTime now = wall_clock_now();
    return now.seconds * NANOSECONDS_PER_SECOND + now.nanoseconds;
}
