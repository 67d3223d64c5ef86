// Replay files: input events as text, one a line. docs/command-line.md gives the format.
#pragma once

#include "base/error.h"
#include "input/input.h"

enum { REPLAY_VERSION = 1 };

typedef struct {
    int64_t frame;
    int line;
    InputEvent event;
} ReplayEvent;

typedef struct {
    ARRAY(ReplayEvent) events; // By frame, then by line.
    size_t next;
    bool has_seed;
    int64_t seed;
} Replay;

// Takes over `text`. Call replay_free whether or not this succeeds.
bool replay_parse(Replay *replay, const char *path, Bytes text, const KeyNames *keys, Error *error);
void replay_free(Replay *replay);

// Pushes the events of `frame`. Frames must come in order.
void replay_feed(Replay *replay, int64_t frame, Input *input);
