// One connection of a transport, from its lookup to its goodbye.
#pragma once

#include <enet/enet.h>

#include "lookup.h"
#include "net/transport.h"

enum { CHANNEL_RELIABLE, CHANNEL_UNRELIABLE, CHANNEL_COUNT };

typedef enum {
    CONNECTION_UNRESOLVED, // It has no address yet.
    CONNECTION_DIALLING,   // Until the other end has accepted it.
    CONNECTION_OPEN,
    CONNECTION_CLOSING, // From here on it makes no events.
    CONNECTION_GONE,
} ConnectionState;

// What a peer may still send. Each refills with time.
typedef struct {
    double messages, bytes, commands;
} Allowance;

typedef struct {
    PeerId id;
    ConnectionState state;
    ENetPeer *peer; // Its `data` is this. NULL while unresolved, and once gone.
    Nanoseconds timeout, deadline;
    Allowance allowance;
    size_t backlog; // Bytes that ENet holds for it.

    // Noted where ENet cannot be called, and acted on at the end of a poll.
    bool heard, at_fault;
    NetReason fault;

    int64_t told_round_trip; // Milliseconds.
    Nanoseconds told_at;

    // For one that we made, which has a socket to itself.
    Endpoint endpoint;
    Lookup *lookup;
    ENetHost *socket;
    ARRAY(ENetPacket *) held; // Until it is open.
} Connection;

// A socket for `slots` peers, which screens what it receives. On failure errno says why.
ENetHost *socket_open(uint32_t address, int port, size_t slots);

Connection *connection_create(PeerId id, Nanoseconds timeout);
void connection_destroy(Connection *connection);

void connection_attach(Connection *connection, ENetPeer *peer);
void connection_open(Connection *connection);
void connection_send(Connection *connection, const void *bytes, size_t size, bool reliable);

// Starts a goodbye that follows all reliable messages.
void connection_close(Connection *connection, NetReason reason);
// Says goodbye once, and forgets the peer.
void connection_abandon(Connection *connection, NetReason reason);

// The first fault is the one that counts.
void connection_blame(Connection *connection, NetReason fault);
void connection_refill(Connection *connection, Nanoseconds since_last_poll);
// Whether the peer was entitled to send this.
bool connection_admit(Connection *connection, size_t size);
