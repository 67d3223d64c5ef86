#include "platform/atomic_file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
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

static int open_directory_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    char *directory = string_format("%.*s.", slash ? (int)(slash - path) + 1 : 0, path);
    int descriptor = open(directory, O_RDONLY | O_DIRECTORY);
    free(directory);
    return descriptor;
}

// Makes a rename last. Some file systems refuse, and the file is whole either way.
static void flush_and_close_directory(int descriptor)
{
    if (descriptor >= 0) write_and_flush(descriptor, NULL, 0);
}

static bool write_with_mode(const char *path, const char *data, size_t size, mode_t mode,
                            Error *error)
{
    char *temporary = string_format("%s.XXXXXX", path);
    int descriptor = directory_create_parents(path) ? mkstemp(temporary) : -1;
    if (descriptor >= 0) fchmod(descriptor, mode); // Some file systems have no permissions.
    int code = descriptor < 0 ? errno : write_and_flush(descriptor, data, size);
    if (!code && rename(temporary, path) != 0) code = errno;
    if (code && descriptor >= 0) remove(temporary);
    free(temporary);
    if (code) return file_fail(path, "write", code, error);
    flush_and_close_directory(open_directory_of(path));
    return true;
}

bool file_write_atomically(const char *path, const char *data, size_t size, Error *error)
{
    return write_with_mode(path, data, size, 0600, error);
}

bool file_rewrite(const char *path, const char *data, size_t size, Error *error)
{
    struct stat old;
    if (stat(path, &old) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        return write_with_mode(path, data, size, 0666 & ~mask, error);
    }
    if (!(old.st_mode & 0222)) return file_fail(path, "write", EACCES, error);
    char *real = access(path, W_OK) == 0 ? path_resolve(path) : NULL;
    bool written = real ? write_with_mode(real, data, size, old.st_mode & 0777, error)
                        : file_fail(path, "write", errno, error);
    free(real);
    return written;
}

// Returns an errno code, or 0.
static int replace(const Replacement *paths, const char *data, size_t size)
{
    remove(paths->unfinished);
    int descriptor = open(paths->unfinished, O_WRONLY | O_CREAT | O_EXCL, 0666);
    int code = descriptor < 0 ? errno : write_and_flush(descriptor, data, size);
    if (!code && rename(paths->path, paths->kept) != 0 && errno != ENOENT) code = errno;
    if (!code && rename(paths->unfinished, paths->path) != 0) code = errno;
    if (code) remove(paths->unfinished);
    return code;
}

bool file_replace_keeping_old(const Replacement *paths, const char *data, size_t size, Error *error)
{
    if (!directory_create_parents(paths->path))
        return file_fail(paths->path, "write", errno, error);
    int directory = open_directory_of(paths->path);
    // Closing unlocks, and so does dying. A file system that has no locks goes without.
    while (directory >= 0 && flock(directory, LOCK_EX) != 0 && errno == EINTR)
        continue;
    int code = replace(paths, data, size);
    flush_and_close_directory(directory);
    return !code || file_fail(paths->path, "write", code, error);
}

bool file_remove_for_good(const char *path, Error *error)
{
    if (remove(path) != 0)
        return errno == ENOENT || errno == ENOTDIR || file_fail(path, "delete", errno, error);
    flush_and_close_directory(open_directory_of(path));
    return true;
}
