// The compiled-in folder support/, and the one schema that is worked out rather than stored.
#pragma once

#include "assets/vfs.h"
#include "base/embedded.h"

extern const EmbeddedFile SUPPORT_FILES[];

// The schema of a component in a scene or template, as JSON text that the caller frees. It has the
// properties of each native type, except those that the game replaces with a file of its own.
char *component_schema(const Vfs *game);
