// The caller names its protocol as ENet's connection data. The listener answers with the same four
// bytes as its first reliable message, or with a goodbye, whose data is always a NetReason.
#include <errno.h>
#include <poll.h>
#include <string.h>

#include "connection.h"

enum {
    SPARE_SLOTS = 16, // For handshakes under way, and for telling a latecomer that we are full.
    MOST_LOOKUPS = 8, // Threads at one time.
    MOST_DATAGRAMS = 4096, // Read from one socket in a poll.
    MOST_ERRORS = 256,     // The same for failures to send or read one.
};

#define ROUND_TRIP_INTERVAL (500 * NANOSECONDS_PER_MILLISECOND)
#define SHORT_PATIENCE (NANOSECONDS_PER_SECOND / 2)
#define GOODBYE_INTERVAL (10 * NANOSECONDS_PER_MILLISECOND)

struct Transport {
    Protocol protocol;
    ARRAY(Connection *) connections;
    PeerId last_id;
    Nanoseconds polled_at;

    ENetHost *listener;
    bool accepting;
    int most_peers;
    Nanoseconds timeout;
};

Transport *transport_create(Protocol protocol)
{
    enet_initialize();
    Transport *transport = mem_alloc(sizeof *transport);
    *transport = (Transport){.protocol = protocol, .polled_at = clock_now()};
    return transport;
}

static bool came_to_us(const Connection *connection)
{
    return connection->peer && !connection->socket;
}

static void close_listener(Transport *transport)
{
    for (size_t i = 0; i < transport->connections.count; i++)
        if (came_to_us(transport->connections.items[i]))
            connection_abandon(transport->connections.items[i], NET_LEFT);
    if (transport->listener) enet_host_destroy(transport->listener);
    transport->listener = NULL;
}

static int count_connections(const Transport *transport, bool (*counts)(const Connection *))
{
    int count = 0;
    for (size_t i = 0; i < transport->connections.count; i++)
        count += counts(transport->connections.items[i]);
    return count;
}

static bool is_closing(const Connection *connection)
{
    return connection->state == CONNECTION_CLOSING;
}

static bool is_guest(const Connection *connection)
{
    return came_to_us(connection) && connection->state == CONNECTION_OPEN;
}

static bool is_looking_up(const Connection *connection)
{
    return connection->lookup != NULL;
}

static bool is_delivering(const Connection *connection)
{
    return is_closing(connection) && connection->peer->state == ENET_PEER_STATE_DISCONNECT_LATER;
}

// The answer to a goodbye is sent only once, so it is not waited for as long as messages are. And
// an interrupted process has only a moment before it is killed.
static void await_goodbyes(Transport *transport, Nanoseconds patience)
{
    NetEvents none = {0};
    Nanoseconds end = clock_now() + patience;
    for (;;) {
        transport_poll(transport, &none);
        if (system_interrupted() || count_connections(transport, is_delivering) == 0)
            end = MIN(end, clock_now() + SHORT_PATIENCE);
        if (count_connections(transport, is_closing) == 0 || clock_now() >= end) return;
        transport_wait(transport, GOODBYE_INTERVAL);
    }
}

void transport_destroy(Transport *transport, Nanoseconds patience)
{
    if (!transport) return;
    transport->accepting = false;
    for (size_t i = 0; i < transport->connections.count; i++)
        connection_close(transport->connections.items[i], NET_LEFT);
    await_goodbyes(transport, patience);
    close_listener(transport);
    for (size_t i = 0; i < transport->connections.count; i++)
        connection_destroy(transport->connections.items[i]);
    ARRAY_FREE(transport->connections);
    free(transport);
    enet_deinitialize();
}

int transport_listen(Transport *transport, const Endpoint *endpoint, int most_peers,
                     Nanoseconds timeout, Error *error)
{
    transport_flush(transport);
    close_listener(transport); // One that is still saying its goodbyes may have the port.
    ENetAddress address = {0};
    if (enet_address_set_host_ip(&address, endpoint->address) == 0)
        transport->listener =
            socket_open(address.host, endpoint->port, (size_t)most_peers + SPARE_SLOTS);
    if (!transport->listener) {
        error_set(error, "cannot listen on %s:%d: %s", endpoint->address, endpoint->port,
                  strerror(errno));
        return 0;
    }
    transport->accepting = true;
    transport->most_peers = most_peers;
    transport->timeout = timeout;
    return transport->listener->address.port;
}

void transport_stop_listening(Transport *transport)
{
    transport->accepting = false;
}

PeerId transport_connect(Transport *transport, const Endpoint *endpoint, Nanoseconds timeout)
{
    Connection *connection = connection_create(++transport->last_id, timeout);
    connection->endpoint = *endpoint;
    ARRAY_PUSH(transport->connections, connection);
    return connection->id;
}

