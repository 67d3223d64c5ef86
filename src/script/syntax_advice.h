// The causes of common syntax errors, which Lua's own messages do not name.
#pragma once

#include "base/error.h"

// Adds to Lua's message about the token at `offset`, if the cause can be told.
void syntax_advise(Bytes source, size_t offset, Error *error);
