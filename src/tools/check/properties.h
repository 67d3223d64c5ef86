// The properties that scenes, templates and scripts give to components.
#pragma once

#include "names.h"

// `object` is one component of a scene or template. Its type may be unknown. Returns whether
// the inert engine takes each of its properties.
bool check_properties(Checker *checker, GameFile *file, const cJSON *object, NamedType type);

// A script's `component.name = value`.
void check_native_assignment(Checker *checker, GameFile *file, const NativeType *type,
                             const Expr *field);

// Pops a value that a map gives to a component's field. Fails if the engine would refuse it, or if
// the field's name is likely a slip.
bool try_override(Checker *checker, NamedType type, const char *field, Error *error);
// Whether an instance of the script, which may be NULL, may have the field before it starts.
bool script_may_have(const Checker *checker, const GameFile *script, const char *field);
