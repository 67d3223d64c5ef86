#include "net/endpoint.h"

#include <arpa/inet.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char NAME_CHARACTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";

static bool is_numeric(const char *address)
{
    struct in_addr parsed;
    return inet_pton(AF_INET, address, &parsed) == 1;
}

// Digits and dots alone are a mistyped address, which a lookup would make its own sense of.
static bool is_name(const char *address)
{
    return !address[strspn(address, NAME_CHARACTERS)] && address[strspn(address, "0123456789.")];
}

bool endpoint_set(Endpoint *endpoint, const char *address, int64_t port, EndpointUse use,
                  Error *error)
{
    bool listens = use == ENDPOINT_TO_LISTEN;
    int first_port = listens ? 0 : 1;
    if (port < first_port || port > LAST_PORT)
        return error_set(error, "the port must be from %d to %d, not %" PRId64, first_port,
                         LAST_PORT, port);
    if (listens && string_equal_folded(address, "localhost")) address = LOOPBACK_ADDRESS;
    if (listens && !is_numeric(address))
        return error_set(error,
                         "the address to listen on must be one of this machine's, as in "
                         "192.168.1.20, or 0.0.0.0 for all of them, not '%.60s'",
                         address);
    if (strlen(address) >= sizeof endpoint->address || !(is_numeric(address) || is_name(address)))
        return error_set(error, "'%.60s' is neither a host's name nor an IPv4 address", address);
    snprintf(endpoint->address, sizeof endpoint->address, "%s", address);
    endpoint->port = (int)port;
    return true;
}

bool endpoint_parse(Endpoint *endpoint, const char *text, EndpointUse use, Error *error)
{
    const char *colon = strrchr(text, ':');
    int64_t port;
    if (!string_to_integer(colon ? colon + 1 : text, &port) ||
        (!colon && use == ENDPOINT_TO_CONNECT))
        return error_set(error, "expected %s, as in 192.168.1.20:7777, not '%.60s'",
                         use == ENDPOINT_TO_LISTEN ? "PORT or ADDRESS:PORT" : "ADDRESS:PORT", text);
    if (!colon) return endpoint_set(endpoint, LOOPBACK_ADDRESS, port, use, error);
    char *address = string_format("%.*s", (int)(colon - text), text);
    bool ok = endpoint_set(endpoint, address, port, use, error);
    free(address);
    return ok;
}
