// Finds the address of a host's name, on a thread of its own.
#pragma once

#include "base/base.h"

typedef struct Lookup Lookup;

typedef enum { LOOKUP_PENDING, LOOKUP_FOUND, LOOKUP_FAILED } LookupState;

Lookup *lookup_start(const char *name);
// Once it is found, sets `address`, in network byte order.
LookupState lookup_state(Lookup *lookup, uint32_t *address);
// Does not wait: a thread that is still at work frees it. Accepts NULL.
void lookup_release(Lookup *lookup);
