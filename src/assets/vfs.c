#include "assets/vfs.h"

#include <errno.h>
#include <string.h>

#include "base/map.h"

struct Vfs {
    char *root;
    bool trusted;
    Limits limits;
};

static bool has_config(const Vfs *vfs)
{
    char *config = vfs_find(vfs, "game.config");
    bool found = config != NULL;
    free(config);
    return found;
}

Vfs *vfs_open(const char *location, bool trusted, Error *error)
{
    FileKind kind = file_kind(location);
    if (kind != FILE_DIRECTORY) {
        error_set(error,
                  kind == FILE_ABSENT
                      ? "%s missing"
                      : "%s is not a game folder; name the folder that holds game.config",
                  location);
        return NULL;
    }
    Vfs *vfs = mem_alloc(sizeof *vfs);
    *vfs = (Vfs){mem_copy_string(location), trusted, limits_default()};
    for (size_t length = strlen(location); length > 1 && vfs->root[length - 1] == '/';)
        vfs->root[--length] = '\0';

    char *inner = vfs_shown_path(vfs, "resources");
    if (!has_config(vfs) && file_kind(inner) == FILE_DIRECTORY) {
        free(vfs->root);
        vfs->root = inner;
    } else {
        free(inner);
    }
    return vfs;
}

void vfs_close(Vfs *vfs)
{
    if (vfs) free(vfs->root);
    free(vfs);
}

bool vfs_is_trusted(const Vfs *vfs)
{
    return vfs->trusted;
}

const Limits *vfs_limits(const Vfs *vfs)
{
    return &vfs->limits;
}

void vfs_set_limits(Vfs *vfs, const Limits *limits)
{
    vfs->limits = *limits;
}

const char *vfs_root(const Vfs *vfs)
{
    return vfs->root;
}

static char *join(const char *folder, const char *name)
{
    return string_format("%s%s%s", folder, *folder && *name ? "/" : "", name);
}

char *vfs_shown_path(const Vfs *vfs, const char *path)
{
    return join(strcmp(vfs->root, ".") == 0 && *path ? "" : vfs->root, path);
}

static bool may_read(const Vfs *vfs, const char *full)
{
    return vfs->trusted || path_is_inside(full, vfs->root);
}

// What lies in a folder outside the game is not even said to exist. A link to a file out there is,
// so that reading it can explain.
static FileKind kind_of(const Vfs *vfs, const char *path)
{
    char *full = vfs_shown_path(vfs, path), *slash = strrchr(full, '/');
    FileKind kind = file_kind(full);
    if (kind != FILE_ABSENT && strchr(path, '/')) {
        *slash = '\0';
        if (!may_read(vfs, full)) kind = FILE_ABSENT;
    }
    free(full);
    return kind;
}

bool vfs_is_file(const Vfs *vfs, const char *path)
{
    return kind_of(vfs, path) == FILE_REGULAR;
}

static StringList names_in(const Vfs *vfs, const char *folder)
{
    StringList names = {0};
    char *full = vfs_shown_path(vfs, folder);
    if (may_read(vfs, full)) directory_list(full, &names);
    free(full);
    return names;
}

// Links can lead to one folder by many ways, or from inside it. `errand` tells apart the visits
// that are for different things.
static bool is_first_visit(const Vfs *vfs, const char *folder, size_t errand, Map *visited)
{
    char *full = vfs_shown_path(vfs, folder), *real = path_resolve(full);
    char *key = real ? string_format("%zu %s", errand, real) : NULL;
    bool first = key && !map_get(visited, key);
    if (first) map_put(visited, key, visited);
    free(key);
    free(real);
    free(full);
    return first;
}

// Appends each file under `folder` that matches `rest` in all but letter case.
static void collect_matches(const Vfs *vfs, const char *folder, const char *rest, Map *visited,
                            StringList *found)
{
    if (!is_first_visit(vfs, folder, strlen(rest), visited)) return;
    size_t length = strcspn(rest, "/");
    char *part = string_format("%.*s", (int)length, rest);
    StringList names = names_in(vfs, folder);
    for (size_t i = 0; i < names.count; i++) {
        if (!string_equal_folded(names.items[i], part)) continue;
        char *path = join(folder, names.items[i]);
        if (rest[length])
            collect_matches(vfs, path, rest + length + 1, visited, found);
        else if (vfs_is_file(vfs, path))
            ARRAY_PUSH(*found, mem_copy_string(path));
        free(path);
    }
    string_list_free(&names);
    free(part);
}

char *vfs_find(const Vfs *vfs, const char *path)
{
    if (vfs_is_file(vfs, path)) return mem_copy_string(path);
    StringList found = {0};
    Map visited = {0};
    collect_matches(vfs, "", path, &visited, &found);
    map_free(&visited, NULL);
    char *match = found.count == 1 ? mem_copy_string(found.items[0]) : NULL;
    string_list_free(&found);
    return match;
}

static bool is_litter(const char *name)
{
    return name[0] == '.' || name[0] == '#' || name[0] == '~' || name[strlen(name) - 1] == '~';
}

// With `visited` NULL, subfolders are left out.
static void list_under(const Vfs *vfs, const char *top, const char *inner, Map *visited,
                       StringList *paths)
{
    char *folder = join(top, inner);
    StringList names = {0};
    if (!visited || is_first_visit(vfs, folder, 0, visited)) names = names_in(vfs, folder);
    for (size_t i = 0; i < names.count; i++) {
        if (is_litter(names.items[i])) continue;
        char *path = join(folder, names.items[i]), *relative = join(inner, names.items[i]);
        FileKind kind = kind_of(vfs, path);
        if (kind == FILE_REGULAR) ARRAY_PUSH(*paths, mem_copy_string(relative));
        if (kind == FILE_DIRECTORY && visited) list_under(vfs, top, relative, visited, paths);
        free(relative);
        free(path);
    }
    string_list_free(&names);
    free(folder);
}

void vfs_list(const Vfs *vfs, const char *folder, bool recursive, StringList *paths)
{
    Map visited = {0};
    list_under(vfs, folder, "", recursive ? &visited : NULL, paths);
    map_free(&visited, NULL);
}

bool vfs_read(const Vfs *vfs, const char *path, Bytes *bytes, Error *error)
{
    char *full = vfs_shown_path(vfs, path);
    bool ok = may_read(vfs, full)
                  ? file_drain(fopen(full, "rb"), full, &vfs->limits, bytes, error)
                  : error_set(error, "this link leads out of the game's folder; copy the file in, "
                                     "or run with --trust");
    if (!ok) error_locate(error, full, (TextPosition){0});
    free(full);
    return ok;
}

FILE *vfs_open_stream(const Vfs *vfs, const char *path)
{
    char *full = vfs_shown_path(vfs, path);
    bool allowed = may_read(vfs, full);
    FILE *stream = allowed ? fopen(full, "rb") : NULL;
    int code = allowed ? errno : EACCES;
    free(full);
    errno = code;
    return stream;
}
