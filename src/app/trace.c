#include "trace.h"

#include <inttypes.h>
#include <string.h>

#include "base/json.h"
#include "platform/files.h"

#define WRITE_PERIOD (250 * NANOSECONDS_PER_MILLISECOND)

static const char OPENING[] =
    "{\"displayTimeUnit\":\"ms\",\"traceEvents\":[\n"
    "{\"ph\":\"M\",\"pid\":1,\"tid\":1,\"name\":\"process_name\",\"args\":{\"name\":\"Troupe\"}},\n"
    "{\"ph\":\"M\",\"pid\":1,\"tid\":1,\"name\":\"thread_name\",\"args\":{\"name\":\"game\"}}";
static const char CLOSING[] = "\n]}\n";

// The closing is written over by whatever comes next. A pipe gets it only at the end.
static void write_pending(Trace *trace, bool is_last)
{
    bool rewinds = trace->file != stdout && ftell(trace->file) >= 0;
    trace->size += trace->pending.count;
    if (rewinds || is_last) text_append(&trace->pending, CLOSING, strlen(CLOSING));
    fwrite(text_string(&trace->pending), 1, trace->pending.count, trace->file);
    fflush(trace->file);
    if (rewinds) fseek(trace->file, -(long)strlen(CLOSING), SEEK_CUR);
    trace->pending.count = trace->frame_start = 0;
}

bool trace_open(Trace *trace, const char *path, size_t size_limit, Error *error)
{
    FILE *file = strcmp(path, "-") == 0 ? stdout : file_create(path, error);
    if (!file) return false;
    // One write for each batch, so that a kill does not find half of it in the file.
    if (file != stdout) setvbuf(file, NULL, _IONBF, 0);
    *trace = (Trace){.file = file, .path = path, .size_limit = size_limit, .origin = clock_now()};
    text_append(&trace->pending, OPENING, strlen(OPENING));
    write_pending(trace, false);
    return true;
}

bool trace_close(Trace *trace)
{
    if (!trace->file) return true;
    write_pending(trace, true);
    Error error;
    bool written = trace->file == stdout || file_finish(trace->file, trace->path, &error);
    if (!written) report(&error);
    ARRAY_FREE(trace->pending);
    *trace = (Trace){0};
    return written;
}

// Whole ones, since a reader that rounds fractions could make two neighbours overlap.
static int64_t microseconds(const Trace *trace, Nanoseconds time)
{
    return (time - trace->origin) / 1000;
}

static void begin_event(Trace *trace, char kind, const char *name, Nanoseconds time)
{
    text_format(&trace->pending,
                ",\n{\"ph\":\"%c\",\"pid\":1,\"tid\":1,\"ts\":%" PRId64 ",\"name\":", kind,
                microseconds(trace, time));
    json_append_string(&trace->pending, name, strlen(name));
}

void trace_span(Trace *trace, Span span)
{
    int64_t duration = microseconds(trace, span.end) - microseconds(trace, span.start);
    if (!trace_is_recording(trace) || duration <= 0) return;
    begin_event(trace, 'X', span.name, span.start);
    text_format(&trace->pending, ",\"cat\":\"%s\",\"dur\":%" PRId64, span.category, duration);
    if (span.detail)
        text_format(&trace->pending, ",\"args\":{\"%s\":%" PRId64 "}", span.detail, span.value);
    text_append(&trace->pending, "}", 1);
}

void trace_counter(Trace *trace, const char *name, Nanoseconds time, double value)
{
    if (!trace_is_recording(trace)) return;
    begin_event(trace, 'C', name, time);
    text_format(&trace->pending, ",\"args\":{\"value\":%.9g}}", value);
}

void trace_commit(Trace *trace, Nanoseconds now)
{
    if (!trace_is_recording(trace)) return;
    trace->full = trace->size + trace->pending.count + strlen(CLOSING) > trace->size_limit;
    if (trace->full) {
        trace->pending.count = trace->frame_start;
        report_warning(trace->path, "the trace has reached %zu MB, and ends here",
                       trace->size_limit >> 20);
    }
    trace->frame_start = trace->pending.count;
    if (!trace->full && now < trace->last_write + WRITE_PERIOD) return;
    write_pending(trace, false);
    trace->last_write = now;
}
