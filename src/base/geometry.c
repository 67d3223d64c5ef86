#include "base/geometry.h"

Rotation rotation_from_degrees(float degrees)
{
    if (!isfinite(degrees)) return (Rotation){1, 0};
    return rotation_from_moderate_degrees(fabsf(degrees) > MODERATE_DEGREES ? fmodf(degrees, 360)
                                                                            : degrees);
}