static Connection *find(const Transport *transport, PeerId id)
{
    for (size_t i = 0; i < transport->connections.count; i++)
        if (transport->connections.items[i]->id == id) return transport->connections.items[i];
    return NULL;
}

void transport_send(Transport *transport, PeerId peer, const char *bytes, size_t size,
                    bool reliable)
{
    Connection *connection = find(transport, peer);
    if (connection) connection_send(connection, bytes, size, reliable);
}

void transport_close(Transport *transport, PeerId peer)
{
    Connection *connection = find(transport, peer);
    if (connection) connection_close(connection, NET_LEFT);
}

void transport_drop(Transport *transport, PeerId peer, NetReason reason)
{
    Connection *connection = find(transport, peer);
    if (connection) connection_abandon(connection, reason);
}

static void end(Connection *connection, NetReason reason, NetEvents *events)
{
    if (connection->state <= CONNECTION_OPEN)
        ARRAY_PUSH(*events, (NetEvent){NET_DISCONNECT, connection->id, .reason = reason});
    connection_abandon(connection, reason);
}

static void tell_round_trip(Connection *connection, NetEvents *events)
{
    int64_t milliseconds = connection->peer->roundTripTime;
    if (milliseconds == connection->told_round_trip) return;
    connection->told_round_trip = milliseconds;
    connection->told_at = clock_now();
    ARRAY_PUSH(*events, (NetEvent){NET_ROUND_TRIP, connection->id, .milliseconds = milliseconds});
}

static void announce(Connection *connection, NetEvents *events)
{
    char address[INET_ADDRSTRLEN] = "";
    enet_address_get_host_ip(&connection->peer->address, address, sizeof address);
    NetEvent event = {NET_CONNECT, connection->id, .milliseconds = connection->peer->roundTripTime};
    text_format(&event.text, "%s", address);
    connection->told_round_trip = event.milliseconds;
    connection->told_at = clock_now();
    ARRAY_PUSH(*events, event);
    connection_open(connection);
}

static void answer(Transport *transport, const ENetEvent *call, NetEvents *events)
{
    ENetPeer *peer = call->peer;
    if (call->data != (uint32_t)transport->protocol || peer->channelCount != CHANNEL_COUNT) {
        enet_peer_disconnect(peer, NET_INCOMPATIBLE);
    } else if (peer->host != transport->listener || !transport->accepting ||
               count_connections(transport, is_guest) >= transport->most_peers) {
        enet_peer_disconnect(peer, NET_FULL);
    } else {
        Connection *connection = connection_create(++transport->last_id, transport->timeout);
        ARRAY_PUSH(transport->connections, connection);
        connection_attach(connection, peer);
        uint32_t greeting = htonl(transport->protocol);
        connection_send(connection, &greeting, sizeof greeting, true);
        announce(connection, events);
    }
}

static void receive(const Transport *transport, Connection *connection, const ENetEvent *arrival,
                    NetEvents *events)
{
    const ENetPacket *packet = arrival->packet;
    if (connection->state == CONNECTION_OPEN && connection_admit(connection, packet->dataLength)) {
        NetEvent event = {.kind = NET_MESSAGE, .peer = connection->id};
        if (packet->dataLength) text_append(&event.text, (char *)packet->data, packet->dataLength);
        ARRAY_PUSH(*events, event);
    } else if (connection->state == CONNECTION_DIALLING && arrival->channelID == CHANNEL_RELIABLE) {
        uint32_t greeting = htonl(transport->protocol);
        if (packet->dataLength != sizeof greeting ||
            memcmp(packet->data, &greeting, sizeof greeting) != 0)
            connection_blame(connection, NET_INCOMPATIBLE);
        if (!connection->at_fault) announce(connection, events);
    }
}

static void handle(Transport *transport, const ENetEvent *event, NetEvents *events)
{
    Connection *connection = event->peer->data;
    if (event->type == ENET_EVENT_TYPE_CONNECT && !connection) answer(transport, event, events);
    if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        if (connection) receive(transport, connection, event, events);
        enet_packet_destroy(event->packet);
    }
    if (event->type == ENET_EVENT_TYPE_DISCONNECT && connection) {
        bool known = event->data < NET_REASON_COUNT && event->data != NET_CLOSED;
        NetReason given = known ? (NetReason)event->data : NET_LEFT;
        end(connection, connection->at_fault ? connection->fault : given, events);
    }
}

static void serve(Transport *transport, ENetHost *socket, NetEvents *events)
{
    ENetEvent event;
    socket->totalReceivedPackets = 0;
    for (int errors = 0; errors < MOST_ERRORS && socket->totalReceivedPackets < MOST_DATAGRAMS;) {
        uint32_t before = socket->totalReceivedPackets;
        int result = enet_host_service(socket, &event, 0);
        if (result > 0) handle(transport, &event, events);
        if (result == 0 && socket->totalReceivedPackets == before) return;
        errors += result < 0;
    }
    while (enet_host_check_events(socket, &event) > 0)
        handle(transport, &event, events);
}

