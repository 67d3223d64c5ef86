// Targets for what comes from the network. The values in messages are the target `codec`.
#include <string.h>

#include "../../src/lockstep/ledger.h"
#include "../../src/net/screening.h"
#include "fuzz.h"

enum { PLAYERS = 3, DELAY = 4 };

bool fuzz_datagram(Stage *stage, Bytes input)
{
    (void)stage;
    Screening screening = screening_of((const uint8_t *)input.data, input.size);
    REQUIRE((size_t)screening.commands <= input.size / 4);
    if (screening.verdict != DATAGRAM_SOUND) return false;
    // It ends where its last command does.
    REQUIRE(screening.commands > 0);
    REQUIRE(screening_of((const uint8_t *)input.data, input.size - 1).verdict != DATAGRAM_SOUND);
    return true;
}

static void require_round_trip(const Message *message)
{
    Text once = {0}, twice = {0};
    Message again;
    message_write(message, &once);
    REQUIRE(message_read(&again, once.items, once.count));
    message_write(&again, &twice);
    REQUIRE(once.count == twice.count && memcmp(once.items, twice.items, once.count) == 0);
    message_free(&again);
    ARRAY_FREE(once);
    ARRAY_FREE(twice);
}

// Whatever a neighbour sends, nobody gets far ahead, and what is passed on is well formed.
static void try_on_ledger(const Message *message, int me, int from)
{
    Ledger *ledger = ledger_create(PLAYERS, me, DELAY);
    ledger_add(ledger, me, &(Turn){0});
    ledger_receive(ledger, from, message);
    REQUIRE(ledger->streams[me].count == DELAY + 1);
    for (int player = 0; player < PLAYERS; player++) {
        REQUIRE(ledger->streams[player].count <= 2 * (DELAY + 1) + 1);
        REQUIRE(ledger->confirmed[from][player] <= ledger->streams[player].count);
    }
    Message reply;
    ledger_compose(ledger, me == HOST_PLAYER ? 2 : HOST_PLAYER, 1000, &reply);
    require_round_trip(&reply);
    message_free(&reply);
    free(ledger);
}

bool fuzz_lockstep(Stage *stage, Bytes input)
{
    (void)stage;
    Message message;
    bool accepted = message_read(&message, input.data, input.size);
    if (accepted) require_round_trip(&message);
    if (accepted && message.kind == MESSAGE_TURNS) {
        try_on_ledger(&message, HOST_PLAYER, 1);
        try_on_ledger(&message, 1, HOST_PLAYER);
    }
    message_free(&message);
    return accepted;
}
