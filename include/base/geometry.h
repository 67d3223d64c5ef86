// Small value types of the plane. +x is right, +y is down, and angles are degrees clockwise.
#pragma once

#include <math.h>

#include "base/base.h"

#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

typedef struct {
    float x, y;
} Vec2;

typedef struct {
    int width, height;
} Size;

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

// `condition ? a : b`, which compilers are apt to turn into a jump that stops vectorisation.
static inline float choose(bool condition, float a, float b)
{
    union {
        float value;
        uint32_t bits;
    } first = {a}, second = {b};
    uint32_t mask = 0U - condition;
    first.bits = (first.bits & mask) | (second.bits & ~mask);
    return first.value;
}

#define MODERATE_DEGREES 1e6F

// Exact at multiples of 90 degrees.
Rotation rotation_from_degrees(float degrees);

// The same for an angle not much beyond MODERATE_DEGREES, with no branches, for vectorised loops.
static inline Rotation rotation_from_moderate_degrees(float degrees)
{
    // Whole quarter turns are exact, and leave at most 45 degrees, over which these Taylor series
    // are good to a float's last digit. Unlike sinf, they give the same bits on every system.
    int32_t quarters = (int32_t)(degrees * (1.0F / 90) + copysignf(0.5F, degrees));
    float x = (degrees - (float)quarters * 90) * (float)RADIANS_PER_DEGREE, x2 = x * x;
    float s =
        x + x * x2 * (-1.0F / 6 + x2 * (1.0F / 120 + x2 * (-1.0F / 5040 + x2 * (1.0F / 362880))));
    float c = 1 + x2 * (-0.5F + x2 * (1.0F / 24 + x2 * (-1.0F / 720 + x2 * (1.0F / 40320))));
    float cosine = choose(quarters & 1, 0 - s, c), sine = choose(quarters & 1, c, s);
    return (Rotation){choose(quarters & 2, 0 - cosine, cosine),
                      choose(quarters & 2, 0 - sine, sine)};
}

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

// The right and bottom edges do not count.
static inline bool rect_holds(Rect rect, Vec2 point)
{
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

static inline Rect rect_overlap(Rect a, Rect b)
{
    float x = fmaxf(a.x, b.x), y = fmaxf(a.y, b.y);
    return (Rect){x, y, fmaxf(fminf(a.x + a.w, b.x + b.w) - x, 0),
                  fmaxf(fminf(a.y + a.h, b.y + b.h) - y, 0)};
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
