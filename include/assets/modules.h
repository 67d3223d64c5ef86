// The Lua files that run only when a script or scene asks for them.
#pragma once

#include "assets/vfs.h"

// Appends the path of each: all but tests, and the types directly in component_types/.
void modules_list(const Vfs *vfs, StringList *paths);
