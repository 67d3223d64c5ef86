// The connections of a lockstep game, from opening to closing.
#include "session.h"

#include <stdio.h>

#include "identity.h"
#include "platform/temporary_folder.h"
#include "replay/saved_files.h"

#define PARTING_PATIENCE (5 * NANOSECONDS_PER_SECOND)
#define NOTICE_TIME (3 * NANOSECONDS_PER_SECOND)

Lockstep *lockstep_open(const LockstepPlan *plan, const EngineOptions *local, Error *error)
{
    if (!local->config->network) {
        error_set(error, "this game may not use the network; add \"network\": true to game.config");
        asset_locate(local->vfs, "game.config", error);
        return NULL;
    }
    Lockstep *lockstep = mem_alloc(sizeof *lockstep);
    lockstep->plan = *plan;
    lockstep->local = *local;
    lockstep->transport = transport_create(PROTOCOL_LOCKSTEP);
    identity_take(&lockstep->identity, local);
    if (controls_init(&lockstep->controls, local, plan->hosts, plan->keyboard_pad, error) &&
        lobby_open(lockstep, error))
        return lockstep;
    lockstep_close(lockstep);
    return NULL;
}

void lockstep_close(Lockstep *lockstep)
{
    if (!lockstep) return;
    for (size_t i = 0; lockstep->ledger && i < lockstep->neighbours.count; i++)
        frames_send_rest(lockstep, &lockstep->neighbours.items[i]);
    transport_destroy(lockstep->transport, lockstep->ledger ? PARTING_PATIENCE : 0);
    ARRAY_FREE(lockstep->neighbours);
    identity_free(&lockstep->identity);
    controls_free(&lockstep->controls);
    saved_files_free(&lockstep->saved);
    temporary_folder_destroy(lockstep->private_saves);
    free(lockstep->terms.scene);
    replay_free(&lockstep->source);
    free(lockstep->ledger);
    free(lockstep);
}

const LockstepStatus *lockstep_status(const Lockstep *lockstep)
{
    return &lockstep->status;
}

Input *lockstep_local_input(Lockstep *lockstep)
{
    return &lockstep->controls.devices;
}

static bool is_over(const Lockstep *lockstep)
{
    return lockstep->status.state > LOCKSTEP_AGREED;
}

// It may hold a peer's words, and goes to the screen.
static void set_notice(Lockstep *lockstep, const char *text, bool stays)
{
    Text printable = {0};
    text_append_printable(&printable, text, BREAKS_NONE);
    snprintf(lockstep->status.notice, sizeof lockstep->status.notice, "%s",
             text_string(&printable));
    ARRAY_FREE(printable);
    lockstep->notice_ends = stays ? 0 : clock_now() + NOTICE_TIME;
}

void session_tell(Lockstep *lockstep, bool stays, const char *format, ...)
{
    char text[sizeof lockstep->status.notice];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    report_note(NULL, "%s", text);
    if (!is_over(lockstep)) set_notice(lockstep, text, stays);
}

void session_end(Lockstep *lockstep, LockstepState state, const char *format, ...)
{
    if (is_over(lockstep)) return;
    Error reason;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&reason, format, arguments);
    va_end(arguments);
    (state == LOCKSTEP_FAILED ? report_error : report_note)(NULL, "%s", reason.message);
    set_notice(lockstep, reason.message, true);
    lockstep->status.state = state;
}

void session_send(Lockstep *lockstep, const Neighbour *to, const Message *message, bool reliable)
{
    Text bytes = {0};
    message_write(message, &bytes);
    transport_send(lockstep->transport, to->peer, bytes.items, bytes.count, reliable);
    ARRAY_FREE(bytes);
}

static void lose(Lockstep *lockstep, Neighbour *neighbour, NetReason reason)
{
    neighbour->peer = 0;
    (lockstep->ledger ? frames_lose : lobby_lose)(lockstep, neighbour, reason);
}

void session_drop(Lockstep *lockstep, Neighbour *neighbour, NetReason reason)
{
    transport_drop(lockstep->transport, neighbour->peer, reason);
    lose(lockstep, neighbour, reason);
}

static Neighbour *find(const Lockstep *lockstep, PeerId peer)
{
    for (size_t i = 0; i < lockstep->neighbours.count; i++)
        if (lockstep->neighbours.items[i].peer == peer) return &lockstep->neighbours.items[i];
    return NULL;
}

static void hear(Lockstep *lockstep, Neighbour *from, const Text *bytes)
{
    Message message;
    bool sound = message_read(&message, bytes->items, bytes->count) &&
                 (lockstep->ledger ? frames_hear(lockstep, from, &message)
                                   : lobby_hear(lockstep, from, &message));
    message_free(&message);
    if (!sound) session_drop(lockstep, from, NET_MALFORMED);
}

static void handle(Lockstep *lockstep, NetEvent *event)
{
    if (event->kind == NET_CONNECT && lockstep->plan.hosts)
        ARRAY_PUSH(lockstep->neighbours, (Neighbour){event->peer, .player = NOT_PLAYING});
    Neighbour *neighbour = find(lockstep, event->peer);
    if (!neighbour) return;
    if (event->kind == NET_CONNECT || event->kind == NET_ROUND_TRIP)
        neighbour->round_trip = event->milliseconds;
    if (event->kind == NET_MESSAGE) hear(lockstep, neighbour, &event->text);
    if (event->kind == NET_DISCONNECT) lose(lockstep, neighbour, event->reason);
    if (event->kind == NET_CONNECT) {
        snprintf(neighbour->address, sizeof neighbour->address, "%s", text_string(&event->text));
        neighbour->met_at = clock_now();
        lobby_meet(lockstep, neighbour);
    }
}

static void forget_the_gone(Lockstep *lockstep)
{
    size_t kept = 0;
    for (size_t i = 0; i < lockstep->neighbours.count; i++)
        if (lockstep->neighbours.items[i].peer)
            lockstep->neighbours.items[kept++] = lockstep->neighbours.items[i];
    lockstep->neighbours.count = kept;
}

void lockstep_serve(Lockstep *lockstep, Nanoseconds wait)
{
    Nanoseconds next_send = lockstep->ledger ? frames_send(lockstep) : wait;
    if (wait > 0) transport_wait(lockstep->transport, MIN(wait, next_send));

    NetEvents events = {0};
    transport_poll(lockstep->transport, &events);
    for (size_t i = 0; i < events.count && !is_over(lockstep); i++)
        handle(lockstep, &events.items[i]);
    net_events_clear(&events);
    ARRAY_FREE(events);
    if (lockstep->status.state == LOCKSTEP_GATHERING) lobby_review(lockstep);
    forget_the_gone(lockstep);

    if (lockstep->ledger) frames_send(lockstep);
    transport_flush(lockstep->transport);
    if (lockstep->notice_ends && clock_now() > lockstep->notice_ends)
        set_notice(lockstep, "", true);
}
