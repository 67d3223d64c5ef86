#include "components/components.h"

const NativeType *const NATIVE_TYPES[] = {
    &PARTICLE_SYSTEM_TYPE, &RIGIDBODY_TYPE, &JOINT_TYPE, &PHYSICS_SETTINGS_TYPE, NULL,
};
