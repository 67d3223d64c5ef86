// The mods that are mounted.
#include <string.h>

#include "assets/asset.h"
#include "vfs_parts.h"

size_t mods_count(const Vfs *vfs)
{
    return vfs->mods.count;
}

const Mod *mods_get(const Vfs *vfs, size_t index)
{
    return &vfs->mods.items[index]->mod;
}

void mod_name_chunk(const Vfs *vfs, const char *path, char *name, size_t size)
{
    const Mod *mod = mod_of_file(vfs, path);
    if (mod) snprintf(name, size, "@" MODS_FOLDER "/%s/%s", mod->name, path);
}

char *mod_path(size_t index, const char *path)
{
    return string_format("/%zu%s%s", index, *path ? "/" : "", path);
}

bool mod_keeps_to_itself(const char *path)
{
    static const char *const NAMES[] = {MOD_MANIFEST,    "game.config", "rendering.config",
                                        SCENE_ADDITIONS, MODS_FOLDER,   "tests",
                                        ".packignore"};
    char first[32];
    snprintf(first, sizeof first, "%.*s", (int)strcspn(path, "/"), path);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (string_equal_folded(first, NAMES[i])) return true;
    return false;
}

void mods_list_additions(const Vfs *vfs, const char *scene, StringList *paths)
{
    for (size_t i = 0; i < vfs->mods.count; i++) {
        char *inner = string_format(SCENE_ADDITIONS "/%s.scene", scene);
        char *wanted = mod_path(i, inner), *found = vfs_find(vfs, wanted);
        if (found) ARRAY_PUSH(*paths, found);
        free(wanted);
        free(inner);
    }
}

// What follows `folder` and a slash at the start of `path`, or NULL.
static const char *inside(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return string_starts_with(path, folder) && path[length] == '/' ? path + length + 1 : NULL;
}

void mods_translate_change(const Vfs *vfs, char **path)
{
    if (vfs->mods.count == 0) return;
    char *shown = layer_shown_path(&vfs->game, *path);
    const char *inner = *path;
    for (size_t i = 0; i < vfs->mods.count; i++) {
        const char *in_mod = inside(shown, vfs->mods.items[i]->layer.root);
        if (in_mod) inner = in_mod;
    }
    const char *scene = inside(inner, SCENE_ADDITIONS);
    char *wanted = path_join(scene ? asset_folder(ASSET_SCENE) : "", scene ? scene : inner);
    char *found = vfs_find(vfs, wanted);
    if (found) {
        free(*path);
        *path = found;
    }
    free(wanted);
    free(shown);
}

void mounted_mod_destroy(MountedMod *mounted)
{
    Mod *mod = &mounted->mod;
    char *strings[] = {mod->name,   mod->version,     mod->title,
                       mod->author, mod->description, mod->location};
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        free(strings[i]);
    json_free(&mod->game_config);
    json_free(&mod->rendering_config);
    layer_close(&mounted->layer);
    map_free(&mounted->own_spellings, NULL);
    map_free(&mounted->respelled, NULL);
    free(mounted);
}
