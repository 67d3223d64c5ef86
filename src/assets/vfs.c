#include <string.h>

#include "vfs_parts.h"

static bool has_config(const FileLayer *layer)
{
    char *name = layer_find_name(layer, "", "game.config");
    bool found = name && layer_kind(layer, name) == FILE_REGULAR;
    free(name);
    return found;
}

// People zip a game's folder as often as its contents.
static void find_root(FileLayer *layer)
{
    char *only = layer->archive && !has_config(layer) ? layer_only_folder(layer) : NULL;
    if (only) layer_enter(layer, only);
    free(only);
    if (has_config(layer) || layer_kind(layer, "resources") != FILE_DIRECTORY) return;
    layer_enter(layer, "resources");
    if (!layer->fence) return;
    free(layer->fence);
    layer->fence = mem_copy_string(layer->root);
}

static bool may_be_archive(const char *location)
{
    if (file_kind(location) != FILE_REGULAR) return false;
    FILE *stream = fopen(location, "rb");
    bool is_zip = !stream || stream_holds_zip(stream);
    if (stream) fclose(stream);
    return is_zip || string_ends_with_folded(location, ".zip");
}

static char *folder_that_holds(const char *path)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    char *real = path_resolve(path);
    const char *real_name = real ? strrchr(real, '/') + 1 : "";
    // Not so for ".", ".." or a link, from which the way up is not the way back.
    bool is_plain = strcmp(name, real_name) == 0 || file_kind(path) != FILE_DIRECTORY;
    free(real);
    if (!is_plain) return string_format("%s/..", path);
    return slash ? string_format("%.*s", (int)MAX(slash - path, 1), path) : mem_copy_string(".");
}

Vfs *vfs_open(const char *location, bool trusted, Error *error)
{
    FileKind kind = file_kind(location);
    if (kind != FILE_DIRECTORY && !may_be_archive(location)) {
        error_set(error,
                  kind == FILE_ABSENT ? "%s missing"
                                      : "%s is not a game folder; name the folder that holds "
                                        "game.config, or a packed game",
                  location);
        return NULL;
    }
    Vfs *vfs = mem_alloc(sizeof *vfs);
    *vfs = (Vfs){.trusted = trusted, .limits = limits_default()};
    if (!layer_open(&vfs->game, location, trusted, error)) {
        vfs_close(vfs);
        return NULL;
    }
    find_root(&vfs->game);
    vfs->parent = folder_that_holds(vfs->game.archive ? location : vfs->game.root);
    return vfs;
}

static void free_override(void *bytes)
{
    if (bytes) free(((Bytes *)bytes)->data);
    free(bytes);
}

void vfs_override(Vfs *vfs, const char *path, const char *data, size_t size)
{
    Bytes *bytes = mem_alloc(sizeof *bytes);
    *bytes = bytes_copy(data, size);
    free_override(map_get(&vfs->overrides, path));
    map_put(&vfs->overrides, path, bytes);
}

void vfs_close(Vfs *vfs)
{
    if (!vfs) return;
    for (size_t i = 0; i < vfs->mods.count; i++)
        mounted_mod_destroy(vfs->mods.items[i]);
    ARRAY_FREE(vfs->mods);
    layer_close(&vfs->game);
    map_free(&vfs->overrides, free_override);
    map_free(&vfs->unlisted, NULL);
    map_free(&vfs->only_files, NULL);
    free(vfs->parent);
    free(vfs);
}

bool vfs_verify(const Vfs *vfs, Error *error)
{
    return !vfs->game.archive || archive_verify(vfs->game.archive, &vfs->limits, error);
}

bool vfs_is_trusted(const Vfs *vfs)
{
    return vfs->trusted;
}

bool vfs_is_archive(const Vfs *vfs)
{
    return vfs->game.archive != NULL;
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
    return vfs->game.root;
}

const char *vfs_parent(const Vfs *vfs)
{
    return vfs->parent;
}

// A path, and the layer that it is in.
typedef struct {
    const FileLayer *layer;
    const char *path;
    const Mod *mod; // NULL for the game.
} Place;

