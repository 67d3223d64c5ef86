#include "net/net.h"

#include <string.h>

// For a replay that has no answer to "any port".
enum { PRETENDED_PORT = 49152 };

#define PARTING_PATIENCE NANOSECONDS_PER_SECOND

Net *net_create(NetMode mode, NetJournal *journal)
{
    Net *net = mem_alloc(sizeof *net);
    *net = (Net){.mode = mode, .journal = journal};
    return net;
}

void net_destroy(Net *net)
{
    if (!net) return;
    transport_destroy(net->transport, PARTING_PATIENCE);
    net_events_clear(&net->waiting);
    net_events_clear(&net->events);
    ARRAY_FREE(net->waiting);
    ARRAY_FREE(net->events);
    ARRAY_FREE(net->peers);
    free(net);
}

static Transport *live_transport(Net *net)
{
    if (!net->transport) net->transport = transport_create(PROTOCOL_VALUES);
    return net->transport;
}

static int recall_listening(NetJournal *journal, int port, Error *error)
{
    if (!journal || !journal->replayed || journal->taken >= journal->replayed->count)
        return port ? port : PRETENDED_PORT;
    const NetListening *answer = &journal->replayed->items[journal->taken++];
    if (answer->failure) error_set(error, "%s", answer->failure);
    return answer->failure ? 0 : (int)answer->port;
}

int net_listen(Net *net, const Endpoint *endpoint, int most_peers, double timeout, Error *error)
{
    int port = 0;
    if (net->mode == NET_LIVE)
        port = transport_listen(live_transport(net), endpoint, most_peers,
                                time_from_seconds(timeout), error);
    else if (net->mode == NET_REPLAYED)
        port = recall_listening(net->journal, endpoint->port, error);
    else
        error_set(error, "%s", net_reason_words(NET_UNAVAILABLE));
    if (net->journal && net->journal->keeps)
        net_listenings_add(&net->journal->given, port, port ? NULL : error->message);
    net->listening = port != 0;
    net->last_before_listening = net->last_peer;
    return port;
}

static int compare_peers(const void *left, const void *right)
{
    const NetPeer *a = left, *b = right;
    return COMPARE(a->id, b->id);
}

// Closed ones too.
static NetPeer *find(const Net *net, PeerId id)
{
    if (net->peers.count == 0) return NULL;
    return bsearch(&(NetPeer){.id = id}, net->peers.items, net->peers.count, sizeof(NetPeer),
                   compare_peers);
}

PeerId net_connect(Net *net, const Endpoint *endpoint, double timeout)
{
    int calls = 0;
    for (size_t i = 0; i < net->peers.count; i++)
        calls += net->peers.items[i].called;
    if (calls == NET_MOST_CALLS) return 0;
    // The transport counts as we do, so both have the same id for it.
    if (net->mode == NET_LIVE)
        transport_connect(live_transport(net), endpoint, time_from_seconds(timeout));
    ARRAY_PUSH(net->peers, (NetPeer){.id = ++net->last_peer, .called = true});
    return net->last_peer;
}

const NetPeer *net_peer(const Net *net, PeerId id)
{
    const NetPeer *peer = find(net, id);
    return peer && peer->state != PEER_CLOSED ? peer : NULL;
}

void net_send(Net *net, PeerId id, const char *bytes, size_t size, bool reliable)
{
    if (net->transport) transport_send(net->transport, id, bytes, size, reliable);
}

void net_disconnect(Net *net, PeerId id)
{
    NetPeer *peer = find(net, id);
    if (!peer) return;
    peer->state = PEER_CLOSED;
    if (net->transport) transport_close(net->transport, id);
}

void net_close(Net *net)
{
    for (size_t i = 0; i < net->peers.count; i++)
        net_disconnect(net, net->peers.items[i].id);
    if (net->transport) transport_stop_listening(net->transport);
    net->listening = false;
    net->wish = WISH_NONE;
}

