// Whether two machines would run a game the same way.
#pragma once

#include "engine/engine.h"
#include "wire.h"

// Reads all the game's files.
void identity_take(Identity *identity, const EngineOptions *options);
void identity_free(Identity *identity);

// The error says how the guest differs, in words that suit both sides.
bool identity_matches(const Identity *host, const Identity *guest, Error *error);
