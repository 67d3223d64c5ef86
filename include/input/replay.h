// Replay files: input events as text, one a line. docs/input.md gives the format.
#pragma once

#include "base/error.h"
#include "input/input.h"

enum { REPLAY_VERSION = 1 };

typedef struct {
    int64_t frame;
    size_t order; // In the file.
    InputEvent event;
    // An action is looked up when its turn comes, since the game is loaded after the replay.
    char *action;
    TextPosition position; // Of `action`.
} ReplayEvent;

typedef struct {
    char *path;
    ARRAY(ReplayEvent) events; // By frame, then in the file's order.
    size_t next;
    bool has_seed;
    int64_t seed;
} Replay;

// Takes over `text`. Call replay_free whether or not this succeeds.
bool replay_parse(Replay *replay, const char *path, Bytes text, const KeyNames *keys, Error *error);
void replay_free(Replay *replay);

// Pushes the events of `frame`. Frames must come in order. An action that the game lacks gets a
// warning.
void replay_feed(Replay *replay, int64_t frame, Input *input);
