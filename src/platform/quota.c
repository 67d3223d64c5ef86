#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for fopencookie.
#include "platform/quota.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/files.h"

enum { UNMEASURED_SHARE = 256 }; // One part in this many is given without a look at the folder.

typedef struct {
    Link in_tally;
    Quota quota;
    int descriptor;
    bool appends;
} OpenFile;

// Does not follow links, and stops once `*total` is past `most`.
static void add_folder(const char *folder, uint64_t most, uint64_t *total)
{
    StringList names = {0};
    directory_list(folder, &names);
    for (size_t i = 0; i < names.count && *total <= most; i++) {
        char *path = string_format("%s/%s", folder, names.items[i]);
        struct stat status;
        if (lstat(path, &status) != 0) {
            *total += errno == ENAMETOOLONG ? most : 0; // Renaming can bury files that deep.
        } else {
            *total += QUOTA_ENTRY_BYTES + (S_ISREG(status.st_mode) ? (uint64_t)status.st_size : 0);
            if (S_ISDIR(status.st_mode)) add_folder(path, most, total);
        }
        free(path);
    }
    string_list_free(&names);
}

// A file that is removed while it is open still takes up room.
static uint64_t measure(Quota quota)
{
    uint64_t total = 0;
    for (Link *link = quota.tally->open_files.first; link; link = link->next) {
        struct stat status;
        int descriptor = LIST_ITEM(link, OpenFile, in_tally)->descriptor;
        if (fstat(descriptor, &status) == 0 && status.st_nlink == 0)
            total += (uint64_t)status.st_size;
    }
    add_folder(quota.folder, megabytes(quota.megabytes), &total);
    return total;
}

static bool fits(uint64_t used, uint64_t bytes, uint64_t most)
{
    return used <= most && bytes <= most - used;
}

bool quota_take(Quota quota, uint64_t bytes, Error *error)
{
    QuotaTally *tally = quota.tally;
    if (!tally || !bytes) return true;
    uint64_t most = megabytes(quota.megabytes);
    if (!fits(tally->used, bytes, tally->measured ? most : most / UNMEASURED_SHARE)) {
        tally->used = measure(quota);
        tally->measured = true;
    }
    if (fits(tally->used, bytes, most)) {
        tally->used += bytes;
        return true;
    }
    error_set(error, "the save folder is full (the limit is %d MB)" LIMIT_ADVICE(save_folder_mb),
              quota.megabytes);
    // Games seldom look at what a write returns.
    if (!tally->warned) report_warning(quota.folder, "%s", error->message);
    tally->warned = true;
    errno = EDQUOT;
    return false;
}

static ssize_t read_file(void *cookie, char *buffer, size_t size)
{
    return read(((OpenFile *)cookie)->descriptor, buffer, size);
}

// A gap left by seeking past the end counts as written.
static ssize_t write_file(void *cookie, const char *buffer, size_t size)
{
    const OpenFile *file = cookie;
    struct stat status;
    off_t place = lseek(file->descriptor, 0, file->appends ? SEEK_END : SEEK_CUR);
    if (fstat(file->descriptor, &status) != 0) return 0;
    uint64_t end = (uint64_t)MAX(place, 0) + size, length = (uint64_t)status.st_size;
    Error error;
    if (end > length && !quota_take(file->quota, end - length, &error)) return 0;
    size_t done = 0;
    for (ssize_t written; done < size; done += (size_t)written)
        if ((written = write(file->descriptor, buffer + done, size - done)) <= 0) break;
    return (ssize_t)done;
}

static int seek_file(void *cookie, off64_t *offset, int whence)
{
    *offset = lseek(((OpenFile *)cookie)->descriptor, *offset, whence);
    return *offset < 0 ? -1 : 0;
}

static int close_file(void *cookie)
{
    OpenFile *file = cookie;
    list_remove(&file->quota.tally->open_files, &file->in_tally);
    int descriptor = file->descriptor;
    free(file);
    return close(descriptor);
}

FILE *quota_open(Quota quota, const char *path, const char *mode)
{
    if (!quota.tally) return fopen(path, mode);
    bool appends = *mode == 'a', reads = strchr(mode, '+') != NULL;
    int flags = (reads ? O_RDWR : O_WRONLY) | (appends ? O_CREAT | O_APPEND : 0) |
                (*mode == 'w' ? O_CREAT | O_TRUNC : 0);
    int descriptor = open(path, flags | O_CLOEXEC, 0666);
    if (descriptor < 0) return NULL;
    if (appends && !reads) lseek(descriptor, 0, SEEK_END);

    OpenFile *file = mem_alloc(sizeof *file);
    *file = (OpenFile){.quota = quota, .descriptor = descriptor, .appends = appends};
    list_append(&quota.tally->open_files, &file->in_tally);
    FILE *stream = fopencookie(
        file, mode, (cookie_io_functions_t){read_file, write_file, seek_file, close_file});
    if (!stream) close_file(file);
    return stream;
}
