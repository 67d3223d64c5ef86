// The usual easing curves. Each takes 0 to 0 and 1 to 1; "back" and "elastic" overshoot in between.
#pragma once

#include "base/error.h"

// Zeroed, it is linear.
typedef struct {
    uint8_t curve, ends;
} Easing;

// `name` is "linear", or "in_", "out_" or "in_out_" before a curve such as "quad".
bool easing_find(const char *name, Easing *easing, Error *error);

// `t` is clamped to 0-1.
double easing_apply(Easing easing, double t);
