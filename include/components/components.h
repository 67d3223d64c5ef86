// The component types that are built in.
#pragma once

#include "world/native.h"

extern const NativeType TRANSFORM_TYPE;
extern const NativeType SPRITE_RENDERER_TYPE;
extern const NativeType ANIMATOR_TYPE;
extern const NativeType TEXT_RENDERER_TYPE;
extern const NativeType PARTICLE_SYSTEM_TYPE;
extern const NativeType RIGIDBODY_TYPE;
extern const NativeType JOINT_TYPE;
extern const NativeType LIGHT_TYPE, AMBIENT_LIGHT_TYPE;
extern const NativeType PHYSICS_SETTINGS_TYPE;
extern const NativeType TILEMAP_TYPE;

// Ends with NULL.
extern const NativeType *const NATIVE_TYPES[];
