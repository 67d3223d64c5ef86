#include "platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

void string_list_free(StringList *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    ARRAY_FREE(*list);
}

FileKind file_kind(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) return FILE_ABSENT;
    if (S_ISDIR(status.st_mode)) return FILE_DIRECTORY;
    return S_ISREG(status.st_mode) ? FILE_REGULAR : FILE_SPECIAL;
}

static bool fail_on(const char *path, const char *action, int code, Error *error)
{
    error_set(error, "cannot %s this file: %s", action, strerror(code));
    return error_locate(error, path, (TextPosition){0});
}

// Closes the file. Returns 0, or a value of errno.
static int read_rest(FILE *file, size_t most, Bytes *bytes)
{
    // The size is only a first guess: a pipe has none.
    struct stat status;
    size_t expected = fstat(fileno(file), &status) == 0 ? (size_t)status.st_size : 0;
    Text text = {0};
    int code = expected > most ? EFBIG : 0;
    while (!code && !feof(file)) {
        ARRAY_RESERVE(text, MAX(expected, text.count) + 2);
        text.count += fread(text.items + text.count, 1, text.capacity - text.count - 1, file);
        if (ferror(file)) code = errno;
        if (text.count > most) code = EFBIG;
    }
    fclose(file);
    if (code) {
        ARRAY_FREE(text);
        return code;
    }
    text_string(&text);
    *bytes = (Bytes){text.items, text.count};
    return 0;
}

bool file_read(const char *path, Bytes *bytes, Error *error)
{
    FILE *file = fopen(path, "rb");
    int code = file ? read_rest(file, megabytes(limits_default().file_size_mb), bytes) : errno;
    return !code || fail_on(path, "read", code, error);
}

bool file_drain(FILE *file, const char *path, const Limits *limits, Bytes *bytes, Error *error)
{
    int code = file ? read_rest(file, megabytes(limits->file_size_mb), bytes) : errno;
    if (code != EFBIG) return !code || fail_on(path, "read", code, error);
    error_set(error, "this file is too large (the limit is %d MB)" LIMIT_ADVICE(file_size_mb),
              limits->file_size_mb);
    return error_locate(error, path, (TextPosition){0});
}

FILE *file_create(const char *path, Error *error)
{
    FILE *file = fopen(path, "wb");
    if (!file) fail_on(path, "write", errno, error);
    return file;
}

bool file_finish(FILE *file, const char *path, Error *error)
{
    int code = ferror(file) ? EIO : 0;
    if (fclose(file) != 0) code = errno;
    return !code || fail_on(path, "write", code, error);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void string_list_sort(StringList *list)
{
    ARRAY_SORT(*list, compare_names);
}

void directory_list(const char *path, StringList *names)
{
    DIR *directory = opendir(path);
    if (!directory) return;
    for (const struct dirent *entry; (entry = readdir(directory));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            ARRAY_PUSH(*names, mem_copy_string(entry->d_name));
    closedir(directory);
    string_list_sort(names);
}

bool directory_create_parents(const char *file_path)
{
    char *path = mem_copy_string(file_path);
    int code = 0;
    for (char *slash = strchr(path + (*path == '/'), '/'); slash && !code;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0777) != 0 && errno != EEXIST) code = errno;
        *slash = '/';
    }
    free(path);
    errno = code;
    return !code;
}

char *path_resolve(const char *path)
{
    return realpath(path, NULL);
}

// Like path_resolve, for a path whose last parts may not exist yet. NULL for a dangling link.
static char *resolve_planned(const char *path)
{
    struct stat status;
    if (lstat(path, &status) == 0) return path_resolve(path);
    if (errno != ENOENT && errno != ENOTDIR) return NULL;

    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    if (strcmp(name, "..") == 0) return NULL;
    char *parent = slash ? string_format("%.*s", (int)MAX(slash - path, 1), path) : NULL;
    char *real_parent = parent ? resolve_planned(parent) : path_resolve(".");
    free(parent);
    if (!real_parent || !*name) return real_parent;
    char *real = string_format("%s/%s", real_parent, name);
    free(real_parent);
    return real;
}

bool path_is_inside(const char *path, const char *root)
{
    char *real_path = resolve_planned(path), *real_root = resolve_planned(root);
    bool inside = real_path && real_root && string_starts_with(real_path, real_root) &&
                  (!real_root[1] || strchr("/", real_path[strlen(real_root)]));
    free(real_path);
    free(real_root);
    return inside;
}

bool path_is_absolute(const char *path)
{
    return path[0] == '/';
}

char *path_normalize(const char *path)
{
    if (path[0] == '/' || path[0] == '\\') return NULL;
    char *tidy = mem_alloc(strlen(path) + 1), *end = tidy;
    for (size_t length; *path; path += length + (path[length] != '\0')) {
        length = strcspn(path, "/\\");
        if (length == 2 && string_starts_with(path, "..")) {
            if (end == tidy) {
                free(tidy);
                return NULL;
            }
            while (end > tidy && *--end != '/')
                continue;
        } else if (length > 1 || (length == 1 && *path != '.')) {
            if (end > tidy) *end++ = '/';
            end = (char *)memcpy(end, path, length) + length;
        }
    }
    *end = '\0';
    return tidy;
}

char *path_folded(const char *path)
{
    char *folded = mem_copy_string(path);
    for (char *c = folded; *c; c++)
        *c = ascii_lower(*c);
    return folded;
}

char *user_data_directory(void)
{
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && path_is_absolute(data)) return mem_copy_string(data);
    return home && *home ? string_format("%s/.local/share", home) : NULL;
}
