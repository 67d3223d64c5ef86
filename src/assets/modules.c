#include "assets/modules.h"

#include <string.h>

#include "vfs_parts.h"

// The first three may be large. The mods that are on are laid over the game, so are found anyway.
static const char *const UNSEARCHED[] = {"audio", "fonts", "images", "mods", "tests"};

static bool is_searched(const Vfs *vfs, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(UNSEARCHED); i++)
        if (strcmp(name, UNSEARCHED[i]) == 0) return false;
    return *name != '.' && vfs_kind(vfs, name) == FILE_DIRECTORY;
}

static void list_folder(const Vfs *vfs, const char *folder, StringList *paths)
{
    StringList names = {0};
    vfs_list(vfs, folder, *folder != '\0', &names);
    bool holds_types = strcmp(folder, "component_types") == 0;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (string_ends_with_folded(name, ".lua") && (!holds_types || strchr(name, '/')))
            ARRAY_PUSH(*paths, path_join(folder, name));
    }
    string_list_free(&names);
}

void modules_list(const Vfs *vfs, StringList *paths)
{
    list_folder(vfs, "", paths);
    StringList names = vfs_names(vfs, "");
    for (size_t i = 0; i < names.count; i++)
        if (is_searched(vfs, names.items[i])) list_folder(vfs, names.items[i], paths);
    string_list_free(&names);
}