// For a path from mod_path. The layer is NULL for any other.
static Place place_in_one_mod(const Vfs *vfs, const char *path)
{
    if (*path != '/') return (Place){0};
    char *rest;
    unsigned long index = strtoul(path + 1, &rest, 10);
    if (rest == path + 1 || index >= vfs->mods.count) return (Place){0};
    const MountedMod *mounted = vfs->mods.items[index];
    return (Place){&mounted->layer, rest + (*rest == '/'), &mounted->mod};
}

static bool shows_through(const MountedMod *mounted, const char *path)
{
    return !mod_keeps_to_itself(path) && !map_get(&mounted->respelled, path);
}

// The topmost layer that has `path`, or else the game.
static Place place_of(const Vfs *vfs, const char *path)
{
    Place place = place_in_one_mod(vfs, path);
    if (place.layer) return place;
    for (size_t i = vfs->mods.count; *path && i-- > 0;) {
        const MountedMod *mounted = vfs->mods.items[i];
        const char *own = map_get(&mounted->own_spellings, path);
        if (!own && !shows_through(mounted, path)) continue;
        place = (Place){&mounted->layer, own ? own : path, &mounted->mod};
        if (layer_kind(place.layer, place.path) != FILE_ABSENT) return place;
    }
    return (Place){&vfs->game, path, NULL};
}

char *vfs_shown_path(const Vfs *vfs, const char *path)
{
    Place place = place_of(vfs, path);
    return layer_shown_path(place.layer, place.path);
}

const Mod *mod_of_file(const Vfs *vfs, const char *path)
{
    return place_of(vfs, path).mod;
}

FileKind vfs_kind(const Vfs *vfs, const char *path)
{
    Place place = place_of(vfs, path);
    FileKind kind = layer_kind(place.layer, place.path);
    bool hidden = vfs->only_files.count > 0 && !map_get(&vfs->only_files, path);
    return kind == FILE_REGULAR && hidden ? FILE_ABSENT : kind;
}

bool vfs_is_file(const Vfs *vfs, const char *path)
{
    return map_get(&vfs->overrides, path) || vfs_kind(vfs, path) == FILE_REGULAR;
}

static void add_names_from(const MountedMod *mounted, const char *folder, StringList *names)
{
    StringList own = {0};
    layer_list(&mounted->layer, folder, &own);
    for (size_t i = 0; i < own.count; i++) {
        char *path = path_join(folder, own.items[i]);
        if (shows_through(mounted, path)) string_list_add(names, own.items[i]);
        free(path);
    }
    string_list_free(&own);
}

StringList vfs_names(const Vfs *vfs, const char *folder)
{
    StringList names = {0};
    Place place = place_in_one_mod(vfs, folder);
    layer_list(place.layer ? place.layer : &vfs->game, place.layer ? place.path : folder, &names);
    if (place.layer || vfs->mods.count == 0) return names;

    for (size_t i = 0; i < vfs->mods.count; i++)
        add_names_from(vfs->mods.items[i], folder, &names);
    string_list_sort(&names);
    size_t kept = 0;
    for (size_t i = 0; i < names.count; i++) {
        if (kept > 0 && strcmp(names.items[i], names.items[kept - 1]) == 0)
            free(names.items[i]);
        else
            names.items[kept++] = names.items[i];
    }
    names.count = kept;
    return names;
}

char *vfs_identify(const Vfs *vfs, const char *folder)
{
    Text identity = {0};
    Place place = place_in_one_mod(vfs, folder);
    layer_identify(place.layer ? place.layer : &vfs->game, place.layer ? place.path : folder,
                   &identity);
    for (size_t i = 0; !place.layer && i < vfs->mods.count; i++)
        layer_identify(&vfs->mods.items[i]->layer, folder, &identity);
    return text_take(&identity).data;
}

bool vfs_read(const Vfs *vfs, const char *path, Bytes *bytes, Error *error)
{
    const Bytes *override = map_get(&vfs->overrides, path);
    if (override) {
        *bytes = bytes_copy(override->data, override->size);
        return true;
    }
    Place place = place_of(vfs, path);
    return layer_read(place.layer, place.path, &vfs->limits, bytes, error);
}

FILE *vfs_open_stream(const Vfs *vfs, const char *path)
{
    Place place = place_of(vfs, path);
    return layer_open_stream(place.layer, place.path, &vfs->limits);
}
