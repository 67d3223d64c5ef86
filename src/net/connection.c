#include "connection.h"

#include <fcntl.h>

#include "screening.h"

enum {
    COMMANDS_PER_SECOND = 10 * NET_MESSAGES_PER_SECOND, // With acknowledgements and resends.
    SECONDS_SAVED_UP = 2,
    LONGEST_STALL_SECONDS = 30, // That a peer's allowance makes up for.
    PACKET_OVERHEAD = 256,      // Bytes of backlog, so that tiny messages cannot pile up for ever.
    MOST_WAITING_BYTES = 8 * NET_LARGEST_MESSAGE,
};

#define STALL (100 * NANOSECONDS_PER_MILLISECOND)
#define LONGEST_GOODBYE (5 * NANOSECONDS_PER_SECOND)

void connection_blame(Connection *connection, NetReason fault)
{
    if (connection->at_fault) return;
    connection->at_fault = true;
    connection->fault = fault;
}

static Connection *sender_of(const ENetHost *socket, size_t slot)
{
    if (slot >= socket->peerCount) return NULL;
    const ENetPeer *peer = &socket->peers[slot];
    bool genuine = peer->address.host == socket->receivedAddress.host &&
                   peer->address.port == socket->receivedAddress.port;
    return genuine ? peer->data : NULL;
}

// Returns 1 to keep the datagram from ENet.
static int intercept(ENetHost *socket, ENetEvent *event)
{
    (void)event;
    Screening screening = screening_of(socket->receivedData, socket->receivedDataLength);
    Connection *sender = sender_of(socket, screening.slot);
    if (!sender) return screening.verdict != DATAGRAM_SOUND;
    sender->heard = true;
    sender->allowance.commands -= screening.commands;
    if (screening.verdict == DATAGRAM_MALFORMED) connection_blame(sender, NET_MALFORMED);
    if (screening.verdict == DATAGRAM_OVERSIZED) connection_blame(sender, NET_OVERSIZED);
    if (sender->allowance.commands < 0) connection_blame(sender, NET_FLOODING);
    return sender->at_fault;
}

ENetHost *socket_open(uint32_t address, int port, size_t slots)
{
    ENetAddress local = {.host = address, .port = (uint16_t)port};
    ENetHost *socket = enet_host_create(&local, slots, CHANNEL_COUNT, 0, 0);
    if (!socket) return NULL;
    socket->maximumPacketSize = NET_LARGEST_MESSAGE;
    socket->maximumWaitingData = MOST_WAITING_BYTES;
    socket->intercept = intercept;
    fcntl(socket->socket, F_SETFD, FD_CLOEXEC); // A browser that the game opens must not keep it.
    return socket;
}

Connection *connection_create(PeerId id, Nanoseconds timeout)
{
    Connection *connection = mem_alloc(sizeof *connection);
    *connection = (Connection){.id = id, .timeout = timeout, .deadline = clock_now() + timeout};
    connection->told_round_trip = -1;
    connection_refill(connection, SECONDS_SAVED_UP * NANOSECONDS_PER_SECOND);
    return connection;
}

void connection_destroy(Connection *connection)
{
    connection_abandon(connection, NET_LEFT);
    for (size_t i = 0; i < connection->held.count; i++)
        enet_packet_destroy(connection->held.items[i]);
    ARRAY_FREE(connection->held);
    if (connection->socket) enet_host_destroy(connection->socket);
    lookup_release(connection->lookup);
    free(connection);
}

void connection_attach(Connection *connection, ENetPeer *peer)
{
    connection->peer = peer;
    peer->data = connection;
    // ENet looks at its own timeout only when it resends, which it does ever more rarely.
    uint32_t never = 2 * NET_LONGEST_TIMEOUT * 1000;
    enet_peer_timeout(peer, 0, never, never);
}

static void hand_over(Connection *connection, ENetPacket *packet)
{
    bool reliable = packet->flags & ENET_PACKET_FLAG_RELIABLE;
    if (enet_peer_send(connection->peer, reliable ? CHANNEL_RELIABLE : CHANNEL_UNRELIABLE, packet))
        enet_packet_destroy(packet);
}

void connection_open(Connection *connection)
{
    connection->state = CONNECTION_OPEN;
    connection->heard = true;
    // Otherwise ENet throws unreliable messages away whenever the round trip wavers.
    enet_peer_throttle_configure(connection->peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    for (size_t i = 0; i < connection->held.count; i++)
        hand_over(connection, connection->held.items[i]);
    ARRAY_FREE(connection->held);
}

static void leave_backlog(ENetPacket *packet)
{
    Connection *connection = packet->userData;
    connection->backlog -= packet->dataLength + PACKET_OVERHEAD;
}

void connection_send(Connection *connection, const void *bytes, size_t size, bool reliable)
{
    bool open = connection->state == CONNECTION_OPEN;
    if (connection->state > CONNECTION_OPEN || connection->at_fault || (!open && !reliable)) return;
    uint32_t flags = reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT;
    bool fits = connection->backlog + size <= NET_LARGEST_BACKLOG;
    ENetPacket *packet = fits ? enet_packet_create(bytes, size, flags) : NULL;
    if (!packet) {
        connection_blame(connection, NET_BACKLOG);
        return;
    }
    packet->userData = connection;
    packet->freeCallback = leave_backlog;
    connection->backlog += size + PACKET_OVERHEAD;
    if (open)
        hand_over(connection, packet);
    else
        ARRAY_PUSH(connection->held, packet);
}

void connection_close(Connection *connection, NetReason reason)
{
    if (connection->state == CONNECTION_OPEN) {
        connection->state = CONNECTION_CLOSING;
        connection->deadline = clock_now() + LONGEST_GOODBYE;
        enet_peer_disconnect_later(connection->peer, reason);
    } else if (connection->state < CONNECTION_OPEN) {
        connection_abandon(connection, reason);
    }
}

void connection_abandon(Connection *connection, NetReason reason)
{
    if (connection->peer) {
        enet_peer_disconnect_now(connection->peer, reason);
        connection->peer->data = NULL;
    }
    connection->peer = NULL;
    connection->state = CONNECTION_GONE;
}

// What piled up while we were away is not the peer's fault, so that time counts in full.
static void refill(double *left, double per_second, Nanoseconds elapsed)
{
    double most = per_second * (elapsed > STALL ? LONGEST_STALL_SECONDS : SECONDS_SAVED_UP);
    double raised = *left + per_second * (double)elapsed / NANOSECONDS_PER_SECOND;
    *left = MAX(*left, MIN(raised, most));
}

void connection_refill(Connection *connection, Nanoseconds since_last_poll)
{
    refill(&connection->allowance.messages, NET_MESSAGES_PER_SECOND, since_last_poll);
    refill(&connection->allowance.bytes, NET_BYTES_PER_SECOND, since_last_poll);
    refill(&connection->allowance.commands, COMMANDS_PER_SECOND, since_last_poll);
}

bool connection_admit(Connection *connection, size_t size)
{
    connection->allowance.messages--;
    connection->allowance.bytes -= (double)size;
    if (connection->allowance.messages < 0 || connection->allowance.bytes < 0)
        connection_blame(connection, NET_FLOODING);
    return !connection->at_fault;
}