// A connection to this machine can be reached from no other.
static void dial(const Transport *transport, Connection *connection, uint32_t address)
{
    bool is_loopback = ntohl(address) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
    connection->socket = socket_open(htonl(is_loopback ? INADDR_LOOPBACK : INADDR_ANY), 0, 1);
    ENetAddress remote = {.host = address, .port = (uint16_t)connection->endpoint.port};
    ENetPeer *peer = connection->socket ? enet_host_connect(connection->socket, &remote,
                                                            CHANNEL_COUNT, transport->protocol)
                                        : NULL;
    if (!peer) {
        connection_blame(connection, NET_UNAVAILABLE);
        return;
    }
    connection_attach(connection, peer);
    connection->state = CONNECTION_DIALLING;
}

// A lookup that is no longer wanted still holds its thread, so it is followed to its end.
static void resolve(const Transport *transport, Connection *connection)
{
    bool wanted = connection->state == CONNECTION_UNRESOLVED && !connection->at_fault;
    struct in_addr address;
    if (connection->lookup) {
        LookupState state = lookup_state(connection->lookup, &address.s_addr);
        if (state == LOOKUP_PENDING) return;
        lookup_release(connection->lookup);
        connection->lookup = NULL;
        if (wanted && state == LOOKUP_FOUND) dial(transport, connection, address.s_addr);
        if (wanted && state == LOOKUP_FAILED) connection_blame(connection, NET_UNKNOWN_HOST);
    } else if (wanted && inet_pton(AF_INET, connection->endpoint.address, &address) == 1) {
        dial(transport, connection, address.s_addr);
    } else if (wanted && count_connections(transport, is_looking_up) < MOST_LOOKUPS) {
        connection->lookup = lookup_start(connection->endpoint.address);
    }
}

static void review(Connection *connection, Nanoseconds now, NetEvents *events)
{
    static const NetReason LATE[] = {NET_UNKNOWN_HOST, NET_UNREACHABLE, NET_TIMEOUT, NET_LEFT};
    if (connection->state == CONNECTION_GONE) return;
    bool open = connection->state == CONNECTION_OPEN;
    if (open && connection->heard) connection->deadline = now + connection->timeout;
    connection->heard = false;
    if (connection->at_fault)
        end(connection, connection->fault, events);
    else if (now > connection->deadline)
        end(connection, LATE[connection->state], events);
    else if (open && now - connection->told_at > ROUND_TRIP_INTERVAL)
        tell_round_trip(connection, events);
}

static void sweep(Transport *transport)
{
    size_t kept = 0;
    for (size_t i = 0; i < transport->connections.count; i++) {
        Connection *connection = transport->connections.items[i];
        if (connection->state == CONNECTION_GONE && !connection->lookup)
            connection_destroy(connection);
        else
            transport->connections.items[kept++] = connection;
    }
    transport->connections.count = kept;
    if (!transport->accepting && count_connections(transport, came_to_us) == 0)
        close_listener(transport);
}

void transport_poll(Transport *transport, NetEvents *events)
{
    Nanoseconds now = clock_now();
    for (size_t i = 0; i < transport->connections.count; i++) {
        Connection *connection = transport->connections.items[i];
        connection_refill(connection, now - transport->polled_at);
        resolve(transport, connection);
        if (connection->socket) serve(transport, connection->socket, events);
    }
    transport->polled_at = now;
    if (transport->listener) serve(transport, transport->listener, events);
    for (size_t i = 0; i < transport->connections.count; i++)
        review(transport->connections.items[i], now, events);
    sweep(transport);
}

void transport_flush(Transport *transport)
{
    if (transport->listener) enet_host_flush(transport->listener);
    for (size_t i = 0; i < transport->connections.count; i++)
        if (transport->connections.items[i]->socket)
            enet_host_flush(transport->connections.items[i]->socket);
}

void transport_wait(Transport *transport, Nanoseconds longest)
{
    ARRAY(struct pollfd) sockets = {0};
    if (transport->listener)
        ARRAY_PUSH(sockets, (struct pollfd){transport->listener->socket, POLLIN, 0});
    for (size_t i = 0; i < transport->connections.count; i++) {
        const ENetHost *socket = transport->connections.items[i]->socket;
        if (socket) ARRAY_PUSH(sockets, (struct pollfd){socket->socket, POLLIN, 0});
    }
    if (longest < NANOSECONDS_PER_MILLISECOND)
        clock_sleep(longest);
    else
        poll(sockets.items, sockets.count, (int)(longest / NANOSECONDS_PER_MILLISECOND));
    ARRAY_FREE(sockets);
}
