#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/typography.h"

enum { LONGEST_NAME = 128 };

// Insertions, deletions, changes and swaps of neighbours, ignoring letter case.
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int rows[3][LONGEST_NAME + 1] = {{0}};
    for (int j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (int i = 1; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            char x = ascii_lower(a[i - 1]), y = ascii_lower(b[j - 1]);
            row[j] = MIN(MIN(above[j], row[j - 1]) + 1, above[j - 1] + (x != y));
            if (i > 1 && j > 1 && x == ascii_lower(b[j - 2]) && y == ascii_lower(a[i - 2]))
                row[j] = MIN(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

Suggestion suggestion_for(const char *wanted)
{
    // Beyond about a third of the letters, a name is another word rather than a slip.
    int length = (int)MIN(strlen(wanted), LONGEST_NAME);
    return (Suggestion){.wanted = wanted, .distance = MAX((length + 1) / 3, 1)};
}

void suggestion_offer(Suggestion *suggestion, const char *name)
{
    size_t wanted_length = strlen(suggestion->wanted), length = strlen(name);
    if (wanted_length > LONGEST_NAME || length > LONGEST_NAME) return;
    int distance = abs((int)wanted_length - (int)length); // At least.
    if (distance <= suggestion->distance)
        distance = edit_distance(suggestion->wanted, (int)wanted_length, name, (int)length);
    if (typography_differs_in_composition(suggestion->wanted, name)) distance = 1;
    if (distance > suggestion->distance) return;
    // Ties go by name, so that the answer does not depend on the order of the offers.
    bool tie = distance == suggestion->distance && suggestion->best[0];
    if (tie && strcmp(name, suggestion->best) >= 0) return;
    snprintf(suggestion->best, sizeof suggestion->best, "%s", name);
    suggestion->distance = distance;
}

void suggestion_offer_keys(Suggestion *suggestion, const Map *names)
{
    for (size_t i = 0; i < names->capacity; i++)
        if (names->entries[i].value) suggestion_offer(suggestion, names->entries[i].key);
}
