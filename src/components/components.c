#include "components/components.h"

const NativeType *const NATIVE_TYPES[] = {
    NULL,
};
