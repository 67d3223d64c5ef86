#include "platform/atomic_file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "platform/files.h"

// Closes the descriptor. Returns an errno code, or 0.
static int write_and_flush(int descriptor, const char *data, size_t size)
{
    int code = 0;
    for (size_t done = 0; done < size && !code;) {
        ssize_t written = write(descriptor, data + done, size - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno != EINTR)
            code = errno;
    }
    if (!code && fsync(descriptor) != 0) code = errno;
    if (close(descriptor) != 0 && !code) code = errno;
    return code;
}

// Makes the rename last. Some file systems refuse, and the file is whole either way.
static void flush_directory_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    char *directory = string_format("%.*s.", slash ? (int)(slash - path) + 1 : 0, path);
    int descriptor = open(directory, O_RDONLY | O_DIRECTORY);
    free(directory);
    if (descriptor >= 0) write_and_flush(descriptor, NULL, 0);
}

bool file_write_atomically(const char *path, const char *data, size_t size, Error *error)
{
    char *temporary = string_format("%s.XXXXXX", path);
    int descriptor = directory_create_parents(path) ? mkstemp(temporary) : -1;
    int code = descriptor < 0 ? errno : write_and_flush(descriptor, data, size);
    if (!code && rename(temporary, path) != 0) code = errno;
    if (code && descriptor >= 0) remove(temporary);
    free(temporary);
    if (!code) {
        flush_directory_of(path);
        return true;
    }
    error_set(error, "cannot write this file: %s", strerror(code));
    return error_locate(error, path, (TextPosition){0});
}
