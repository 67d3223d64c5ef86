// An address and a port, as people write them. Only IPv4 is spoken.
#pragma once

#include "base/error.h"

#define LOOPBACK_ADDRESS "127.0.0.1"

enum { LAST_PORT = 65535 };

typedef struct {
    char address[256]; // Four numbers, or a host's name.
    int port;
} Endpoint;

// To listen on, the address must be numbers or "localhost", and port 0 means any that is free.
typedef enum { ENDPOINT_TO_LISTEN, ENDPOINT_TO_CONNECT } EndpointUse;

// These check the form alone, and look nothing up.
bool endpoint_set(Endpoint *endpoint, const char *address, int64_t port, EndpointUse use,
                  Error *error);
// From "ADDRESS:PORT". To listen, "PORT" alone means the loopback address.
bool endpoint_parse(Endpoint *endpoint, const char *text, EndpointUse use, Error *error);
