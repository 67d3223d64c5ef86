// Connections over UDP, by ENet. This is the only code that opens a socket.
//
// Nothing here waits, except where it says so. A peer that breaks a limit is dropped, and shows as
// one NET_DISCONNECT. Traffic is neither encrypted nor authenticated.
#pragma once

#include "net/endpoint.h"
#include "net/event.h"
#include "platform/system.h"

enum {
    NET_LARGEST_MESSAGE = 1 << 20,  // Bytes.
    NET_LARGEST_BACKLOG = 16 << 20, // Bytes sent to one peer, and not yet received.
    // From one peer. It may save up two seconds' worth, and any time for which we were not polling.
    NET_MESSAGES_PER_SECOND = 5000,
    NET_BYTES_PER_SECOND = 4 << 20,
    NET_MOST_PEERS = 1000,
    NET_LONGEST_TIMEOUT = 3600, // Seconds.
};

// Both ends must name the same. Each is two letters, a letter for its use, and its version.
typedef enum {
    PROTOCOL_VALUES = 0x54525601,
    PROTOCOL_LOCKSTEP = 0x54524c01,
} Protocol;

typedef struct Transport Transport;

// Opens no socket yet.
Transport *transport_create(Protocol protocol);
// Closes every connection, and waits up to `patience` for what was sent to arrive. Accepts NULL.
void transport_destroy(Transport *transport, Nanoseconds patience);

// Returns the port, or 0. It is not listening already. A peer that is silent for `timeout` is
// dropped.
int transport_listen(Transport *transport, const Endpoint *endpoint, int most_peers,
                     Nanoseconds timeout, Error *error);
// Those who are connected stay, and the socket closes after the last of them.
void transport_stop_listening(Transport *transport);

// A NET_CONNECT or a NET_DISCONNECT follows. Ids count up by one, for each call of this and each
// NET_CONNECT of a peer that came to us.
PeerId transport_connect(Transport *transport, const Endpoint *endpoint, Nanoseconds timeout);

// Reliable messages arrive in order, and wait for a connection that is being made. Others may be
// lost, but never overtake one another. An unknown peer is ignored.
void transport_send(Transport *transport, PeerId peer, const char *bytes, size_t size,
                    bool reliable);

// No more events of this peer follow either. The first lets reliable messages arrive beforehand.
void transport_close(Transport *transport, PeerId peer);
void transport_drop(Transport *transport, PeerId peer, NetReason reason);

// Sends, receives, and appends what has happened. The work of one call is bounded.
void transport_poll(Transport *transport, NetEvents *events);
// Sends now what would wait for the next poll.
void transport_flush(Transport *transport);
// Sleeps until something arrives, or for `longest`.
void transport_wait(Transport *transport, Nanoseconds longest);
