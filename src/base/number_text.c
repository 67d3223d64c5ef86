#include "base/number_text.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"

enum { MOST_DIGITS = 15, LOWEST_PLAIN_POWER = -9, HIGHEST_PLAIN_POWER = 14 };

// Writes it with an exponent, in the fewest digits that give it back. Returns how many.
static int write_scientific(NumberText *text, double number)
{
    bool is_float = fabs(number) <= FLT_MAX && (float)number == number;
    for (int digits = 1;; digits++) {
        snprintf(text->digits, sizeof text->digits, "%.*e", digits - 1, number);
        double read = is_float ? strtof(text->digits, NULL) : strtod(text->digits, NULL);
        if (read == number || digits == MOST_DIGITS) return digits;
    }
}

NumberText number_text(double number)
{
    if (isnan(number)) return (NumberText){"nan"};
    if (isinf(number)) return number > 0 ? (NumberText){"inf"} : (NumberText){"-inf"};
    if (number == 0) return (NumberText){"0"};
    NumberText text;
    int digits = write_scientific(&text, number);
    char *exponent = strchr(text.digits, 'e') + 1;
    int power = (int)strtol(exponent, NULL, 10);
    if (power < LOWEST_PLAIN_POWER || power > HIGHEST_PLAIN_POWER)
        snprintf(exponent, sizeof text.digits - (size_t)(exponent - text.digits), "%d", power);
    else
        snprintf(text.digits, sizeof text.digits, "%.*f", MAX(digits - 1 - power, 0), number);
    return text;
}
