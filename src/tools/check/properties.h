// The properties that scenes, templates and scripts give to components.
#pragma once

#include "names.h"

// `object` is one component of a scene or template. Its type may be unknown. Returns whether
// the inert engine takes each of its properties.
bool check_properties(Checker *checker, GameFile *file, const cJSON *object, NamedType type);

// A script's `component.name = value`.
void check_native_assignment(Checker *checker, GameFile *file, const NativeType *type,
                             const Expr *field);
