// Whether a run is played alone or in lockstep, and the way from one to the other.
#pragma once

#include "app/options.h"
#include "input/devices.h"
#include "lockstep/lockstep.h"
#include "notice.h"

typedef struct {
    // Set these, and zero the rest.
    const Options *options;
    Host *host;
    Devices *devices;
    Playthrough *play;

    PlaythroughOptions alone;
    Lockstep *lockstep;    // From the wish to play together.
    bool together;         // `play` is the shared game.
    bool returns;          // To a game of its own afterwards, since a script asked for this one.
    int told_joined;       // The count that scripts last heard.
    Text ending;           // Why the shared game is over, for scripts to hear.
    Replay local_input;    // From --local-input.
    int64_t frames_fed;    // From that.
    int64_t frames_before; // In earlier playthroughs.
    Nanoseconds waited;    // For other players' input. The caller resets it.
    Notice notice;
    bool over, failed;
} Party;

// As playthrough_start. With --host or --join it first waits for the other players, and there is no
// engine if the party is over by then.
bool party_start(Party *party, const PlaythroughOptions *options, Error *error);
// As playthrough_finish, but also returns false if a lockstep game failed.
bool party_finish(Party *party);

// Where the devices' events go.
Input *party_input(Party *party);
// Whether playthrough_update may follow. It waits a little for late input, and can replace the
// playthrough.
bool party_begin_frame(Party *party);
// Sleeps, and looks after the connections meanwhile. May return early.
void party_sleep(Party *party, Nanoseconds duration);

// Whether other machines depend on this one keeping real time.
bool party_needs_pace(const Party *party);

// The first comes before the game's picture is drawn to the window, and the second after it.
void party_repaint(Party *party);
void party_show(Party *party);
