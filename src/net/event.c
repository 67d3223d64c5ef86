#include "net/event.h"

static const struct {
    const char *name, *words;
} REASONS[NET_REASON_COUNT] = {
    [NET_LEFT] = {"left", "the other side closed the connection"},
    [NET_CLOSED] = {"closed", "the connection was closed"},
    [NET_TIMEOUT] = {"timeout", "it was silent for too long"},
    [NET_UNREACHABLE] = {"unreachable", "nothing answered"},
    [NET_UNKNOWN_HOST] = {"unknown_host", "no IPv4 address was found for that name"},
    [NET_FULL] = {"full", "it has no room for another player"},
    [NET_INCOMPATIBLE] = {"incompatible", "it speaks another protocol, or another version of it"},
    [NET_MALFORMED] = {"malformed", "a message was malformed"},
    [NET_OVERSIZED] = {"oversized", "a message was too large"},
    [NET_FLOODING] = {"flooding", "messages came too fast"},
    [NET_BACKLOG] = {"backlog", "it could not keep up with what it was sent"},
    [NET_UNAVAILABLE] = {"unavailable", "the network cannot be used in this run"},
};

static const char *const EVENT_NAMES[NET_EVENT_KIND_COUNT] = {
    [NET_CONNECT] = "net_connect",
    [NET_MESSAGE] = "net_message",
    [NET_DISCONNECT] = "net_disconnect",
    [NET_ROUND_TRIP] = "net_round_trip",
    [NET_LOCKSTEP_WAITING] = "lockstep_waiting",
    [NET_LOCKSTEP_END] = "lockstep_end",
};

const char *net_reason_name(NetReason reason)
{
    return REASONS[reason].name;
}

const char *net_reason_words(NetReason reason)
{
    return REASONS[reason].words;
}

const char *net_event_name(NetEventKind kind)
{
    return EVENT_NAMES[kind];
}

NetEvent net_event_copy(const NetEvent *event)
{
    NetEvent copy = *event;
    copy.text = (Text){0};
    if (event->text.count > 0) text_append(&copy.text, event->text.items, event->text.count);
    return copy;
}

void net_events_clear(NetEvents *events)
{
    for (size_t i = 0; i < events->count; i++)
        ARRAY_FREE(events->items[i].text);
    events->count = 0;
}

void net_listenings_add(NetListenings *listenings, int64_t port, const char *failure)
{
    ARRAY_PUSH(*listenings, (NetListening){port, failure ? mem_copy_string(failure) : NULL});
}

void net_listenings_free(NetListenings *listenings)
{
    for (size_t i = 0; i < listenings->count; i++)
        free(listenings->items[i].failure);
    ARRAY_FREE(*listenings);
}
