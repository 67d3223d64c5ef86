#include "wire.h"

#include <string.h>

#include "identity.h"
#include "net/net.h"
#include "platform/wall_clock.h"

#define LAST_FRAME (INT64_C(1) << 53)

enum { LARGEST_EVENT = 12 }; // Bytes.

// One description of each message serves to write it and to read it. After a failure nothing more
// is read, and each value stays in its range.
typedef struct {
    Text *out; // NULL when reading.
    const uint8_t *at, *end;
    bool failed;
} Wire;

static void require(Wire *wire, bool condition)
{
    wire->failed |= !condition;
}

static void pass_byte(Wire *wire, uint8_t *byte)
{
    if (wire->out) {
        ARRAY_PUSH(*wire->out, (char)*byte);
        return;
    }
    require(wire, wire->at < wire->end);
    *byte = wire->failed ? 0 : *wire->at++;
}

static uint64_t pass_bits(Wire *wire, uint64_t given, int size)
{
    uint64_t bits = 0;
    for (int i = 0; i < size; i++) {
        uint8_t byte = (uint8_t)(given >> 8 * i);
        pass_byte(wire, &byte);
        bits |= (uint64_t)byte << 8 * i;
    }
    return bits;
}

// It travels as its distance from `low`.
static int64_t pass_number(Wire *wire, int64_t given, int64_t low, int64_t high)
{
    uint64_t rest = (uint64_t)given - (uint64_t)low, distance = 0;
    uint8_t byte = 0x80;
    for (int shift = 0; shift < 63 && byte & 0x80; shift += 7, rest >>= 7) {
        byte = (uint8_t)((rest & 0x7f) | (rest > 0x7f ? 0x80 : 0));
        pass_byte(wire, &byte);
        distance |= (uint64_t)(byte & 0x7f) << shift;
    }
    require(wire, !(byte & 0x80) && distance <= (uint64_t)(high - low));
    return wire->failed ? low : low + (int64_t)distance;
}

static void pass_int(Wire *wire, int *value, int low, int high)
{
    *value = (int)pass_number(wire, *value, low, high);
}

static void pass_flag(Wire *wire, bool *value)
{
    *value = pass_number(wire, *value, 0, 1);
}

static void pass_float(Wire *wire, float *value)
{
    uint32_t bits;
    memcpy(&bits, value, sizeof bits);
    bits = (uint32_t)pass_bits(wire, bits, sizeof bits);
    memcpy(value, &bits, sizeof bits);
    require(wire, isfinite(*value));
}

static void pass_text(Wire *wire, Text *text, int longest)
{
    size_t size = (size_t)pass_number(wire, (int64_t)text->count, 0, longest);
    if (size == 0) return;
    if (wire->out) {
        text_append(wire->out, text->items, size);
        return;
    }
    require(wire, size <= (size_t)(wire->end - wire->at));
    if (wire->failed) return;
    text_append(text, (const char *)wire->at, size);
    wire->at += size;
}

static void pass_string(Wire *wire, char **string)
{
    Text text = {*string, wire->out ? strlen(*string) : 0, 0};
    pass_text(wire, &text, LONGEST_NAME);
    if (wire->out) return;
    require(wire, strlen(text_string(&text)) == text.count);
    *string = text.items;
}

static void pass_identity(Wire *wire, Identity *identity)
{
    pass_string(wire, &identity->engine);
    pass_string(wire, &identity->physics);
    pass_flag(wire, &identity->trusted);
    identity->limits = pass_bits(wire, identity->limits, sizeof(uint64_t));
    int64_t count = pass_number(wire, (int64_t)identity->files.count, 0, NET_LARGEST_MESSAGE);
    for (int64_t i = 0; i < count && !wire->failed; i++) {
        if (!wire->out) ARRAY_PUSH(identity->files, (FileHash){0});
        FileHash *file = &identity->files.items[i];
        pass_string(wire, &file->path);
        file->hash = pass_bits(wire, file->hash, sizeof(uint64_t));
    }
}

static void pass_terms(Wire *wire, Terms *terms)
{
    terms->seed = (int64_t)pass_bits(wire, (uint64_t)terms->seed, sizeof(uint64_t));
    pass_flag(wire, &terms->seed_advances);
    terms->start_time = pass_number(wire, terms->start_time, 0, END_OF_YEAR_9999);
    terms->utc_offset =
        pass_number(wire, terms->utc_offset, -LARGEST_UTC_OFFSET, LARGEST_UTC_OFFSET);
    pass_string(wire, &terms->scene);
    pass_int(wire, &terms->input_delay, 0, LOCKSTEP_LONGEST_DELAY);
    pass_int(wire, &terms->players, 2, MOST_PLAYERS);
    pass_int(wire, &terms->you, 1, terms->players - 1);
    unsigned taken = 0;
    for (int player = 0; player < terms->players; player++) {
        pass_int(wire, &terms->pads[player], 0, PAD_COUNT - 1);
        require(wire, !(taken >> terms->pads[player] & 1));
        taken |= 1U << terms->pads[player];
    }
}

