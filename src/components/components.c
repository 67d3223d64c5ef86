#include "components/components.h"

const NativeType *const NATIVE_TYPES[] = {
    &TRANSFORM_TYPE,
    &PARTICLE_SYSTEM_TYPE,
    &RIGIDBODY_TYPE,
    &JOINT_TYPE,
    &PHYSICS_SETTINGS_TYPE,
    &SPRITE_RENDERER_TYPE,
    &ANIMATOR_TYPE,
    &LIGHT_TYPE,
    &AMBIENT_LIGHT_TYPE,
    &TEXT_RENDERER_TYPE,
    NULL,
};
