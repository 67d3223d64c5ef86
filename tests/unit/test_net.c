// Looking names up, against a resolver of our own; and the rules for lockstep's turns.
#include <SDL.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdatomic.h>

#include "../../src/lockstep/ledger.h"
#include "harness.h"

// getaddrinfo has no argument to carry this.
static struct Resolver {
    atomic_int asked, answer;
} * resolver(void)
{
    static struct Resolver only;
    return &only;
}

enum { NOT_YET, LOOPBACK, NOTHING };

// These two replace the C library's, so no name server is ever asked.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int getaddrinfo(const char *name, const char *service, const struct addrinfo *wanted,
                struct addrinfo **found)
{
    (void)name, (void)service, (void)wanted;
    resolver()->asked++;
    while (resolver()->answer == NOT_YET)
        SDL_Delay(1);
    if (resolver()->answer == NOTHING) return EAI_NONAME;
    struct sockaddr_in *address = mem_alloc(sizeof *address);
    address->sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    *found = mem_alloc(sizeof **found);
    (*found)->ai_addr = (struct sockaddr *)address;
    return 0;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
void freeaddrinfo(struct addrinfo *found)
{
    free(found->ai_addr);
    free(found);
}

#define PATIENCE (300 * NANOSECONDS_PER_SECOND)

static void poll_until(Transport *transport, NetEvents *events, size_t count)
{
    while (events->count < count) {
        transport_wait(transport, NANOSECONDS_PER_MILLISECOND);
        transport_poll(transport, events);
    }
}

TEST(localhost_needs_no_resolver)
{
    Error error;
    NetEvents events = {0};
    const int asked = resolver()->asked;
    Transport *transport = transport_create(PROTOCOL_VALUES);
    Endpoint by_name = {"LocalHost", 0};
    by_name.port =
        transport_listen(transport, &(Endpoint){LOOPBACK_ADDRESS, 0}, 4, PATIENCE, &error);
    transport_connect(transport, &by_name, PATIENCE);
    poll_until(transport, &events, 2);
    assert_int_equal(events.items[0].kind, NET_CONNECT);
    assert_int_equal(events.items[1].kind, NET_CONNECT);
    assert_int_equal(resolver()->asked, asked);
    net_events_clear(&events);
    ARRAY_FREE(events);
    transport_destroy(transport, 0);
}

TEST(a_lookup_that_hangs_holds_up_nothing_and_takes_few_threads)
{
    Error error;
    NetEvents events = {0};
    Transport *transport = transport_create(PROTOCOL_VALUES);
    Endpoint by_number = {LOOPBACK_ADDRESS, 0}, by_name = {"friend.test", 0};
    by_name.port = by_number.port = transport_listen(transport, &by_number, 4, PATIENCE, &error);
    for (int i = 0; i < 20; i++)
        transport_connect(transport, &by_name, PATIENCE);
    transport_connect(transport, &by_number, PATIENCE);
    poll_until(transport, &events, 2);
    assert_int_equal(events.items[0].kind, NET_CONNECT);
    assert_int_equal(events.items[1].peer, 21);
    while (resolver()->asked < 8)
        SDL_Delay(1);
    transport_poll(transport, &events);
    assert_int_equal(resolver()->asked, 8);

    for (PeerId peer = 2; peer <= 22; peer++)
        transport_drop(transport, peer, NET_LEFT);
    net_events_clear(&events);
    resolver()->answer = LOOPBACK;
    poll_until(transport, &events, 2);
    assert_int_equal(events.items[1].kind, NET_CONNECT);
    assert_int_equal(events.items[1].peer, 1);
    assert_int_equal(resolver()->asked, 8);
    transport_destroy(transport, 0);

    net_events_clear(&events);
    resolver()->answer = NOTHING;
    transport = transport_create(PROTOCOL_VALUES);
    transport_connect(transport, &by_name, PATIENCE);
    poll_until(transport, &events, 1);
    assert_int_equal(events.items[0].kind, NET_DISCONNECT);
    assert_int_equal(events.items[0].reason, NET_UNKNOWN_HOST);
    transport_destroy(transport, 0);
    ARRAY_FREE(events);
}

TEST(turns_that_no_honest_neighbour_could_send_are_refused)
{
    enum { DELAY = 2, GUEST = 1, OTHER = 2 };
    static const struct {
        bool honest, leaves;
        int from, player, first, count;
        InputEventKind kind;
        int claimed; // Of our turns.
    } CASES[] = {
        {true, .from = GUEST, GUEST, 2, 3, INPUT_PAD_DOWN, .claimed = 2},
        {true, .from = GUEST, GUEST, 0, 4, .kind = INPUT_ACTION_UP},
        {false, .from = GUEST, GUEST, 2, 4,
         .kind = INPUT_PAD_DOWN}, // It needs a turn of ours for the last.
        {false, .from = GUEST, GUEST, 3, 1, .kind = INPUT_PAD_DOWN},
        {false, .from = GUEST, GUEST, 2, 1, .kind = INPUT_KEY_DOWN},
        {false, .from = GUEST, GUEST, 2, 1, .kind = INPUT_PAD_DISCONNECT},
        {false, .from = GUEST, GUEST, 2, 1, .leaves = true},
        {false, .from = GUEST, GUEST, 2, 1, INPUT_PAD_DOWN, .claimed = 3},
        {false, .from = GUEST, OTHER, 2, 1, .kind = INPUT_PAD_DOWN},
        {false, .from = GUEST, HOST_PLAYER, 2, 1, .kind = INPUT_PAD_DOWN},
        {true, .from = HOST_PLAYER, HOST_PLAYER, 2, 1, .kind = INPUT_KEY_DOWN},
        {true, .from = HOST_PLAYER, OTHER, 2, 1, .leaves = true},
        {false, .from = HOST_PLAYER, OTHER, 2, 2, .leaves = true},
        {false, .from = HOST_PLAYER, HOST_PLAYER, 2, 1, .leaves = true},
        {false, .from = HOST_PLAYER, GUEST, 2, 1, .kind = INPUT_PAD_DOWN},
        {false, .from = HOST_PLAYER, 3, 0, 1, .kind = INPUT_PAD_DOWN},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        int me = CASES[i].from == HOST_PLAYER ? GUEST : HOST_PLAYER;
        Ledger *ledger = ledger_create(3, me, DELAY);
        Message message = {.kind = MESSAGE_TURNS};
        message.received[me] = CASES[i].claimed;
        Turn turn = {CASES[i].leaves, .count = !CASES[i].leaves,
                     .events = {{.kind = CASES[i].kind}}};
        for (int k = 0; k < CASES[i].count; k++)
            ARRAY_PUSH(message.turns, (PlacedTurn){CASES[i].player, CASES[i].first + k, turn});
        if (ledger_receive(ledger, CASES[i].from, &message) != CASES[i].honest)
            fail_msg("case %zu", i);
        message_free(&message);
        free(ledger);
    }
}

// Its checksum says whose it is, and for which frame.
static Turn marked_turn(int player, int64_t frame)
{
    return (Turn){.checksum = (uint64_t)(frame * MOST_PLAYERS + player),
                  .count = (int)(frame % 20)};
}

static void play_a_frame(Ledger *ledger, int64_t *frame)
{
    int64_t ahead = *frame + ledger->delay;
    Turn own = marked_turn(ledger->me, ahead);
    for (int i = 0; i < own.count; i++)
        own.events[i].kind = INPUT_PAD_UP;
    if (!ledger_turn(ledger, ledger->me, ahead)) ledger_add(ledger, ledger->me, &own);
    for (int player = 0; player < MOST_PLAYERS; player++)
        if (!ledger_turn(ledger, player, *frame)) return;
    for (int player = 0; *frame >= ledger->delay && player < MOST_PLAYERS; player++)
        assert_int_equal(ledger_turn(ledger, player, *frame)->checksum,
                         marked_turn(player, *frame).checksum);
    ++*frame;
}

static void carry(const Ledger *from, Ledger *to)
{
    Message sent, received;
    Text bytes = {0};
    ledger_compose(from, to->me, 4000, &sent);
    message_write(&sent, &bytes);
    assert_true(message_read(&received, bytes.items, bytes.count));
    assert_true(ledger_receive(to, from->me, &received));
    message_free(&sent);
    message_free(&received);
    ARRAY_FREE(bytes);
}

TEST(eight_players_in_fits_and_starts_all_play_the_same_turns)
{
    static const int DELAYS[] = {0, LOCKSTEP_LONGEST_DELAY};
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(DELAYS); i++) {
        Ledger *ledgers[MOST_PLAYERS];
        int64_t frames[MOST_PLAYERS] = {0};
        for (int player = 0; player < MOST_PLAYERS; player++)
            ledgers[player] = ledger_create(MOST_PLAYERS, player, DELAYS[i]);
        while (frames[HOST_PLAYER] < 2 * TURNS_KEPT) {
            uint32_t player = random_below(&seed, MOST_PLAYERS);
            for (uint32_t burst = random_below(&seed, 100); burst > 0; burst--)
                play_a_frame(ledgers[player], &frames[player]);
            Ledger *guest = ledgers[1 + random_below(&seed, MOST_PLAYERS - 1)];
            if (random_below(&seed, 2))
                carry(ledgers[HOST_PLAYER], guest);
            else
                carry(guest, ledgers[HOST_PLAYER]);
        }
        for (int player = 0; player < MOST_PLAYERS; player++)
            free(ledgers[player]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(localhost_needs_no_resolver),
        cmocka_unit_test(a_lookup_that_hangs_holds_up_nothing_and_takes_few_threads),
        cmocka_unit_test(turns_that_no_honest_neighbour_could_send_are_refused),
        cmocka_unit_test(eight_players_in_fits_and_starts_all_play_the_same_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
