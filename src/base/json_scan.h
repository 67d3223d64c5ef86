// The one pass over a JSON text before cJSON sees it.
//
// cJSON reports an error as a bare offset, forgets where values stood and accepts no comments. This
// pass checks the grammar with messages that name the cause, blanks what cJSON would refuse, and
// notes where each value starts.
#pragma once

#include "base/error.h"

typedef ARRAY(uint32_t) JsonOffsets;

// Fills `offsets` in tree order, parents first. Errors are placed in `path`.
bool json_scan(Bytes text, const char *path, int deepest, JsonOffsets *offsets, Error *error);
