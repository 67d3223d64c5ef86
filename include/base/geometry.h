// Small value types of the plane. +x is right, +y is down, and angles are degrees clockwise.
#pragma once

#include <math.h>

#include "base/base.h"

#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

typedef struct {
    float x, y;
} Vec2;

// (x, y) is the top-left corner.
typedef struct {
    float x, y, w, h;
} Rect;

typedef struct {
    uint8_t r, g, b, a;
} Color;

#define COLOR_WHITE ((Color){255, 255, 255, 255})

typedef struct {
    float cos, sin;
} Rotation;

// Exact at multiples of 90 degrees.
Rotation rotation_from_degrees(float degrees);

static inline Vec2 vec2_rotate(Vec2 v, Rotation by)
{
    return (Vec2){v.x * by.cos - v.y * by.sin, v.x * by.sin + v.y * by.cos};
}

static inline float vec2_length(Vec2 v)
{
    return sqrtf(v.x * v.x + v.y * v.y);
}

// A shared edge or corner counts. Anything with a NaN in it touches nothing.
static inline bool rect_touches(Rect a, Rect b)
{
    return a.x <= b.x + b.w && b.x <= a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h;
}

// Rounds toward zero and saturates; NaN gives 0.
static inline int32_t truncate_to_int(double value)
{
    if (value >= INT32_MAX) return INT32_MAX;
    if (value > INT32_MIN) return (int32_t)value;
    return value < 0 ? INT32_MIN : 0;
}

// Rounds toward zero and clamps to 0-255; NaN gives 0.
static inline uint8_t color_channel(float value)
{
    return (uint8_t)(value >= 255 ? 255 : value > 0 ? (int)value : 0);
}
