// Opening an archive, and its list of files.
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "archive_parts.h"

enum { MOST_ENTRIES = 500000, LONGEST_PATH = 1000 };

static const char FIRST_BYTES[] = "PK\3\4";

static zip_int64_t serve_file(void *context, void *data, zip_uint64_t size,
                              zip_source_cmd_t command)
{
    Archive *archive = context;
    const Libzip *zip = &archive->zip;
    zip_int64_t result;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return zip->source_make_command_bitmap(
            ZIP_SOURCE_OPEN, ZIP_SOURCE_READ, ZIP_SOURCE_CLOSE, ZIP_SOURCE_STAT, ZIP_SOURCE_ERROR,
            ZIP_SOURCE_FREE, ZIP_SOURCE_SEEK, ZIP_SOURCE_TELL, ZIP_SOURCE_SUPPORTS, -1);
    case ZIP_SOURCE_READ:
        result = pread(archive->descriptor, data, size, (off_t)archive->position);
        if (result < 0) archive->failure = errno;
        archive->position += (uint64_t)MAX(result, 0);
        return result;
    case ZIP_SOURCE_SEEK:
        result =
            zip->source_seek_compute_offset(archive->position, archive->size, data, size, NULL);
        if (result < 0) {
            archive->failure = ESPIPE;
            return -1;
        }
        archive->position = (uint64_t)result;
        return 0;
    case ZIP_SOURCE_TELL: return (zip_int64_t)archive->position;
    case ZIP_SOURCE_STAT: return libzip_give_size(data, archive->size);
    case ZIP_SOURCE_ERROR: return libzip_give_error(data, archive->failure);
    default: return 0;
    }
}

static bool open_handle(Archive *archive, Error *error)
{
    struct stat status;
    archive->descriptor = open(archive->location, O_RDONLY | O_CLOEXEC);
    if (archive->descriptor < 0 || fstat(archive->descriptor, &status) != 0)
        return error_set(error, "cannot read this file: %s", strerror(errno));
    archive->size = (uint64_t)status.st_size;
    if (archive->size == 0) return error_set(error, "this archive is damaged: it is empty");
    if (!libzip_load(&archive->zip, error)) return false;

    const Libzip *zip = &archive->zip;
    zip_error_t fault;
    zip->error_init(&fault);
    zip_source_t *source = zip->source_function_create(serve_file, archive, &fault);
    archive->handle = source ? zip->open_from_source(source, ZIP_RDONLY, &fault) : NULL;
    if (!archive->handle) {
        bool has_no_list = zip->error_code_zip(&fault) == ZIP_ER_NOZIP;
        error_set(error, "this archive is damaged: %s",
                  has_no_list ? "it is cut short, or is not a zip file"
                              : zip->error_strerror(&fault));
        zip->source_free(source);
    }
    zip->error_fini(&fault);
    return archive->handle != NULL;
}

static bool read_format(Archive *archive, Error *error)
{
    const char *comment = archive->zip.get_archive_comment(archive->handle, NULL, ZIP_FL_ENC_RAW);
    archive->is_pack = comment && string_starts_with(comment, PACK_COMMENT);
    long format = archive->is_pack ? strtol(comment + strlen(PACK_COMMENT), NULL, 10) : 0;
    return format <= PACK_FORMAT ||
           error_set(error,
                     "this pack is in format %ld, and this engine reads up to format %d; it needs "
                     "a later version of Troupe",
                     format, PACK_FORMAT);
}

static ArchiveEntry *new_entry(Archive *archive, const char *path, bool is_folder)
{
    ArchiveEntry *entry = mem_alloc(sizeof *entry);
    entry->is_folder = is_folder;
    entry->path = map_put(&archive->by_path, path, entry);
    return entry;
}

// Also adds the folders that lead to it. `path` is as it was on return. NULL if the name is taken.
static ArchiveEntry *add_entry(Archive *archive, char *path, bool is_folder)
{
    ArchiveEntry *entry = map_get(&archive->by_path, path);
    if (entry) return entry->is_folder && is_folder ? entry : NULL;
    char *slash = strrchr(path, '/');
    if (slash) *slash = '\0';
    ArchiveEntry *parent = slash ? add_entry(archive, path, true) : map_get(&archive->by_path, "");
    if (slash) *slash = '/';
    if (!parent) return NULL;
    string_list_add(&parent->names, slash ? slash + 1 : path);
    return new_entry(archive, path, is_folder);
}

// Even "a/../b" counts, which no honest tool writes.
static bool leaves_archive(const char *name)
{
    if (*name == '/' || *name == '\\') return true;
    if (*name && name[1] == ':' && (name[2] == '/' || name[2] == '\\')) return true;
    for (size_t length; *name; name += length + (name[length] != '\0')) {
        length = strcspn(name, "/\\");
        if (length == 2 && string_starts_with(name, "..")) return true;
    }
    return false;
}

