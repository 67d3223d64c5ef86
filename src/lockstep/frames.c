// Playing: each frame waits for a turn of every player.
//
// Whatever changes the game is read from the turns, so every machine sees it in the same frame: a
// player's leaving, and a checksum that differs from the host's.
#include <inttypes.h>

#include "session.h"

enum { MESSAGE_ROOM = 1000 }; // Bytes, which keeps a message to one datagram as a rule.

#define SHORTEST_SEND_GAP NANOSECONDS_PER_MILLISECOND
#define RESEND_GAP (20 * NANOSECONDS_PER_MILLISECOND)
#define STALL (2 * NANOSECONDS_PER_SECOND) // A shorter wait is not worth a word.

static void add_event(Lockstep *lockstep, int64_t frame, int player, InputEvent event)
{
    event.pad = input_event_has_pad(event.kind) ? lockstep->terms.pads[player] : 0;
    ARRAY_PUSH(lockstep->source.events, (ReplayEvent){.frame = frame, .event = event});
}

void frames_start(Lockstep *lockstep)
{
    const Terms *terms = &lockstep->terms;
    lockstep->ledger = ledger_create(terms->players, terms->you, terms->input_delay);
    lockstep->source = (Replay){
        .has_seed = true,
        .seed = terms->seed,
        .seed_advances = terms->seed_advances,
        .scene = *terms->scene ? mem_copy_string(terms->scene) : NULL,
        .has_clock = true,
        .start_time = terms->start_time,
        .utc_offset = terms->utc_offset,
    };
    lockstep->status.state = LOCKSTEP_AGREED;
    lockstep->status.joined = lockstep->status.players = terms->players;
    session_tell(lockstep, false, "you are player %d of %d, on pad %d; input delay: %d frame%s",
                 terms->you + 1, terms->players, terms->pads[terms->you], terms->input_delay,
                 terms->input_delay == 1 ? "" : "s");
}

void lockstep_configure(Lockstep *lockstep, PlaythroughOptions *options)
{
    options->source = &lockstep->source;
    options->shared = true;
    options->greet = NULL;
    options->engine.has_seed = false;
    options->engine.scene = NULL;
    if (lockstep->private_saves) options->engine.save_directory = lockstep->private_saves;
}

static void spread_news(Lockstep *lockstep)
{
    for (size_t i = 0; i < lockstep->neighbours.count; i++)
        lockstep->neighbours.items[i].has_news = true;
}

bool frames_hear(Lockstep *lockstep, Neighbour *from, const Message *message)
{
    Ledger *ledger = lockstep->ledger;
    if (message->kind != MESSAGE_TURNS || from->player == NOT_PLAYING) return false;
    int64_t before = ledger->streams[from->player].count;
    bool honest = ledger_receive(ledger, from->player, message);
    bool to_pass_on = lockstep->plan.hosts && ledger->streams[from->player].count > before;
    for (size_t i = 0; to_pass_on && i < lockstep->neighbours.count; i++)
        lockstep->neighbours.items[i].has_news |= &lockstep->neighbours.items[i] != from;
    return honest;
}

// The frames for which a guest has the host's turns are still played.
void frames_lose(Lockstep *lockstep, Neighbour *neighbour, NetReason reason)
{
    if (!lockstep->plan.hosts) {
        lockstep->host_is_gone = true;
        lockstep->host_reason = reason;
    } else if (neighbour->player != NOT_PLAYING) {
        ledger_add(lockstep->ledger, neighbour->player, &(Turn){.leaves = true, .reason = reason});
        spread_news(lockstep);
    }
}

Nanoseconds frames_send(Lockstep *lockstep)
{
    Nanoseconds now = clock_now(), soonest = RESEND_GAP;
    bool sent = false;
    for (size_t i = 0; i < lockstep->neighbours.count; i++) {
        Neighbour *to = &lockstep->neighbours.items[i];
        if (!to->peer || to->player == NOT_PLAYING) continue;
        Nanoseconds due = to->sent_at + (to->has_news ? SHORTEST_SEND_GAP : RESEND_GAP);
        if (now < due) {
            soonest = MIN(soonest, due - now);
            continue;
        }
        Message message;
        ledger_compose(lockstep->ledger, to->player, MESSAGE_ROOM, &message);
        session_send(lockstep, to, &message, false);
        message_free(&message);
        to->sent_at = now;
        to->has_news = false;
        sent = true;
    }
    if (sent) transport_flush(lockstep->transport);
    return soonest;
}

void frames_send_rest(Lockstep *lockstep, const Neighbour *to)
{
    for (bool more = to->peer && to->player != NOT_PLAYING; more;) {
        Message message;
        ledger_compose(lockstep->ledger, to->player, NET_LARGEST_MESSAGE / 2, &message);
        more = message.turns.count > 0;
        if (more) session_send(lockstep, to, &message, true);
        ledger_confirm(lockstep->ledger, to->player, &message);
        message_free(&message);
    }
}

static Neighbour *neighbour_of(const Lockstep *lockstep, int player)
{
    for (size_t i = 0; i < lockstep->neighbours.count; i++) {
        Neighbour *neighbour = &lockstep->neighbours.items[i];
        if (neighbour->peer && neighbour->player == player) return neighbour;
    }
    return NULL;
}

static bool is_late(const Lockstep *lockstep, int player, int64_t frame)
{
    return !lockstep->out[player] && !ledger_turn(lockstep->ledger, player, frame);
}

