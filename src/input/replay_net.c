// The lines of a replay file that hold what came from the network, read and written.
#include <inttypes.h>
#include <string.h>

#include "replay_line.h"

#define LAST_PEER (INT64_C(1) << 53)

static bool read_peer(ReplayLine *line, NetEvent *event)
{
    return line_integer(line, "a peer's number, from 1 up", 1, LAST_PEER, &event->peer);
}

static bool read_milliseconds(ReplayLine *line, NetEvent *event)
{
    return line_integer(line, "the round trip in milliseconds", 0, UINT32_MAX,
                        &event->milliseconds);
}

static bool read_reason(ReplayLine *line, NetEvent *event)
{
    Suggestion suggestion = suggestion_for(line_take(line, BLANKS));
    for (event->reason = 0; event->reason < NET_REASON_COUNT; event->reason++) {
        if (string_equal_folded(line->word, net_reason_name(event->reason))) return true;
        suggestion_offer(&suggestion, net_reason_name(event->reason));
    }
    line_fail(line, "a reason such as left or timeout");
    return error_suggest(line->error, &suggestion);
}

static bool read_arguments(ReplayLine *line, NetEvent *event)
{
    switch (event->kind) {
    case NET_CONNECT:
        return read_peer(line, event) && read_milliseconds(line, event) &&
               line_string(line, "the peer's address", &event->text);
    case NET_MESSAGE: return read_peer(line, event) && line_string(line, "a value", &event->text);
    case NET_DISCONNECT: return read_peer(line, event) && read_reason(line, event);
    case NET_ROUND_TRIP: return read_peer(line, event) && read_milliseconds(line, event);
    case NET_LOCKSTEP_WAITING:
        return line_integer(line, "how many have joined", 1, PAD_COUNT, &event->joined) &&
               line_integer(line, "how many will play", 2, PAD_COUNT, &event->players) &&
               line_integer(line, "a port", 1, LAST_PORT, &event->port);
    default: return line_string(line, "a message", &event->text);
    }
}

// Takes over the event.
static void add(Replay *replay, int64_t frame, NetEvent event)
{
    NetEvent *kept = mem_alloc(sizeof *kept);
    *kept = event;
    replay_add_event(replay, (ReplayEvent){.frame = frame, .net = kept});
}

bool line_net_event(ReplayLine *line, NetEventKind kind, int64_t frame, Replay *replay)
{
    NetEvent event = {.kind = kind};
    bool ok = read_arguments(line, &event);
    if (ok)
        add(replay, frame, event);
    else
        ARRAY_FREE(event.text);
    return ok;
}

void line_write_net_event(const ReplayEvent *timed, Text *out)
{
    const NetEvent *event = timed->net;
    NetEventKind kind = event->kind;
    text_format(out, "%" PRId64 " %s", timed->frame, net_event_name(kind));
    if (event->peer) text_format(out, " %" PRId64, event->peer);
    if (kind == NET_CONNECT || kind == NET_ROUND_TRIP)
        text_format(out, " %" PRId64, event->milliseconds);
    if (kind == NET_DISCONNECT) text_format(out, " %s", net_reason_name(event->reason));
    if (kind == NET_LOCKSTEP_WAITING)
        text_format(out, " %" PRId64 " %" PRId64 " %" PRId64, event->joined, event->players,
                    event->port);
    if (kind == NET_CONNECT || kind == NET_MESSAGE || kind == NET_LOCKSTEP_END) {
        ARRAY_PUSH(*out, ' ');
        line_write_string(out, event->text.count ? event->text.items : "", event->text.count);
    }
    ARRAY_PUSH(*out, '\n');
}

bool line_net_host(ReplayLine *line, Replay *replay)
{
    int64_t port;
    if (!line_integer(line, "a port", 1, LAST_PORT, &port)) return false;
    net_listenings_add(&replay->listenings, port, NULL);
    return true;
}

bool line_net_host_failure(ReplayLine *line, Replay *replay)
{
    Text message = {0};
    bool ok = line_string(line, "a message", &message);
    if (ok) net_listenings_add(&replay->listenings, 0, text_string(&message));
    ARRAY_FREE(message);
    return ok;
}

void line_write_listening(const NetListening *listening, Text *out)
{
    if (listening->failure) {
        text_format(out, "net_host_failure ");
        line_write_string(out, listening->failure, strlen(listening->failure));
    } else {
        text_format(out, "net_host %" PRId64, listening->port);
    }
    ARRAY_PUSH(*out, '\n');
}

void replay_add_net(Replay *replay, int64_t frame, const NetEvents *waiting)
{
    for (size_t i = 0; i < waiting->count; i++)
        add(replay, frame, net_event_copy(&waiting->items[i]));
}
