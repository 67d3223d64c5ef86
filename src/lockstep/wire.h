// Lockstep's messages as bytes, and back. Any change here is a new PROTOCOL_LOCKSTEP.
//
// A message is its kind and then its fields. Counts and small numbers take 7 bits a byte, lowest
// first; hashes and floats are their bits, little-endian; a string follows its length.
#pragma once

#include "assets/fingerprint.h"
#include "input/input.h"
#include "net/event.h"

enum {
    MOST_PLAYERS = PAD_COUNT,
    MOST_TURN_EVENTS = 32, // More wait for the next turn.
    MOST_TURNS = 256,      // In one message.
    LONGEST_NAME = 4096,   // Bytes of any string but a file's contents.
};

// One player's part in one frame.
typedef struct {
    bool leaves; // The host wrote it, as the last of a player who is gone, and for this reason.
    NetReason reason;
    uint64_t checksum; // Of the last frame that the player had run when making it.
    int count;
    InputEvent events[MOST_TURN_EVENTS]; // Their pad is not sent: it is the player's.
} Turn;

typedef struct {
    int player;
    int64_t frame;
    Turn turn;
} PlacedTurn;

// What has to be the same on every machine.
typedef struct {
    char *engine, *physics;
    bool trusted;
    uint64_t limits; // A hash.
    Fingerprint files;
} Identity;

// What the host decides.
typedef struct {
    int64_t seed;
    bool seed_advances;
    int64_t start_time, utc_offset;
    char *scene; // Empty for the game's initial one.
    int input_delay, players;
    int pads[MOST_PLAYERS]; // Each player's.
    int you;                // From 0, which is the host.
} Terms;

typedef enum {
    MESSAGE_HELLO = 1, // From a guest: `identity` and `pad`.
    MESSAGE_REFUSAL,   // From the host, as are the next three: `text`.
    MESSAGE_LOBBY,     // `joined` and `players`.
    MESSAGE_SAVED,     // More `contents` for the saved file whose path is `text`.
    MESSAGE_START,     // `terms`.
    MESSAGE_TURNS,     // Both ways: `received` and `turns`.
} MessageKind;

typedef struct {
    MessageKind kind;
    Identity identity;
    int pad; // Or LOCKSTEP_ANY.
    char *text;
    int joined, players;
    Text contents;
    Terms terms;
    int64_t received[MOST_PLAYERS]; // How many turns of each player the sender has.
    ARRAY(PlacedTurn) turns;
} Message;

void message_write(const Message *message, Text *out);
// Checks every size and range that needs no context. Call message_free either way.
bool message_read(Message *message, const char *bytes, size_t size);
void message_free(Message *message);

// At most this many bytes go to writing a turn.
size_t turn_size(const Turn *turn);
