// The recent turns of every player, and the rules for which may be added. It knows no socket.
//
// Turns travel unreliably, and each message repeats those that the other side has not confirmed, so
// a lost one costs no round trip. The host passes each guest's turns on to the others.
#pragma once

#include "net/net.h"
#include "wire.h"

enum { HOST_PLAYER = 0, TURNS_KEPT = 256 };

// No player gets further than a delay and a frame ahead of another. From the oldest turn that a
// guest may lack to the newest that the host may have, there are three such gaps and a leaving.
_Static_assert(3 * (LOCKSTEP_LONGEST_DELAY + 1) + 1 < TURNS_KEPT, "the ring must hold them all");

typedef struct {
    int players, me, delay;
    struct Stream {
        Turn ring[TURNS_KEPT];
        int64_t count;
        bool ended; // Its last turn is a leaving.
    } streams[MOST_PLAYERS];
    int64_t confirmed[MOST_PLAYERS][MOST_PLAYERS]; // By a neighbour, of each stream.
} Ledger;

// The first `delay` turns of each player are empty. Release it with free().
Ledger *ledger_create(int players, int me, int delay);

// Adds one of our own, or the leaving of a guest whose stream has not ended.
void ledger_add(Ledger *ledger, int player, const Turn *turn);
// NULL if it has not come, or never will. `frame` is not long past.
const Turn *ledger_turn(const Ledger *ledger, int player, int64_t frame);

// Takes a MESSAGE_TURNS from a neighbour. Returns false if no honest one could have sent it.
bool ledger_receive(Ledger *ledger, int from, const Message *message);

// Fills a MESSAGE_TURNS for a neighbour with about `room` bytes, from the oldest unconfirmed turns.
void ledger_compose(const Ledger *ledger, int to, size_t room, Message *message);
// For a message that was sent reliably.
void ledger_confirm(Ledger *ledger, int to, const Message *message);
