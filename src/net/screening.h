// A look at each datagram before ENet acts on it.
//
// ENet makes room for whatever size the first part of a message claims, and passes over what it
// cannot read without saying who sent it.
#pragma once

#include "base/base.h"

typedef struct {
    enum { DATAGRAM_SOUND, DATAGRAM_MALFORMED, DATAGRAM_OVERSIZED } verdict;
    size_t slot; // Of the peer that it claims to be from, or SIZE_MAX.
    int commands;
} Screening;

Screening screening_of(const uint8_t *bytes, size_t size);
