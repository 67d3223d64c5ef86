// Laying a mod over what is there, whatever the letter case of its names.
#include <string.h>

#include "vfs_parts.h"

// The paths below the mod, learnt a folder at a time, since a mod may add thousands of files to
// one.
typedef struct {
    const Vfs *vfs;
    Map listed;    // A set of folders.
    Map spellings; // By the path in lower case; "" where several fit.
} Below;

static void list_once(Below *below, const char *folder)
{
    if (map_get(&below->listed, folder)) return;
    map_put(&below->listed, folder, below);
    StringList names = vfs_names(below->vfs, folder);
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]), *key = string_folded(path);
        char *other = map_get(&below->spellings, key);
        if (other) {
            *other = '\0';
            free(path);
        } else {
            map_put(&below->spellings, key, path);
        }
        free(key);
    }
    string_list_free(&names);
}

// NULL unless there is just one.
static const char *spelling_below(Below *below, const char *path)
{
    const char *found = "";
    for (size_t length = 0; found && (length == 0 || path[length]);) {
        list_once(below, found);
        length += 1 + strcspn(path + length + 1, "/");
        char *key = string_folded(path);
        key[length] = '\0';
        found = map_get(&below->spellings, key);
        if (found && !*found) found = NULL;
        free(key);
    }
    return found;
}

void vfs_mount(Vfs *vfs, MountedMod *mounted)
{
    StringList paths = {0};
    ARRAY_PUSH(vfs->mods, mounted);
    char *top = mod_path(vfs->mods.count - 1, "");
    vfs_list(vfs, top, true, &paths);
    free(top);

    vfs->mods.count--; // So that only what lies below is found.
    Below below = {.vfs = vfs};
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        const char *spelling = mod_keeps_to_itself(path) ? NULL : spelling_below(&below, path);
        if (!spelling || layer_kind(&mounted->layer, spelling) != FILE_ABSENT ||
            !vfs_is_file(vfs, spelling))
            continue;
        const char *kept = map_put(&mounted->respelled, path, mounted);
        map_put(&mounted->own_spellings, spelling, (void *)kept);
    }
    vfs->mods.count++;
    map_free(&below.listed, NULL);
    map_free(&below.spellings, free);
    string_list_free(&paths);
}
