#include "platform/pacer.h"

Pacer pacer_start(int updates_per_second, Nanoseconds now)
{
    return (Pacer){.step = NANOSECONDS_PER_SECOND / updates_per_second, .next = now};
}

int pacer_take_due(Pacer *pacer, Nanoseconds now)
{
    if (now < pacer->next) return 0;
    // Without this slack, timing noise on a display that runs at the update rate would make frames
    // alternate between two updates and none.
    Nanoseconds slack = pacer->step / 4;
    int64_t due = 1 + MAX(now - pacer->next - slack, 0) / pacer->step;
    if (due > PACER_MAX_CATCH_UP) {
        pacer->next = now + pacer->step;
        return PACER_MAX_CATCH_UP;
    }
    pacer->next += due * pacer->step;
    return (int)due;
}

float pacer_fraction(const Pacer *pacer, Nanoseconds now)
{
    return 1 - (float)CLAMP(pacer->next - now, 0, pacer->step) / (float)pacer->step;
}
