// The network as one run of a game sees it.
//
// Like input, it changes only through events, which wait until the next update. So all that these
// functions answer follows from the events and the journal, and a replay needs no socket.
#pragma once

#include "net/transport.h"

enum { NET_MOST_CALLS = 64 }; // Connections that a game has made itself, at one time.

typedef enum {
    NET_OFF,      // Every attempt fails.
    NET_LIVE,     // The only mode that opens sockets.
    NET_REPLAYED, // Attempts lead to whatever is pushed.
} NetMode;

enum { LOCKSTEP_ANY = -1, LOCKSTEP_LONGEST_DELAY = 60 };

// How one machine wants to take part in a lockstep game.
typedef struct {
    bool hosts;
    Endpoint endpoint;
    int pad;        // Or LOCKSTEP_ANY.
    double timeout; // Seconds.

    // The host's.
    int players;
    int input_delay; // Frames, or LOCKSTEP_ANY to go by the round trip.
    bool keyboard_pad;
    char scene[256]; // Empty for the run's first scene.
} LockstepPlan;

#define LOCKSTEP_PLAN_DEFAULT                                                                      \
    ((LockstepPlan){.pad = LOCKSTEP_ANY, .timeout = 30, .players = 2, .input_delay = LOCKSTEP_ANY})

typedef struct {
    PeerId id;
    enum { PEER_CONNECTING, PEER_CONNECTED, PEER_CLOSED } state;
    bool called;        // We made the connection.
    int64_t round_trip; // Milliseconds.
} NetPeer;

// Zeroed, it is off.
typedef struct Net {
    NetMode mode;
    NetJournal *journal;  // May be NULL.
    Transport *transport; // NULL until a live run first uses the network.

    bool listening;
    ARRAY(NetPeer) peers; // By id.
    PeerId last_peer, last_before_listening;

    NetEvents waiting;
    NetEvents events; // This update's.
    size_t next_event;

    // A script's request, for whoever drives the engine to take up.
    enum { WISH_NONE, WISH_NEW, WISH_TAKEN } wish;
    LockstepPlan plan;
    bool ends_lockstep;
} Net;

Net *net_create(NetMode mode, NetJournal *journal);
// Waits a moment, if need be, for the last messages to arrive. Accepts NULL.
void net_destroy(Net *net);

// Returns the port, or 0. It is not listening already.
int net_listen(Net *net, const Endpoint *endpoint, int most_peers, double timeout, Error *error);
// Returns 0 if there are NET_MOST_CALLS already.
PeerId net_connect(Net *net, const Endpoint *endpoint, double timeout);

// NULL for one that is unknown or closed. Good until the peers change.
const NetPeer *net_peer(const Net *net, PeerId id);
void net_send(Net *net, PeerId id, const char *bytes, size_t size, bool reliable);
// Its NET_DISCONNECT comes in the next update, and nothing else of it.
void net_disconnect(Net *net, PeerId id);
// Disconnects everyone, stops listening, and withdraws the wish.
void net_close(Net *net);

// Between updates: adds what the sockets have to the waiting events. A wish that nobody has taken
// is refused.
void net_receive(Net *net);
// Takes over the event.
void net_push(Net *net, NetEvent event);
// After an update: sends what it left to be sent.
void net_flush(Net *net);

void net_begin_update(Net *net);
// Applies this update's next event, and returns it if scripts are to hear of it. NULL at the end.
const NetEvent *net_next_event(Net *net);
// Drops the sender of the message that was just returned, and turns that into a NET_DISCONNECT.
void net_refuse_message(Net *net);
