// A file in Chrome's Trace Event Format, which Perfetto reads.
//
// It is written a few frames at a time. On a disk it is complete JSON after each write, so that it
// is of use however the process ends.
#pragma once

#include <stdio.h>

#include "platform/system.h"

// Zeroed, it is closed.
typedef struct {
    FILE *file;
    const char *path;
    Text pending;
    size_t size, size_limit; // Bytes.
    size_t frame_start;      // In `pending`.
    Nanoseconds origin, last_write;
    bool full;
} Trace;

// A path of "-" is standard output.
bool trace_open(Trace *trace, const char *path, size_t size_limit, Error *error);
// Returns whether all was written; an error has been reported. Accepts a closed trace.
bool trace_close(Trace *trace);

static inline bool trace_is_recording(const Trace *trace)
{
    return trace->file && !trace->full;
}

typedef struct {
    const char *category, *name;
    Nanoseconds start, end; // By clock_now.
    const char *detail;     // The name of one number that goes with it, or NULL.
    int64_t value;
} Span;

// Spans must lie inside one another or apart, and come with the outer before the inner.
void trace_span(Trace *trace, Span span);
void trace_counter(Trace *trace, const char *name, Nanoseconds time, double value);
// Keeps what was added since the last call, or drops it and stops if that would pass the limit.
void trace_commit(Trace *trace, Nanoseconds now);