void net_push(Net *net, NetEvent event)
{
    if (event.kind == NET_CONNECT) net->last_peer = MAX(net->last_peer, event.peer);
    ARRAY_PUSH(net->waiting, event);
}

void net_receive(Net *net)
{
    NetEvents arrived = {0};
    if (net->transport) transport_poll(net->transport, &arrived);
    for (size_t i = 0; i < arrived.count; i++)
        net_push(net, arrived.items[i]);
    ARRAY_FREE(arrived);

    for (size_t i = 0; net->mode == NET_OFF && i < net->peers.count; i++)
        net_push(net,
                 (NetEvent){NET_DISCONNECT, net->peers.items[i].id, .reason = NET_UNAVAILABLE});
    if (net->wish == WISH_NEW && net->mode != NET_REPLAYED) {
        NetEvent refusal = {.kind = NET_LOCKSTEP_END};
        text_format(&refusal.text, "%s", net_reason_words(NET_UNAVAILABLE));
        net_push(net, refusal);
        net->wish = WISH_NONE;
    }
}

void net_flush(Net *net)
{
    if (net->transport) transport_flush(net->transport);
}

// The ends of closed connections follow from what scripts did, so they never wait or get recorded.
void net_begin_update(Net *net)
{
    net_events_clear(&net->events);
    NetEvents spare = net->events;
    net->events = net->waiting;
    net->waiting = spare;
    net->next_event = 0;
    for (size_t i = 0; i < net->peers.count; i++)
        if (net->peers.items[i].state == PEER_CLOSED)
            ARRAY_PUSH(net->events,
                       (NetEvent){NET_DISCONNECT, net->peers.items[i].id, .reason = NET_CLOSED});
}

static void forget(Net *net, NetPeer *peer)
{
    NetPeer *end = net->peers.items + --net->peers.count;
    memmove(peer, peer + 1, (size_t)(end - peer) * sizeof *peer);
}

// A script may have stopped listening since this peer arrived.
static bool admit(Net *net, const NetEvent *event)
{
    if (!net->listening || event->peer <= net->last_before_listening) {
        if (net->transport) transport_close(net->transport, event->peer);
        return false;
    }
    ARRAY_PUSH(net->peers, (NetPeer){event->peer, PEER_CONNECTED, false, event->milliseconds});
    ARRAY_SORT(net->peers, compare_peers);
    return true;
}

// Returns whether scripts are to hear of it.
static bool apply(Net *net, const NetEvent *event)
{
    if (event->kind == NET_LOCKSTEP_WAITING || event->kind == NET_LOCKSTEP_END) return true;
    NetPeer *peer = find(net, event->peer);
    if (!peer) return event->kind == NET_CONNECT && admit(net, event);
    switch (event->kind) {
    case NET_CONNECT:
        if (peer->state != PEER_CONNECTING) return false;
        peer->state = PEER_CONNECTED;
        peer->round_trip = event->milliseconds;
        return true;
    case NET_DISCONNECT:
        if (peer->state == PEER_CLOSED && event->reason != NET_CLOSED) return false;
        forget(net, peer);
        return true;
    case NET_ROUND_TRIP: peer->round_trip = event->milliseconds; return false;
    default: return peer->state == PEER_CONNECTED;
    }
}

const NetEvent *net_next_event(Net *net)
{
    while (net->next_event < net->events.count) {
        const NetEvent *event = &net->events.items[net->next_event++];
        if (apply(net, event)) return event;
    }
    return NULL;
}

void net_refuse_message(Net *net)
{
    NetEvent *event = &net->events.items[net->next_event - 1];
    event->kind = NET_DISCONNECT;
    event->reason = NET_MALFORMED;
    if (net->transport) transport_drop(net->transport, event->peer, NET_MALFORMED);
    NetPeer *peer = find(net, event->peer);
    if (peer) forget(net, peer);
}
