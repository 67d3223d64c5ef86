// Lua's string patterns. Its own matcher cannot be interrupted, and a pattern as short as
// "a*a*a*a*a*a*b" can backtrack for years. This one gives the same results and the same errors.
#pragma once

#include "script/script.h"

enum { MOST_CAPTURES = 32 };

typedef struct {
    const char *start;
    const char *end; // NULL while it is open.
    bool is_position;
} Capture;

// The pattern is followed by a NUL, as every Lua string is.
typedef struct {
    lua_State *L;
    const Watchdog *watchdog;
    const char *text, *text_end, *pattern, *pattern_end;
    int depth, capture_count;
    Capture captures[MOST_CAPTURES];
} Matcher;

// Matches the pattern at exactly `at`, and fills the captures. Returns the end of the match, or
// NULL. A fault in the pattern is a Lua error.
const char *pattern_match(Matcher *matcher, const char *at);
