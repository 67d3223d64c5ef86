// The names under which the engine calls a component.
#pragma once

#include "base/base.h"

// Each in turn, then NULL.
const char *callback_name(size_t index);
