// What the parts of a Lockstep share. lobby.c gathers the players, and frames.c plays.
#pragma once

#include "controls.h"
#include "ledger.h"
#include "lockstep/lockstep.h"

// Another machine that we are connected to: any guest of the host's, or a guest's host.
typedef struct {
    PeerId peer; // 0 once it is gone.
    int player;  // NOT_PLAYING until it has been let in.
    int pad;     // The one that it asked for, or LOCKSTEP_ANY.
    char address[16];
    int64_t round_trip; // Milliseconds.
    Nanoseconds met_at, sent_at;
    bool has_news;
} Neighbour;

enum { NOT_PLAYING = -1 };

struct Lockstep {
    LockstepPlan plan;
    EngineOptions local;
    LockstepStatus status;
    Transport *transport;
    ARRAY(Neighbour) neighbours;
    Identity identity;
    Controls controls;

    SavedFiles saved;  // A guest's, as they arrive.
    size_t saved_size; // Bytes.
    char *private_saves;
    Terms terms;
    Replay source; // The terms again, and the input of the one frame that is about to run.

    Ledger *ledger; // NULL until agreed.
    bool out[MOST_PLAYERS];
    bool host_is_gone;
    NetReason host_reason;
    Nanoseconds waiting_since; // For the next frame's turns, or 0.
    bool waiting_told;
    Nanoseconds notice_ends; // 0 for one that stays.
};

void session_send(Lockstep *lockstep, const Neighbour *to, const Message *message, bool reliable);
// Breaks off with a neighbour, and goes on as if it had left for that reason.
void session_drop(Lockstep *lockstep, Neighbour *neighbour, NetReason reason);

// For the player's screen and the terminal. It shows for a few seconds, unless it `stays`.
PRINTF_LIKE(3) void session_tell(Lockstep *lockstep, bool stays, const char *format, ...);
// Only the first call has any effect.
PRINTF_LIKE(3) void session_end(Lockstep *lockstep, LockstepState state, const char *format, ...);

bool lobby_open(Lockstep *lockstep, Error *error);
void lobby_meet(Lockstep *lockstep, Neighbour *neighbour);
// Returns false for a message that is out of place.
bool lobby_hear(Lockstep *lockstep, Neighbour *from, Message *message);
void lobby_lose(Lockstep *lockstep, Neighbour *neighbour, NetReason reason);
// Starts the game once everyone is there.
void lobby_review(Lockstep *lockstep);

void frames_start(Lockstep *lockstep);
bool frames_hear(Lockstep *lockstep, Neighbour *from, const Message *message);
void frames_lose(Lockstep *lockstep, Neighbour *neighbour, NetReason reason);
// Sends what is due, and returns how soon more may be.
Nanoseconds frames_send(Lockstep *lockstep);
// Sends a neighbour all the turns that it may lack, reliably.
void frames_send_rest(Lockstep *lockstep, const Neighbour *to);
