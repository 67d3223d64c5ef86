// The functions of files.h that are about paths rather than contents.
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "platform/files.h"

char *path_join(const char *folder, const char *name)
{
    return string_format("%s%s%s", folder, *folder && *name ? "/" : "", name);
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

char *user_data_directory(void)
{
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && path_is_absolute(data)) return mem_copy_string(data);
    return home && *home ? string_format("%s/.local/share", home) : NULL;
}