static void end_without_host(Lockstep *lockstep, int64_t frame)
{
    if (lockstep->host_reason == NET_LEFT)
        session_end(lockstep, LOCKSTEP_ENDED, "the host left the game in frame %" PRId64, frame);
    else
        session_end(lockstep, LOCKSTEP_FAILED,
                    "the connection to the host was lost in frame %" PRId64 " (%s)", frame,
                    net_reason_name(lockstep->host_reason));
}

// Each machine gives up only on its neighbours, so the host decides about a late guest for all.
static void wait_for(Lockstep *lockstep, int player, int64_t frame)
{
    if (!lockstep->waiting_since) lockstep->waiting_since = clock_now();
    Nanoseconds waited = clock_now() - lockstep->waiting_since;
    if (waited > STALL && !lockstep->waiting_told) {
        lockstep->waiting_told = true;
        session_tell(lockstep, true, "waiting for player %d in frame %" PRId64, player + 1, frame);
    }
    Neighbour *neighbour = neighbour_of(lockstep, player);
    if (neighbour && waited > time_from_seconds(lockstep->plan.timeout))
        session_drop(lockstep, neighbour, NET_TIMEOUT);
    if (lockstep->host_is_gone) end_without_host(lockstep, frame);
}

static bool has_every_turn(Lockstep *lockstep, int64_t frame)
{
    for (int player = 0; player < lockstep->terms.players; player++) {
        if (!is_late(lockstep, player, frame)) continue;
        wait_for(lockstep, player, frame);
        return false;
    }
    if (lockstep->waiting_told) session_tell(lockstep, false, "the game goes on");
    lockstep->waiting_since = 0;
    lockstep->waiting_told = false;
    return true;
}

static void put_out(Lockstep *lockstep, int player, int64_t frame)
{
    lockstep->out[player] = true;
    add_event(lockstep, frame, player, (InputEvent){.kind = INPUT_PAD_DISCONNECT});
    for (size_t i = 0; i < lockstep->controls.sent_actions.count; i++)
        add_event(lockstep, frame, player, (InputEvent){.kind = INPUT_ACTION_UP, .code = (int)i});
}

// The host's game is taken for the true one, so a guest whose game differs is out.
static void report_desync(Lockstep *lockstep, const Playthrough *play, int player, uint64_t hosts,
                          uint64_t theirs)
{
    int64_t frame = play->frames - lockstep->terms.input_delay - 1;
    Text words = {0};
    text_format(&words,
                "desync: player %d's game first differs from the host's in frame %" PRId64 ": ",
                player + 1, frame);
    checksum_explain(hosts, theirs, &words);
    if (play->checksummer.lag > 0)
        text_format(&words, " (a game this large is compared a part at a time, so the cause can "
                            "lie some frames earlier)");
    if (player == lockstep->terms.you || lockstep->local.strict)
        session_end(lockstep, LOCKSTEP_FAILED, "%s", text_string(&words));
    else
        session_tell(lockstep, false, "%s; the game goes on without them", text_string(&words));
    ARRAY_FREE(words);

    Neighbour *guest = neighbour_of(lockstep, player);
    if (!guest) return;
    frames_send_rest(lockstep, guest); // So that it finds out as we did.
    transport_close(lockstep->transport, guest->peer);
    guest->peer = 0;
}

static void play_turn(Lockstep *lockstep, const Playthrough *play, int player)
{
    int64_t frame = play->frames;
    const Turn *turn = ledger_turn(lockstep->ledger, player, frame);
    uint64_t hosts = ledger_turn(lockstep->ledger, HOST_PLAYER, frame)->checksum;
    if (frame == 0) add_event(lockstep, frame, player, (InputEvent){.kind = INPUT_PAD_CONNECT});
    if (turn->leaves && turn->reason == NET_LEFT)
        session_tell(lockstep, false, "player %d left in frame %" PRId64, player + 1, frame);
    else if (turn->leaves)
        session_tell(lockstep, false, "player %d was dropped in frame %" PRId64 " (%s)", player + 1,
                     frame, net_reason_name(turn->reason));
    else if (turn->checksum != hosts)
        report_desync(lockstep, play, player, hosts, turn->checksum);

    if (turn->leaves || turn->checksum != hosts) put_out(lockstep, player, frame);
    for (int i = 0; !lockstep->out[player] && i < turn->count; i++)
        add_event(lockstep, frame, player, turn->events[i]);
}

bool lockstep_begin_frame(Lockstep *lockstep, Playthrough *play)
{
    const Terms *terms = &lockstep->terms;
    if (lockstep->status.state != LOCKSTEP_AGREED) return false;
    if (!ledger_turn(lockstep->ledger, terms->you, play->frames + terms->input_delay)) {
        Turn turn = {.checksum = play->checksum};
        controls_follow_game(&lockstep->controls, &play->engine->game.input,
                             terms->pads[terms->you]);
        controls_fill_turn(&lockstep->controls, &turn);
        ledger_add(lockstep->ledger, terms->you, &turn);
        spread_news(lockstep);
    }
    lockstep_serve(lockstep, 0);
    if (!has_every_turn(lockstep, play->frames)) return false;

    lockstep->source.events.count = 0;
    for (int player = 0; player < terms->players; player++)
        if (!lockstep->out[player]) play_turn(lockstep, play, player);
    return lockstep->status.state == LOCKSTEP_AGREED;
}
