// Searching and listing the folders of a Vfs.
#include <string.h>

#include "vfs_parts.h"

// Links can lead to one folder by many ways, or from inside it. `errand` tells apart the visits
// that are for different things.
static bool is_first_visit(const Vfs *vfs, const char *folder, size_t errand, Map *visited)
{
    char *identity = vfs_identify(vfs, folder), *key = string_format("%zu %s", errand, identity);
    bool first = !map_get(visited, key);
    if (first) map_put(visited, key, visited);
    free(key);
    free(identity);
    return first;
}

// Appends each file under `folder` that matches `rest` in all but letter case.
static void collect_matches(const Vfs *vfs, const char *folder, const char *rest, Map *visited,
                            StringList *found)
{
    if (!is_first_visit(vfs, folder, strlen(rest), visited)) return;
    size_t length = strcspn(rest, "/");
    char *part = string_format("%.*s", (int)length, rest);
    StringList names = vfs_names(vfs, folder);
    for (size_t i = 0; i < names.count; i++) {
        if (!string_equal_folded(names.items[i], part)) continue;
        char *path = path_join(folder, names.items[i]);
        if (rest[length])
            collect_matches(vfs, path, rest + length + 1, visited, found);
        else if (vfs_is_file(vfs, path))
            string_list_add(found, path);
        free(path);
    }
    string_list_free(&names);
    free(part);
}

char *vfs_find(const Vfs *vfs, const char *path)
{
    if (vfs_is_file(vfs, path)) return mem_copy_string(path);
    size_t mod_part = *path == '/' ? 1 + strcspn(path + 1, "/") : 0; // See mod_path.
    char *top = string_format("%.*s", (int)mod_part, path);
    StringList found = {0};
    Map visited = {0};
    collect_matches(vfs, top, path + mod_part + (path[mod_part] == '/'), &visited, &found);
    map_free(&visited, NULL);
    char *match = found.count == 1 ? mem_copy_string(found.items[0]) : NULL;
    string_list_free(&found);
    free(top);
    return match;
}

// With `visited` NULL, subfolders are left out.
static void list_under(const Vfs *vfs, const char *top, const char *inner, Map *visited,
                       StringList *paths)
{
    char *folder = path_join(top, inner);
    StringList names = {0};
    if (!visited || is_first_visit(vfs, folder, 0, visited)) names = vfs_names(vfs, folder);
    for (size_t i = 0; i < names.count; i++) {
        if (is_litter(names.items[i])) continue;
        char *path = path_join(folder, names.items[i]);
        char *relative = path_join(inner, names.items[i]);
        FileKind kind = map_get(&vfs->unlisted, path) ? FILE_ABSENT : vfs_kind(vfs, path);
        if (kind == FILE_REGULAR) string_list_add(paths, relative);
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
