#include "base/easing.h"

#include <stdio.h>
#include <string.h>

#include "base/geometry.h"

// Each curve is given in its "in" form, which starts slowly. The others are made by mirroring it.

static double linear(double t)
{
    return t;
}

static double sine(double t)
{
    return 1 - cos(t * 90 * RADIANS_PER_DEGREE);
}

static double quad(double t)
{
    return t * t;
}

static double cubic(double t)
{
    return t * t * t;
}

static double quart(double t)
{
    return quad(quad(t));
}

static double quint(double t)
{
    return t * quart(t);
}

static double expo(double t)
{
    return exp2(10 * (t - 1));
}

static double circ(double t)
{
    return 1 - sqrt(1 - t * t);
}

static double back(double t)
{
    const double pull = 1.70158; // Overshoots by a tenth.
    return t * t * (t + pull * (t - 1));
}

static double elastic(double t)
{
    const double period = 0.3;
    return expo(t) * cos((1 - t) / period * 360 * RADIANS_PER_DEGREE);
}

// Parabolas, each twice as wide as the last. In elevenths, they peak at 0.5, 2, 5 and 11.
static double bounce(double t)
{
    double x = t * 11, reach = 0.5, peak = 0.5;
    for (; reach < 4 && x > peak + reach; reach *= 2)
        peak += 3 * reach;
    return (reach * reach - quad(x - peak)) / 16;
}

static const struct {
    const char *name;
    double (*at)(double t);
} CURVES[] = {
    {"linear", linear}, {"sine", sine},       {"quad", quad},     {"cubic", cubic},
    {"quart", quart},   {"quint", quint},     {"expo", expo},     {"circ", circ},
    {"back", back},     {"elastic", elastic}, {"bounce", bounce},
};

enum { EASE_IN, EASE_OUT, EASE_IN_OUT };
static const char *const PREFIXES[] = {"in_", "out_", "in_out_"};

static bool fail_unknown(const char *name, Error *error)
{
    Suggestion suggestion = suggestion_for(name);
    suggestion_offer(&suggestion, CURVES[0].name);
    for (size_t i = COUNT_OF(PREFIXES); i < COUNT_OF(CURVES) * COUNT_OF(PREFIXES); i++) {
        char known[32];
        snprintf(known, sizeof known, "%s%s", PREFIXES[i % COUNT_OF(PREFIXES)],
                 CURVES[i / COUNT_OF(PREFIXES)].name);
        suggestion_offer(&suggestion, known);
    }
    error_set(error, "no easing '%.60s'", name);
    if (suggestion.best[0]) return error_suggest(error, &suggestion);
    return error_append(error, "; names are like 'linear', 'in_quad' and 'in_out_sine'");
}

bool easing_find(const char *name, Easing *easing, Error *error)
{
    *easing = (Easing){0};
    if (strcmp(name, CURVES[0].name) == 0) return true;
    for (size_t ends = 0; ends < COUNT_OF(PREFIXES); ends++) {
        if (!string_starts_with(name, PREFIXES[ends])) continue;
        for (size_t curve = 1; curve < COUNT_OF(CURVES); curve++) {
            if (strcmp(name + strlen(PREFIXES[ends]), CURVES[curve].name) != 0) continue;
            *easing = (Easing){(uint8_t)curve, (uint8_t)ends};
            return true;
        }
    }
    return fail_unknown(name, error);
}

double easing_apply(Easing easing, double t)
{
    if (!(t > 0)) return 0;
    if (t >= 1) return 1;
    double (*in)(double) = CURVES[easing.curve].at;
    if (easing.ends == EASE_IN) return in(t);
    if (easing.ends == EASE_OUT) return 1 - in(1 - t);
    return t < 0.5 ? in(2 * t) / 2 : 1 - in(2 - 2 * t) / 2;
}