static const char *fault_in_entry(const Archive *archive, const zip_stat_t *status, uint64_t room)
{
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    archive->zip.file_get_external_attributes(archive->handle, status->index, 0, &system,
                                              &attributes);
    if (leaves_archive(status->name)) return "has a path that leads out of it";
    if (strlen(status->name) > LONGEST_PATH) return "has a path that is too long";
    if (system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> 16)) return "is a symbolic link";
    if (status->encryption_method != ZIP_EM_NONE) return "needs a password";
    return status->comp_size > room ? "overlaps another file" : NULL;
}

// `room` is how many of the archive's bytes the files so far have left.
static bool read_entry(Archive *archive, uint64_t index, uint64_t *room, Error *error)
{
    zip_stat_t status;
    // A pack keeps the bytes of the names that it was made from, whether or not they are UTF-8.
    zip_flags_t encoding = archive->is_pack ? ZIP_FL_ENC_RAW : ZIP_FL_ENC_GUESS;
    if (archive->zip.stat_index(archive->handle, index, encoding, &status) != 0)
        return error_set(error, "this archive is damaged: %s",
                         archive->zip.strerror(archive->handle));
    const char *fault = fault_in_entry(archive, &status, *room);
    if (fault) return error_set(error, "this archive is refused: '%.200s' %s", status.name, fault);

    *room -= status.comp_size;
    bool is_folder = !*status.name || strchr("/\\", status.name[strlen(status.name) - 1]);
    char *path = path_normalize(status.name);
    ArchiveEntry *entry = add_entry(archive, path, is_folder);
    free(path);
    if (!entry)
        return error_set(error, "this archive is refused: the name '%.200s' is in it twice",
                         status.name);
    if (!is_folder) {
        entry->index = index;
        entry->size = status.size;
        ARRAY_PUSH(archive->files, entry);
    }
    return archive->by_path.count <= MOST_ENTRIES ||
           error_set(error, "this archive is refused: it has more than %d files and folders",
                     MOST_ENTRIES);
}

static bool read_entries(Archive *archive, Error *error)
{
    new_entry(archive, "", true);
    zip_int64_t count = archive->zip.get_num_entries(archive->handle, 0);
    uint64_t room = archive->size;
    for (zip_int64_t i = 0; i < count; i++)
        if (!read_entry(archive, (uint64_t)i, &room, error)) return false;
    for (size_t i = 0; i < archive->by_path.capacity; i++) {
        ArchiveEntry *entry = archive->by_path.entries[i].value;
        if (entry) string_list_sort(&entry->names);
    }
    return true;
}

Archive *archive_open(const char *location, Error *error)
{
    Archive *archive = mem_alloc(sizeof *archive);
    archive->location = mem_copy_string(location);
    archive->lock = SDL_CreateMutex();
    if (open_handle(archive, error) && read_format(archive, error) && read_entries(archive, error))
        return archive;
    error_locate_file(error, location);
    archive_close(archive);
    return NULL;
}

static void free_entry(void *value)
{
    ArchiveEntry *entry = value;
    string_list_free(&entry->names);
    free(entry);
}

void archive_close(Archive *archive)
{
    if (!archive) return;
    if (archive->handle) archive->zip.discard(archive->handle);
    if (archive->descriptor >= 0) close(archive->descriptor);
    SDL_DestroyMutex(archive->lock);
    map_free(&archive->by_path, free_entry);
    ARRAY_FREE(archive->files);
    free(archive->location);
    free(archive);
}

bool archive_is_pack(const Archive *archive)
{
    return archive->is_pack;
}

FileKind archive_kind(const Archive *archive, const char *path)
{
    const ArchiveEntry *entry = map_get(&archive->by_path, path);
    if (!entry) return FILE_ABSENT;
    return entry->is_folder ? FILE_DIRECTORY : FILE_REGULAR;
}

void archive_list(const Archive *archive, const char *folder, StringList *names)
{
    const ArchiveEntry *entry = map_get(&archive->by_path, folder);
    for (size_t i = 0; entry && i < entry->names.count; i++)
        string_list_add(names, entry->names.items[i]);
}

bool stream_holds_zip(FILE *stream)
{
    char start[sizeof FIRST_BYTES] = "";
    return fseek(stream, 0, SEEK_SET) == 0 && fread(start, sizeof start - 1, 1, stream) == 1 &&
           strcmp(start, FIRST_BYTES) == 0;
}

bool stream_holds_pack(FILE *stream)
{
    char end[sizeof PACK_COMMENT + 1] = ""; // The format is one digit.
    return stream_holds_zip(stream) && fseek(stream, 1 - (long)sizeof end, SEEK_END) == 0 &&
           fread(end, sizeof end - 1, 1, stream) == 1 && string_starts_with(end, PACK_COMMENT);
}
