#include "components/components.h"

const NativeType *const NATIVE_TYPES[] = {
    &PARTICLE_SYSTEM_TYPE,
    NULL,
};
