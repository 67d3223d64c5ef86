// Builds a recording as a game is played: in memory, and also in a file if it is given one.
#pragma once

#include "engine/engine.h"
#include "input/replay.h"

// Zeroed, it is closed.
typedef struct {
    Replay replay; // Can be played at any time, and then goes as far as the game has.
    const char *path;
    FILE *file;
    KeyNames *keys;
    ReplayWritten written;
    Text lines;
    bool failed;
} Recorder;

// Notes what a deterministic engine that is about to start with these options depends on. `path`
// may be NULL, and otherwise outlives the recorder. Call recorder_close either way.
bool recorder_open(Recorder *recorder, const EngineOptions *options, bool seed_advances,
                   const char *path, Error *error);

// Before a frame: takes the input and the network's events that wait for it. The file is then up to
// date, so it holds the frame in which the process dies.
void recorder_begin_frame(Recorder *recorder, const Game *game);
// After a frame that was finished.
void recorder_end_frame(Recorder *recorder, uint64_t checksum);

// Takes over the answers that the game has had from Net.Host since the last call.
void recorder_take_listenings(Recorder *recorder, NetListenings *given);

// `quit` says that the game quit in the last frame. Returns whether the file is whole; if not, the
// error has been reported.
bool recorder_close(Recorder *recorder, bool quit);

// Warns if a recording was made with another game, engine, Box2D or trust than these.
void recording_warn_of_changes(const Replay *recording, const EngineOptions *options);
