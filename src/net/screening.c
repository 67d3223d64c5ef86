#include "screening.h"

#include <enet/enet.h>
#include <string.h>

#include "net/transport.h"

// No part of a message but its last is smaller, at the least MTU that ENet allows.
enum { SMALLEST_FRAGMENT = 512 };

static bool is_fragment(const ENetProtocol *command)
{
    int kind = command->header.command & ENET_PROTOCOL_COMMAND_MASK;
    return kind == ENET_PROTOCOL_COMMAND_SEND_FRAGMENT ||
           kind == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT;
}

static size_t payload_size(const ENetProtocol *command)
{
    if (is_fragment(command)) return ntohs(command->sendFragment.dataLength);
    switch (command->header.command & ENET_PROTOCOL_COMMAND_MASK) {
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE: return ntohs(command->sendReliable.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE: return ntohs(command->sendUnreliable.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED: return ntohs(command->sendUnsequenced.dataLength);
    default: return 0;
    }
}

static bool fragment_fits(const ENetProtocolSendFragment *fragment)
{
    uint64_t total = ntohl(fragment->totalLength), count = ntohl(fragment->fragmentCount);
    return count <= total / SMALLEST_FRAGMENT + 1 && ntohl(fragment->fragmentNumber) < count &&
           (uint64_t)ntohl(fragment->fragmentOffset) + ntohs(fragment->dataLength) <= total;
}

Screening screening_of(const uint8_t *bytes, size_t size)
{
    Screening result = {DATAGRAM_MALFORMED, SIZE_MAX, 0};
    if (size < offsetof(ENetProtocolHeader, sentTime)) return result;
    unsigned header = (unsigned)bytes[0] << 8 | bytes[1];
    result.slot = header & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    size_t at = header & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME
                    ? sizeof(ENetProtocolHeader)
                    : offsetof(ENetProtocolHeader, sentTime);
    if (header & ENET_PROTOCOL_HEADER_FLAG_COMPRESSED) return result;

    for (; at < size; result.commands++) {
        uint8_t kind = bytes[at] & ENET_PROTOCOL_COMMAND_MASK;
        size_t length = kind < ENET_PROTOCOL_COMMAND_COUNT ? enet_protocol_command_size(kind) : 0;
        if (length == 0 || length > size - at) return result;
        ENetProtocol command = {0};
        memcpy(&command, bytes + at, length);
        if (is_fragment(&command) &&
            ntohl(command.sendFragment.totalLength) > NET_LARGEST_MESSAGE) {
            result.verdict = DATAGRAM_OVERSIZED;
            return result;
        }
        if (is_fragment(&command) && !fragment_fits(&command.sendFragment)) return result;
        at += length + payload_size(&command);
    }
    if (at == size && result.commands > 0) result.verdict = DATAGRAM_SOUND;
    return result;
}