static void pass_event(Wire *wire, InputEvent *event)
{
    event->kind = (InputEventKind)pass_number(wire, event->kind, 0, INPUT_KEY_LABEL);
    pass_int(wire, &event->code, 0, LAST_CHARACTER);
    if (event->kind == INPUT_MOUSE_MOVE || event->kind == INPUT_PAD_AXIS)
        pass_float(wire, &event->value.x);
    if (event->kind == INPUT_MOUSE_MOVE || event->kind == INPUT_SCROLL)
        pass_float(wire, &event->value.y);
}

// A count of -1 is a player's leaving.
static void pass_turn(Wire *wire, Turn *turn)
{
    int count = turn->leaves ? -1 : turn->count;
    pass_int(wire, &count, -1, MOST_TURN_EVENTS);
    turn->leaves = count < 0;
    turn->count = MAX(count, 0);
    if (turn->leaves)
        turn->reason = (NetReason)pass_number(wire, turn->reason, 0, NET_REASON_COUNT - 1);
    else
        turn->checksum = pass_bits(wire, turn->checksum, sizeof(uint64_t));
    for (int i = 0; i < turn->count; i++)
        pass_event(wire, &turn->events[i]);
}

// Most turns follow the one before them, and say only that.
static void pass_turns(Wire *wire, Message *message)
{
    for (int player = 0; player < MOST_PLAYERS; player++)
        message->received[player] = pass_number(wire, message->received[player], 0, LAST_FRAME);
    int64_t count = pass_number(wire, (int64_t)message->turns.count, 0, MOST_TURNS);
    int player = 0;
    int64_t frame = 0;
    for (int64_t i = 0; i < count && !wire->failed; i++, frame++) {
        if (!wire->out) ARRAY_PUSH(message->turns, (PlacedTurn){.player = player, .frame = frame});
        PlacedTurn *placed = &message->turns.items[i];
        bool follows = placed->player == player && placed->frame == frame;
        pass_flag(wire, &follows);
        if (!follows) {
            pass_int(wire, &placed->player, 0, MOST_PLAYERS - 1);
            placed->frame = pass_number(wire, placed->frame, 0, LAST_FRAME);
        }
        player = placed->player;
        frame = placed->frame;
        pass_turn(wire, &placed->turn);
    }
}

static void pass_message(Wire *wire, Message *message)
{
    message->kind = (MessageKind)pass_number(wire, message->kind, MESSAGE_HELLO, MESSAGE_TURNS);
    switch (message->kind) {
    case MESSAGE_HELLO:
        pass_identity(wire, &message->identity);
        pass_int(wire, &message->pad, LOCKSTEP_ANY, PAD_COUNT - 1);
        break;
    case MESSAGE_REFUSAL: pass_string(wire, &message->text); break;
    case MESSAGE_LOBBY:
        pass_int(wire, &message->players, 2, MOST_PLAYERS);
        pass_int(wire, &message->joined, 1, message->players);
        break;
    case MESSAGE_SAVED:
        pass_string(wire, &message->text);
        pass_text(wire, &message->contents, NET_LARGEST_MESSAGE);
        break;
    case MESSAGE_START: pass_terms(wire, &message->terms); break;
    case MESSAGE_TURNS: pass_turns(wire, message); break;
    }
}

// Writing stores each value back as it was.
void message_write(const Message *message, Text *out)
{
    Message copy = *message;
    pass_message(&(Wire){.out = out}, &copy);
}

bool message_read(Message *message, const char *bytes, size_t size)
{
    *message = (Message){0};
    if (size == 0) return false;
    Wire wire = {.at = (const uint8_t *)bytes, .end = (const uint8_t *)bytes + size};
    pass_message(&wire, message);
    return !wire.failed && wire.at == wire.end;
}

void message_free(Message *message)
{
    identity_free(&message->identity);
    free(message->text);
    ARRAY_FREE(message->contents);
    free(message->terms.scene);
    ARRAY_FREE(message->turns);
}

size_t turn_size(const Turn *turn)
{
    return 2 + sizeof turn->checksum + (size_t)turn->count * LARGEST_EVENT;
}
