// Collects what the process writes to standard output and standard error, in the order written.
#pragma once

#include <stdio.h>

#include "base/error.h"

// Zeroed, it is closed.
typedef struct {
    FILE *file;
    int real_output, real_errors;
} OutputCapture;

bool output_capture_open(OutputCapture *capture, Error *error);
void output_capture_close(OutputCapture *capture);

// Between these two, nothing reaches the real streams. The second appends what was written, or the
// last `most` bytes of it.
void output_capture_begin(OutputCapture *capture);
void output_capture_end(OutputCapture *capture, size_t most, Text *out);
