// Bounds far above real use, which turn a runaway game into a clear error. docs/sandbox.md lists
// them for authors.
#pragma once

#include "base/json.h"

// Those that can be adjusted, under the names that users know them by.
typedef struct {
    double callback_seconds; // Of processor time. 0 for no limit.
    int lua_memory_mb, engine_memory_mb, file_size_mb, unpacked_mb, save_folder_mb;
    int json_depth, image_side;
    int actors, particles;
    int draws; // In one layer of a frame.
    int event_depth;

    uint32_t pinned; // A bit for each that the command line set, which the game cannot change.
} Limits;

// Those that cannot.
enum {
    LIMIT_IMAGE_SIDE = 16384, // The most for image_side, and for a side of the game's resolution.
    LIMIT_FONT_SIZE = 1024,
    LIMIT_TEMPLATE_DEPTH = 64, // Templates within templates, and children within children in files.
    LIMIT_ROUTINES = 4000000,  // Coroutines and timers.
    LIMIT_OPEN_FILES = 200,
    LIMIT_TEXT_BYTES = 64 << 20,   // Drawn in one frame.
    LIMIT_DEEP_EVENTS = 100000,    // Published more than 16 deep, under one outermost event.
    LIMIT_EVENT_CHANGES = 4000000, // Subscribe and Unsubscribe calls in one frame.
};

// Ends the message for going past an adjustable limit. `name` is a field of Limits.
#define LIMIT_ADVICE(name) "; raise it with --limit " #name "=N, or \"limits\" in game.config"

Limits limits_default(void);

static inline size_t megabytes(int count)
{
    return (size_t)count << 20;
}

// Sets a limit from the command line's "NAME=VALUE", and pins it.
bool limits_pin(Limits *limits, const char *assignment, Error *error);

// Sets a limit from one member of game.config's "limits", unless it is pinned. On failure it is as
// it was, except that a game which is not `trusted` and asks for too much gets the most it may.
bool limits_read(Limits *limits, const JsonFile *file, const cJSON *member, bool trusted,
                 Error *error);
