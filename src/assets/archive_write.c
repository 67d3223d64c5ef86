// Writing a pack.
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "assets/archive.h"
#include "libzip.h"

// Noon of 1 January 2000, as MS-DOS counts. No time zone skips that hour.
enum { FIXED_TIME = 12 << 11, FIXED_DATE = 20 << 9 | 1 << 5 | 1 };
enum { FIXED_MODE = S_IFREG | 0644, DEFLATE_LEVEL = 9 };

typedef struct {
    Libzip zip;
    const PackContents *contents;
    Error *error;
    bool read_failed;
} Writer;

// libzip asks for a file's size just before it stores the file, which is when we read it.
typedef struct {
    Writer *writer;
    size_t index;
    bool was_read;
    Bytes bytes;
    size_t position;
} Source;

static bool fetch(Source *source)
{
    Writer *writer = source->writer;
    const PackContents *contents = writer->contents;
    if (!source->was_read && !writer->read_failed)
        writer->read_failed =
            !contents->read(contents->context, source->index, &source->bytes, writer->error);
    source->was_read = true;
    return !writer->read_failed;
}

static zip_int64_t serve(void *context, void *data, zip_uint64_t size, zip_source_cmd_t command)
{
    Source *source = context;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return source->writer->zip.source_make_command_bitmap(
            ZIP_SOURCE_OPEN, ZIP_SOURCE_READ, ZIP_SOURCE_CLOSE, ZIP_SOURCE_STAT, ZIP_SOURCE_ERROR,
            ZIP_SOURCE_FREE, -1);
    case ZIP_SOURCE_STAT: return fetch(source) ? libzip_give_size(data, source->bytes.size) : -1;
    case ZIP_SOURCE_OPEN: return fetch(source) && source->bytes.data ? 0 : -1;
    case ZIP_SOURCE_READ:
        size = MIN(size, source->bytes.size - source->position);
        memcpy(data, source->bytes.data + source->position, size);
        source->position += size;
        return (zip_int64_t)size;
    case ZIP_SOURCE_ERROR: return libzip_give_error(data, EIO);
    case ZIP_SOURCE_CLOSE:
    case ZIP_SOURCE_FREE:
        free(source->bytes.data);
        source->bytes.data = NULL;
        return 0;
    default: return -1;
    }
}

static bool is_compressed_already(const char *path)
{
    static const char *const ENDINGS[] = {".png", ".jpg", ".jpeg", ".webp",
                                          ".ogg", ".mp3", ".flac", ".zip"};
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++)
        if (string_ends_with_folded(path, ENDINGS[i])) return true;
    return false;
}

static bool add_file(const Libzip *zip, zip_t *handle, const char *path, Source *source)
{
    zip_source_t *wrapped = zip->source_function_create(serve, source, NULL);
    zip_int64_t added = wrapped ? zip->file_add(handle, path, wrapped, ZIP_FL_ENC_GUESS) : -1;
    if (added < 0) {
        zip->source_free(wrapped);
        return false;
    }
    zip_uint64_t index = (zip_uint64_t)added;
    bool stored = is_compressed_already(path);
    return zip->set_file_compression(handle, index, stored ? ZIP_CM_STORE : ZIP_CM_DEFLATE,
                                     stored ? 0 : DEFLATE_LEVEL) == 0 &&
           zip->file_set_dostime(handle, index, FIXED_TIME, FIXED_DATE, 0) == 0 &&
           zip->file_set_external_attributes(handle, index, 0, ZIP_OPSYS_UNIX,
                                             (zip_uint32_t)FIXED_MODE << 16) == 0;
}

bool archive_write_pack(const char *location, const PackContents *contents, Error *error)
{
    Writer writer = {.contents = contents, .error = error};
    const Libzip *zip = &writer.zip;
    if (!libzip_load(&writer.zip, error)) return false;
    zip_t *handle = zip->open(location, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    if (!handle) return error_set(error, "cannot write this file: %s", strerror(errno));

    char *comment = string_format(PACK_COMMENT "%d", PACK_FORMAT);
    bool ok = zip->set_archive_comment(handle, comment, (zip_uint16_t)strlen(comment)) == 0;
    free(comment);
    Source *sources = mem_alloc(contents->paths->count * sizeof *sources);
    for (size_t i = 0; ok && i < contents->paths->count; i++) {
        sources[i] = (Source){.writer = &writer, .index = i};
        ok = add_file(zip, handle, contents->paths->items[i], &sources[i]);
    }
    ok = ok && zip->close(handle) == 0;
    if (!ok) {
        if (!writer.read_failed)
            error_set(error, "cannot write this file: %s", zip->strerror(handle));
        zip->discard(handle);
    }
    free(sources);
    return ok;
}
