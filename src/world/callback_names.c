#include "world/callback_names.h"

#include "roster.h"

// Those that have no roster. tests/system/test_check.py sees to it that none is left out.
static const char *const OTHER_NAMES[] = {
    "OnStart",        "OnDestroy", "OnEnteredCameraArea", "OnExitedCameraArea",
    "OnAnimationEnd", "OnRestore",
};

const char *callback_name(size_t index)
{
    for (int tick = 0; tick < TICK_COUNT; tick++)
        if (string_starts_with(TICK_NAMES[tick], "On") && index-- == 0) return TICK_NAMES[tick];
    return index < COUNT_OF(OTHER_NAMES) ? OTHER_NAMES[index] : NULL;
}
