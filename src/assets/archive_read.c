// Unpacking an archive's files.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for fopencookie.
#include <errno.h>
#include <string.h>

#include "archive_parts.h"

// The lock is let go after this many bytes, so that a large preload does not hold up a frame.
enum { PIECE = 64 << 10 };

static bool fail_damaged(const ArchiveEntry *entry, const char *cause, Error *error)
{
    return error_set(error, "this archive is damaged: '%.200s' cannot be unpacked (%s)",
                     entry->path, cause);
}

// `out` has room for the entry's size, or is NULL to keep nothing. libzip compares the checksum
// when it reaches the end.
static bool unpack(Archive *archive, const ArchiveEntry *entry, char *out, Error *error)
{
    const Libzip *zip = &archive->zip;
    char *piece = mem_alloc(PIECE);
    SDL_LockMutex(archive->lock);
    zip_file_t *file = zip->fopen_index(archive->handle, entry->index, 0);
    bool ok = file || fail_damaged(entry, zip->strerror(archive->handle), error);
    for (uint64_t done = 0; ok;) {
        zip_int64_t count = zip->fread(file, piece, PIECE);
        if (count < 0)
            ok = fail_damaged(entry, zip->file_strerror(file), error);
        else if (count == 0 ? done < entry->size : (uint64_t)count > entry->size - done)
            ok = fail_damaged(entry, "it is not the size that it claims", error);
        if (!ok || count == 0) break;
        SDL_UnlockMutex(archive->lock);
        if (out) memcpy(out + done, piece, (size_t)count);
        done += (uint64_t)count;
        SDL_LockMutex(archive->lock);
    }
    if (file) zip->fclose(file);
    SDL_UnlockMutex(archive->lock);
    free(piece);
    return ok;
}

static bool check_size(const ArchiveEntry *entry, const Limits *limits, Error *error)
{
    return entry->size <= megabytes(limits->file_size_mb) ||
           error_set(error,
                     "this archive is refused: '%.200s' is too large when unpacked (the limit is "
                     "%d MB)" LIMIT_ADVICE(file_size_mb),
                     entry->path, limits->file_size_mb);
}

bool archive_verify(Archive *archive, const Limits *limits, Error *error)
{
    bool ok = true;
    uint64_t total = 0;
    for (size_t i = 0; ok && i < archive->files.count; i++) {
        ok = check_size(archive->files.items[i], limits, error);
        total += archive->files.items[i]->size;
    }
    if (ok && total > megabytes(limits->unpacked_mb))
        ok = error_set(error,
                       "this archive is refused: it is too large when unpacked (the limit is %d "
                       "MB)" LIMIT_ADVICE(unpacked_mb),
                       limits->unpacked_mb);
    for (size_t i = 0; ok && i < archive->files.count; i++)
        ok = unpack(archive, archive->files.items[i], NULL, error);
    return ok || error_locate_file(error, archive->location);
}

bool archive_read(Archive *archive, const char *path, const Limits *limits, Bytes *bytes,
                  Error *error)
{
    const ArchiveEntry *entry = map_get(&archive->by_path, path);
    if (!entry || entry->is_folder)
        return error_set(error, "cannot read this file: %s", strerror(entry ? EISDIR : ENOENT));
    if (!check_size(entry, limits, error)) return false;
    char *data = mem_alloc(entry->size + 1);
    if (!unpack(archive, entry, data, error)) {
        free(data);
        return false;
    }
    *bytes = (Bytes){data, entry->size};
    return true;
}

typedef struct {
    Archive *archive;
    ArchiveEntry *entry;
    off64_t position;
} Stream;

static ssize_t read_stream(void *cookie, char *buffer, size_t size)
{
    Stream *stream = cookie;
    Bytes contents = stream->entry->unpacked;
    size_t start = MIN((size_t)stream->position, contents.size);
    size = MIN(size, contents.size - start);
    memcpy(buffer, contents.data + start, size);
    stream->position += (off64_t)size;
    return (ssize_t)size;
}

static int seek_stream(void *cookie, off64_t *offset, int whence)
{
    Stream *stream = cookie;
    off64_t origin = whence == SEEK_END   ? (off64_t)stream->entry->size
                     : whence == SEEK_CUR ? stream->position
                                          : 0;
    if (*offset < -origin || *offset > INT64_MAX - origin) {
        errno = EINVAL;
        return -1;
    }
    *offset = stream->position = origin + *offset;
    return 0;
}

static int close_stream(void *cookie)
{
    Stream *stream = cookie;
    SDL_LockMutex(stream->archive->lock);
    if (--stream->entry->stream_count == 0) free(stream->entry->unpacked.data);
    SDL_UnlockMutex(stream->archive->lock);
    free(stream);
    return 0;
}

FILE *archive_open_stream(Archive *archive, const char *path, const Limits *limits)
{
    ArchiveEntry *entry = map_get(&archive->by_path, path);
    if (!entry || entry->is_folder) {
        errno = entry ? EISDIR : ENOENT;
        return NULL;
    }
    Error error;
    SDL_LockMutex(archive->lock); // SDL's locks can be taken twice by one thread.
    bool ready =
        entry->stream_count > 0 || archive_read(archive, path, limits, &entry->unpacked, &error);
    entry->stream_count += ready;
    SDL_UnlockMutex(archive->lock);
    if (!ready) {
        errno = EIO;
        return NULL;
    }
    Stream *stream = mem_alloc(sizeof *stream);
    *stream = (Stream){archive, entry, 0};
    FILE *file = fopencookie(stream, "rb",
                             (cookie_io_functions_t){read_stream, NULL, seek_stream, close_stream});
    if (!file) close_stream(stream);
    return file;
}
