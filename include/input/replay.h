// Replays: input events by frame and, in a recording, all else that a run depends on. This is the
// data and its text form, which docs/replays.md describes. replay/playthrough.h plays and records.
#pragma once

#include "assets/fingerprint.h"
#include "input/input.h"
#include "net/net.h"

enum { REPLAY_VERSION = 2 };

typedef struct {
    int64_t frame;
    size_t order; // In the file.
    InputEvent event;
    // An action is looked up when its turn comes, since the game is loaded after the replay.
    char *action;
    TextPosition position; // Of `action`.
    NetEvent *net;         // Unless it is NULL, this is the event instead.
} ReplayEvent;

typedef struct {
    int64_t frame;
    uint64_t checksum; // Of the state after it.
} ReplayCheck;

typedef struct {
    char *path; // Within the save folder, and tidy.
    Text contents;
} SavedFile;

typedef ARRAY(SavedFile) SavedFiles;

void saved_files_free(SavedFiles *files);

typedef enum {
    REPLAY_UNFINISHED, // Still being recorded, or the process died.
    REPLAY_ENDED,
    REPLAY_QUIT, // The game quit in the last frame.
} ReplayEnding;

// Zeroed, it is empty. It owns its strings, which are NULL if not given.
typedef struct {
    char *path;
    ARRAY(ReplayEvent) events; // By frame, then in the file's order.
    bool has_seed;
    bool seed_advances; // Each restart takes the next number.
    int64_t seed;
    char *scene;
    bool has_clock;
    int64_t start_time, utc_offset; // Seconds since 1970, and east of Greenwich.
    NetListenings listenings;       // The results of Net.Host, in order.

    bool is_recording; // The rest is for those.
    char *engine, *physics;
    bool trusted;
    Fingerprint game_files;
    SavedFiles saved_files;
    int64_t checksum_method;
    ARRAY(ReplayCheck) checks; // By frame.
    ReplayEnding ending;
    int64_t frame_count; // Those that were begun.
} Replay;

// Takes over `text`. Call replay_free whether or not these succeed.
bool replay_parse(Replay *replay, const char *path, Bytes text, const KeyNames *keys, Error *error);
bool replay_load(Replay *replay, const char *path, Error *error);
void replay_free(Replay *replay);

// Pushes the events of `frame`. An action that the game lacks gets a warning.
void replay_feed(const Replay *replay, int64_t frame, Input *input);
// The reverse: adds the events that wait for the next update, which is a later frame than any yet.
void replay_add_waiting(Replay *replay, int64_t frame, const Input *input);

// The same two for the network's events.
void replay_feed_net(const Replay *replay, int64_t frame, Net *net);
void replay_add_net(Replay *replay, int64_t frame, const NetEvents *waiting);

// NULL if the frame has none.
const ReplayCheck *replay_check_of(const Replay *replay, int64_t frame);

// How much of a replay has been written. Zeroed, nothing has.
typedef struct {
    bool header, ending;
    size_t events, checks, listenings;
} ReplayWritten;

// Appends the lines for what is not yet written, so a replay can be saved as it grows.
void replay_write(const Replay *replay, ReplayWritten *written, const KeyNames *keys, Text *out);
