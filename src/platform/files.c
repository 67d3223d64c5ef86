#include "platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

FileKind file_kind(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) return FILE_ABSENT;
    if (S_ISDIR(status.st_mode)) return FILE_DIRECTORY;
    return S_ISREG(status.st_mode) ? FILE_REGULAR : FILE_SPECIAL;
}

bool file_fail(const char *path, const char *action, int code, Error *error)
{
    error_set(error, "cannot %s this file: %s", action, strerror(code));
    return error_locate_file(error, path);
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
    *bytes = text_take(&text);
    return 0;
}

bool file_read(const char *path, Bytes *bytes, Error *error)
{
    FILE *file = fopen(path, "rb");
    int code = file ? read_rest(file, megabytes(limits_default().file_size_mb), bytes) : errno;
    return !code || file_fail(path, "read", code, error);
}

bool file_drain(FILE *file, const char *path, const Limits *limits, Bytes *bytes, Error *error)
{
    int code = file ? read_rest(file, megabytes(limits->file_size_mb), bytes) : errno;
    if (code != EFBIG) return !code || file_fail(path, "read", code, error);
    error_set(error, "this file is too large (the limit is %d MB)" LIMIT_ADVICE(file_size_mb),
              limits->file_size_mb);
    return error_locate_file(error, path);
}

FILE *file_create(const char *path, Error *error)
{
    FILE *file = fopen(path, "wb");
    if (!file) file_fail(path, "write", errno, error);
    return file;
}

bool file_finish(FILE *file, const char *path, Error *error)
{
    int code = ferror(file) ? EIO : 0;
    if (fclose(file) != 0) code = errno;
    return !code || file_fail(path, "write", code, error);
}

void directory_list(const char *path, StringList *names)
{
    DIR *directory = opendir(path);
    if (!directory) return;
    for (const struct dirent *entry; (entry = readdir(directory));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            string_list_add(names, entry->d_name);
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
