#include "platform/output_capture.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

bool output_capture_open(OutputCapture *capture, Error *error)
{
    *capture = (OutputCapture){.file = tmpfile()};
    if (!capture->file)
        return error_set(error, "cannot make a temporary file: %s", strerror(errno));
    capture->real_output = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    capture->real_errors = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    return true;
}

void output_capture_close(OutputCapture *capture)
{
    if (!capture->file) return;
    close(capture->real_output);
    close(capture->real_errors);
    fclose(capture->file);
    *capture = (OutputCapture){0};
}

static void send_streams_to(int output, int errors)
{
    fflush(stdout);
    fflush(stderr);
    dup2(output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
}

void output_capture_begin(OutputCapture *capture)
{
    send_streams_to(fileno(capture->file), fileno(capture->file));
}

void output_capture_end(OutputCapture *capture, size_t most, Text *out)
{
    send_streams_to(capture->real_output, capture->real_errors);
    int descriptor = fileno(capture->file);
    off_t written = lseek(descriptor, 0, SEEK_CUR);
    if (written <= 0) return;
    size_t wanted = MIN((size_t)written, most);
    ARRAY_RESERVE(*out, out->count + wanted);
    ssize_t got = pread(descriptor, out->items + out->count, wanted, written - (off_t)wanted);
    if (got > 0) out->count += (size_t)got;
    if (ftruncate(descriptor, 0) == 0) lseek(descriptor, 0, SEEK_SET);
}
