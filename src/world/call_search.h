// Finds where a script calls a method itself, by reading its text.
#pragma once

#include "base/base.h"

// The first place outside comments and strings where Lua source calls a method of this name, or
// hands it to Subscribe; NULL if there is none. `Base.Method(self)` passes on a call that came from
// elsewhere, so it does not count.
const char *call_search(const char *source, const char *method);
