// One play of a game from its start, through any restarts: live or from a replay, recorded or not.
//
// To play again what is being recorded, start another with the recorder's `replay` as its source.
#pragma once

#include "replay/checksum.h"
#include "replay/recorder.h"

// What these point to must outlive the playthrough.
typedef struct {
    // A seed or scene given here wins over the source's. With a source or `record`, the engine is
    // deterministic whatever this says, and its clock is filled in. With a source it opens no
    // socket.
    EngineOptions engine;
    const Replay *source; // NULL for live input. A recording brings its own save folder.
    // One machine's copy of a lockstep game: the source is given each frame's input just in time,
    // every frame gets a checksum, and scripts find the network off.
    bool shared;
    bool record;
    const char *record_path; // NULL to record in memory only.

    // Optional. Tells the input of a restarted game about the devices.
    void (*greet)(void *context, Input *input);
    void *context;
} PlaythroughOptions;

enum { NO_DRIFT = -1 };

typedef struct {
    Engine *engine;      // A restart replaces it.
    int64_t frames;      // Finished, counting on through restarts.
    uint64_t checksum;   // Of the last of those, if it was recorded, shared or compared.
    int64_t drift_frame; // The first that differed from the source, or NO_DRIFT.
    Recorder recorder;

    PlaythroughOptions options;
    Host *host;
    Checksummer checksummer;
    bool seed_advances;
    char *private_saves; // A temporary folder, or NULL.
    NetJournal *journal; // With a source or `record`.
} Playthrough;

// Call playthrough_finish whether or not this succeeds. Success does not mean that the engine has
// not stopped; see engine_start.
bool playthrough_start(Playthrough *play, Host *host, const PlaythroughOptions *options,
                       Error *error);

// As engine_update. Live input is what has been pushed to the engine since the last call. The first
// drift is reported, and stops a strict engine.
bool playthrough_update(Playthrough *play);

// Whether the source is a recording, and every frame of it has been played.
bool playthrough_is_past_end(const Playthrough *play);

// Returns false if the recording could not be written, which has been reported. Accepts a zeroed
// playthrough.
bool playthrough_finish(Playthrough *play);
