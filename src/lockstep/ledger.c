#include "ledger.h"

Ledger *ledger_create(int players, int me, int delay)
{
    Ledger *ledger = mem_alloc(sizeof *ledger);
    ledger->players = players;
    ledger->me = me;
    ledger->delay = delay;
    for (int player = 0; player < players; player++) {
        ledger->streams[player].count = delay;
        for (int neighbour = 0; neighbour < players; neighbour++)
            ledger->confirmed[neighbour][player] = delay;
    }
    return ledger;
}

void ledger_add(Ledger *ledger, int player, const Turn *turn)
{
    struct Stream *stream = &ledger->streams[player];
    stream->ring[stream->count++ % TURNS_KEPT] = *turn;
    stream->ended = turn->leaves;
}

const Turn *ledger_turn(const Ledger *ledger, int player, int64_t frame)
{
    const struct Stream *stream = &ledger->streams[player];
    return frame < stream->count ? &stream->ring[frame % TURNS_KEPT] : NULL;
}

// Whether `from` passes this player's turns to `to`.
static bool carries(int from, int to, int player)
{
    return from == HOST_PLAYER ? player != to : player == from;
}

// Only the host has a keyboard and a mouse, and nobody plugs a pad in or out.
static bool may_cause(int player, InputEventKind kind)
{
    if (kind == INPUT_PAD_CONNECT || kind == INPUT_PAD_DISCONNECT) return false;
    return player == HOST_PLAYER || kind == INPUT_PAD_DOWN || kind == INPUT_PAD_UP ||
           kind == INPUT_PAD_AXIS || kind == INPUT_ACTION_DOWN || kind == INPUT_ACTION_UP;
}

static bool receive_turn(Ledger *ledger, int from, const PlacedTurn *placed)
{
    const Turn *turn = &placed->turn;
    if (placed->player >= ledger->players || !carries(from, ledger->me, placed->player))
        return false;
    const struct Stream *stream = &ledger->streams[placed->player];
    if (placed->frame < stream->count) return true;

    // A turn is made after a frame that took one of ours.
    int64_t furthest = ledger->streams[ledger->me].count + ledger->delay + turn->leaves;
    if (stream->ended || placed->frame > stream->count || placed->frame > furthest) return false;
    if (turn->leaves && placed->player == from) return false;
    for (int i = 0; i < turn->count; i++)
        if (!may_cause(placed->player, turn->events[i].kind)) return false;
    ledger_add(ledger, placed->player, turn);
    return true;
}

bool ledger_receive(Ledger *ledger, int from, const Message *message)
{
    for (size_t i = 0; i < message->turns.count; i++)
        if (!receive_turn(ledger, from, &message->turns.items[i])) return false;

    // Its own turns show how many frames it has run, whatever it claims to lack.
    int64_t frames_run = ledger->streams[from].count - ledger->delay - 1;
    for (int player = 0; player < ledger->players; player++) {
        if (!carries(ledger->me, from, player)) continue;
        int64_t count = ledger->streams[player].count,
                *confirmed = &ledger->confirmed[from][player];
        if (message->received[player] > count) return false;
        int64_t has = MAX(message->received[player], MIN(frames_run, count));
        *confirmed = MAX(*confirmed, has);
    }
    return true;
}

void ledger_compose(const Ledger *ledger, int to, size_t room, Message *message)
{
    *message = (Message){.kind = MESSAGE_TURNS};
    size_t streams = ledger->me == HOST_PLAYER ? (size_t)ledger->players - 1 : 1;
    for (int player = 0; player < ledger->players; player++) {
        message->received[player] = ledger->streams[player].count;
        if (!carries(ledger->me, to, player)) continue;
        size_t used = 0, most = message->turns.count + MOST_TURNS / streams;
        int64_t frame = ledger->confirmed[to][player];
        for (const Turn *turn; used < room / streams && message->turns.count < most &&
                               (turn = ledger_turn(ledger, player, frame));) {
            ARRAY_PUSH(message->turns, (PlacedTurn){player, frame++, *turn});
            used += turn_size(turn);
        }
    }
}

void ledger_confirm(Ledger *ledger, int to, const Message *message)
{
    for (size_t i = 0; i < message->turns.count; i++)
        ledger->confirmed[to][message->turns.items[i].player] = message->turns.items[i].frame + 1;
}
