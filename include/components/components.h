// The component types that are built in. Each is one file in src/components.
#pragma once

#include "world/native.h"

extern const NativeType PARTICLE_SYSTEM_TYPE;

// Ends with NULL.
extern const NativeType *const NATIVE_TYPES[];
