// Opening addresses in the player's browser, on behalf of a game that may mean harm.
#pragma once

#include "platform/system.h"

// Starts zeroed.
typedef struct {
    Nanoseconds busy_until; // Each address that is opened moves this on.
    bool refusing;
} Browser;

// Opens an http or https address, with no shell involved. Whatever goes wrong is only a warning.
// With `browser` NULL the address is checked, and not opened.
void browser_open(Browser *browser, const char *url);
