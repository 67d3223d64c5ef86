#include "base/geometry.h"

Rotation rotation_from_degrees(float degrees)
{
    if (!isfinite(degrees)) return (Rotation){1, 0};
    if (fabsf(degrees) > 1e6F) degrees = fmodf(degrees, 360);

    // Whole quarter turns are exact, and leave at most 45 degrees, over which these Taylor series
    // are good to a float's last digit. Unlike sinf, they give the same bits on every system.
    int32_t quarters = (int32_t)(degrees * (1.0F / 90) + (degrees < 0 ? -0.5F : 0.5F));
    float x = (degrees - (float)quarters * 90) * (float)RADIANS_PER_DEGREE, x2 = x * x;
    float s = x + x * x2 * (-1.0F / 6 + x2 * (1.0F / 120 + x2 * (-1.0F / 5040 + x2 / 362880)));
    float c = 1 + x2 * (-0.5F + x2 * (1.0F / 24 + x2 * (-1.0F / 720 + x2 * (1.0F / 40320))));
    switch (quarters & 3) {
    case 0: return (Rotation){c, s};
    case 1: return (Rotation){0 - s, c};
    case 2: return (Rotation){0 - c, 0 - s};
    default: return (Rotation){s, 0 - c};
    }
}
