// The one pass over a JSON text before cJSON sees it.
//
// cJSON reports an error as a bare offset, forgets where values stood and accepts no comments. This
// pass checks the grammar with messages that name the cause, blanks what cJSON would refuse, and
// notes where each value starts.
#pragma once

#include "base/json_audit.h"

// A byte to put in place of the text's.
typedef struct {
    uint32_t offset;
    char byte;
} JsonMend;

typedef struct {
    int deepest;             // Nesting.
    ARRAY(uint32_t) offsets; // In tree order, parents first.
    ErrorList *slips;        // If set, a slip whose meaning is plain goes here, and is mended.
    ARRAY(JsonMend) mends;
} JsonScan;

// Errors are placed in `path`.
bool json_scan(Bytes text, const char *path, JsonScan *scan, Error *error);
