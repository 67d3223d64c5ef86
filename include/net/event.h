// What the network tells a game. All of it is plain data, so that a recording can hold it.
#pragma once

#include "base/error.h"

// From 1 up, and never used twice in a run.
typedef int64_t PeerId;

// Why a connection ended. The numbers go over the wire, so new ones go last.
typedef enum {
    NET_LEFT,   // The other side ended it.
    NET_CLOSED, // This side did.
    NET_TIMEOUT,
    NET_UNREACHABLE,
    NET_UNKNOWN_HOST,
    NET_FULL,
    NET_INCOMPATIBLE,
    NET_MALFORMED,
    NET_OVERSIZED,
    NET_FLOODING,
    NET_BACKLOG,
    NET_UNAVAILABLE,
    NET_REASON_COUNT,
} NetReason;

// As scripts and replays spell it.
const char *net_reason_name(NetReason reason);
// A clause for people, as in "nothing answered".
const char *net_reason_words(NetReason reason);

typedef enum {
    NET_CONNECT,    // `text` is the peer's address.
    NET_MESSAGE,    // `text` is what it sent.
    NET_DISCONNECT, // With a `reason`.
    NET_ROUND_TRIP, // With `milliseconds`.
    NET_LOCKSTEP_WAITING,
    NET_LOCKSTEP_END, // `text` says why.
    NET_EVENT_KIND_COUNT,
} NetEventKind;

// As scripts and replays spell it.
const char *net_event_name(NetEventKind kind);

typedef struct {
    NetEventKind kind;
    PeerId peer;
    NetReason reason;
    int64_t milliseconds;
    int64_t joined, players, port; // While lockstep waits.
    Text text;                     // Owned.
} NetEvent;

typedef ARRAY(NetEvent) NetEvents;

NetEvent net_event_copy(const NetEvent *event);
// Frees each event, but keeps the array's room.
void net_events_clear(NetEvents *events);

// What came of one attempt to listen.
typedef struct {
    int64_t port;
    char *failure; // Owned, or NULL.
} NetListening;

typedef ARRAY(NetListening) NetListenings;

void net_listenings_add(NetListenings *listenings, int64_t port, const char *failure);
void net_listenings_free(NetListenings *listenings);

// A script learns at once whether it can listen, so that cannot be an event. The answers pass
// through here in order, across restarts. Zeroed, it is empty.
typedef struct {
    const NetListenings *replayed; // NULL unless the run is a replay.
    size_t taken;                  // Of those.
    bool keeps;                    // Whether `given` is filled.
    NetListenings given;
} NetJournal;
