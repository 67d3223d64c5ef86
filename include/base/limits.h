// Bounds far above real use, which turn a runaway game into a clear error. docs/game-folder.md
// lists them for authors.
#pragma once

#include <stddef.h>

#define LIMIT_LUA_BYTES ((size_t)2 << 30)
#define LIMIT_FILE_BYTES ((size_t)512 << 20)

enum {
    LIMIT_JSON_DEPTH = 100,
    LIMIT_IMAGE_SIDE = 16384, // Also the longest side of the game's resolution.
    LIMIT_FONT_SIZE = 1024,
    LIMIT_ACTORS = 2000000,
    LIMIT_TEMPLATE_DEPTH = 64, // Templates within templates, and children within children in files.
    LIMIT_ROUTINES = 4000000,  // Coroutines and timers.
    LIMIT_OPEN_FILES = 200,
    LIMIT_PARTICLES = 10000000,
    LIMIT_DRAWS = 4000000,       // In one frame.
    LIMIT_TEXT_BYTES = 64 << 20, // Drawn in one frame.
    LIMIT_EVENT_DEPTH = 128,
    LIMIT_DEEP_EVENTS = 100000,    // Published more than 16 deep, under one outermost event.
    LIMIT_EVENT_CHANGES = 4000000, // Subscribe and Unsubscribe calls in one frame.
};
