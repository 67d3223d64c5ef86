#include "assets/file_access.h"

#include <errno.h>
#include <string.h>

#include "assets/mods.h"

static const char CLASSIC_PREFIX[] = "resources/";

static void free_keeping_errno(void *block)
{
    int code = errno;
    free(block);
    errno = code;
}

const char *path_without_resources(const char *path)
{
    return string_starts_with(path, CLASSIC_PREFIX) ? path + strlen(CLASSIC_PREFIX) : path;
}

// Where a write to `path` goes, unless the script is trusted. NULL, with errno set, for nowhere.
static char *saved_path(const FileAccess *access, const char *path)
{
    char *tidy = access->save_directory ? path_normalize(path) : NULL;
    char *full = tidy && *tidy
                     ? string_format("%s/%s", access->save_directory, path_without_resources(tidy))
                     : NULL;
    free(tidy);
    if (full && path_is_inside(full, access->save_directory)) return full;
    free(full);
    errno = EACCES;
    return NULL;
}

static Quota quota_of(const FileAccess *access)
{
    return (Quota){access->tally, access->save_directory, vfs_limits(access->vfs)->save_folder_mb};
}

bool file_access_reserve(const FileAccess *access, size_t bytes, Error *error)
{
    return quota_take(quota_of(access), bytes + QUOTA_ENTRY_BYTES, error);
}

// Creates the folders that lead to a new saved file. Each counts against the quota, as does the
// file.
static bool make_way(const FileAccess *access, const char *full)
{
    uint64_t entries = 0;
    char *path = mem_copy_string(full), *inside = path + strlen(access->save_directory);
    for (char *slash; file_kind(path) == FILE_ABSENT && (slash = strrchr(inside, '/')); entries++)
        *slash = '\0';
    free(path);
    Error error;
    return quota_take(quota_of(access), entries * QUOTA_ENTRY_BYTES, &error) &&
           directory_create_parents(full);
}

static char *machine_path(const FileAccess *access, const char *path)
{
    if (path_is_absolute(path)) return mem_copy_string(path);
    const char *inner = path_without_resources(string_starts_with(path, "./") ? path + 2 : path);
    bool in_game = inner > path + 2;
    return string_format("%s/%s", (in_game ? vfs_root : vfs_parent)(access->vfs), inner);
}

// Nothing can be written into an archive, so even a trusted script then writes to its save folder.
static bool writes_to_machine(const FileAccess *access, const char *path)
{
    if (string_starts_with(path, "./")) path += 2;
    return access->trusted &&
           !(vfs_is_archive(access->vfs) && path_without_resources(path) != path);
}

static char *written_path(const FileAccess *access, const char *path)
{
    return writes_to_machine(access, path) ? machine_path(access, path) : saved_path(access, path);
}

static FILE *open_game_file(const FileAccess *access, const char *path)
{
    char *tidy = path_normalize(path);
    char *found = tidy ? vfs_find(access->vfs, path_without_resources(tidy)) : NULL;
    errno = tidy || access->trusted ? ENOENT : EACCES;
    FILE *file = found ? vfs_open_stream(access->vfs, found) : NULL;
    free_keeping_errno(found);
    free_keeping_errno(tidy);
    return file;
}

static FILE *open_for_reading(const FileAccess *access, const char *path)
{
    char *full = access->trusted ? machine_path(access, path) : NULL;
    if (!full || file_kind(full) == FILE_ABSENT) {
        free(full);
        full = saved_path(access, path);
        if (!full || file_kind(full) != FILE_REGULAR) {
            free(full);
            return open_game_file(access, path);
        }
    }
    FILE *file = fopen(full, "rb");
    free_keeping_errno(full);
    return file;
}

// Appending to or updating one of the game's files works on a copy in the save folder.
static bool copy_game_file(const FileAccess *access, const char *path, const char *to)
{
    FILE *original = open_game_file(access, path);
    if (!original) return true;
    Bytes bytes;
    Error error;
    if (!file_drain(original, path, vfs_limits(access->vfs), &bytes, &error)) return false;
    FILE *copy = quota_take(quota_of(access), bytes.size, &error) ? file_create(to, &error) : NULL;
    if (copy) fwrite(bytes.data, 1, bytes.size, copy);
    bool copied = copy && file_finish(copy, to, &error);
    free_keeping_errno(bytes.data);
    if (copy && !copied) {
        remove(to); // Half a copy would hide the whole original.
        errno = EIO;
    }
    return copied;
}

FILE *file_access_open(const FileAccess *access, const char *path, const char *mode)
{
    if (mode[0] == 'r' && !strchr(mode, '+')) return open_for_reading(access, path);
    char *full = written_path(access, path);
    bool ready = full != NULL;
    if (ready && !writes_to_machine(access, path) && file_kind(full) == FILE_ABSENT)
        ready = make_way(access, full) && (mode[0] == 'w' || copy_game_file(access, path, full));
    FILE *file =
        ready ? quota_open(access->trusted ? (Quota){0} : quota_of(access), full, mode) : NULL;
    free_keeping_errno(full);
    return file;
}

FILE *file_access_open_module(const FileAccess *access, const char *path)
{
    FILE *file = open_game_file(access, path);
    return file ? file : open_for_reading(access, path);
}

void file_access_name_chunk(const FileAccess *access, const char *path, char *name, size_t size)
{
    snprintf(name, size, "@%s", path);
    char *tidy = mods_count(access->vfs) > 0 ? path_normalize(path) : NULL;
    char *found = tidy ? vfs_find(access->vfs, path_without_resources(tidy)) : NULL;
    if (found) mod_name_chunk(access->vfs, found, name, size);
    free(found);
    free(tidy);
}

bool file_access_remove(const FileAccess *access, const char *path)
{
    char *full = written_path(access, path);
    bool removed = full && remove(full) == 0;
    free_keeping_errno(full);
    return removed;
}

bool file_access_rename(const FileAccess *access, const char *from, const char *to)
{
    char *old = written_path(access, from), *new = old ? written_path(access, to) : NULL;
    bool renamed =
        new && (writes_to_machine(access, to) || make_way(access, new)) && rename(old, new) == 0;
    free_keeping_errno(old);
    free_keeping_errno(new);
    return renamed;
}
