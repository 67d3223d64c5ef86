#include "layer.h"

#include <errno.h>
#include <string.h>

bool is_litter(const char *name)
{
    return name[0] == '.' || name[0] == '#' || name[0] == '~' || name[strlen(name) - 1] == '~' ||
           strcmp(name, "__MACOSX") == 0;
}

bool layer_open(FileLayer *layer, const char *location, bool trusted, Error *error)
{
    *layer = (FileLayer){.root = mem_copy_string(location), .inner = mem_copy_string("")};
    for (size_t length = strlen(location); length > 1 && layer->root[length - 1] == '/';)
        layer->root[--length] = '\0';
    if (file_kind(location) != FILE_DIRECTORY)
        return (layer->archive = archive_open(location, error)) != NULL;
    if (!trusted) layer->fence = mem_copy_string(layer->root);
    return true;
}

void layer_close(FileLayer *layer)
{
    archive_close(layer->archive);
    free(layer->root);
    free(layer->inner);
    free(layer->fence);
    *layer = (FileLayer){0};
}

void layer_enter(FileLayer *layer, const char *folder)
{
    char *root = layer_shown_path(layer, folder), *inner = path_join(layer->inner, folder);
    free(layer->root);
    free(layer->inner);
    layer->root = root;
    layer->inner = inner;
}

char *layer_only_folder(const FileLayer *layer)
{
    StringList names = {0};
    layer_list(layer, "", &names);
    const char *only = NULL;
    size_t count = 0;
    for (size_t i = 0; i < names.count; i++) {
        if (is_litter(names.items[i])) continue;
        only = names.items[i];
        count++;
    }
    bool found = count == 1 && layer_kind(layer, only) == FILE_DIRECTORY;
    char *name = found ? mem_copy_string(only) : NULL;
    string_list_free(&names);
    return name;
}

char *layer_find_name(const FileLayer *layer, const char *folder, const char *name)
{
    StringList names = {0};
    layer_list(layer, folder, &names);
    const char *best = NULL;
    for (size_t i = 0; i < names.count; i++)
        if (best ? strcmp(names.items[i], name) == 0 : string_equal_folded(names.items[i], name))
            best = names.items[i];
    char *found = best ? mem_copy_string(best) : NULL;
    string_list_free(&names);
    return found;
}

char *layer_shown_path(const FileLayer *layer, const char *path)
{
    return path_join(strcmp(layer->root, ".") == 0 && *path ? "" : layer->root, path);
}

// On the machine, or in the archive.
static char *full_path(const FileLayer *layer, const char *path)
{
    return layer->archive ? path_join(layer->inner, path) : layer_shown_path(layer, path);
}

static bool may_read(const FileLayer *layer, const char *full)
{
    return !layer->fence || path_is_inside(full, layer->fence);
}

bool layer_may_read(const FileLayer *layer, const char *path)
{
    char *full = full_path(layer, path);
    bool allowed = may_read(layer, full);
    free(full);
    return allowed;
}

// What lies in a folder outside the game is not even said to exist. A link to a file out there is,
// so that reading it can explain.
FileKind layer_kind(const FileLayer *layer, const char *path)
{
    char *full = full_path(layer, path), *slash = strrchr(full, '/');
    FileKind kind = layer->archive ? archive_kind(layer->archive, full) : file_kind(full);
    if (kind != FILE_ABSENT && strchr(path, '/')) {
        *slash = '\0';
        if (!may_read(layer, full)) kind = FILE_ABSENT;
    }
    free(full);
    return kind;
}

void layer_list(const FileLayer *layer, const char *folder, StringList *names)
{
    char *full = full_path(layer, folder);
    if (layer->archive)
        archive_list(layer->archive, full, names);
    else if (may_read(layer, full))
        directory_list(full, names);
    free(full);
}

void layer_identify(const FileLayer *layer, const char *folder, Text *identity)
{
    char *full = full_path(layer, folder), *real = NULL;
    if (!layer->archive)
        real = path_resolve(full);
    else if (archive_kind(layer->archive, full) == FILE_DIRECTORY)
        real = string_format("/%s", full);
    text_format(identity, "%s//", real ? real : "");
    free(real);
    free(full);
}

bool layer_read(const FileLayer *layer, const char *path, const Limits *limits, Bytes *bytes,
                Error *error)
{
    char *full = full_path(layer, path), *shown = layer_shown_path(layer, path);
    bool ok;
    if (layer->archive)
        ok = archive_read(layer->archive, full, limits, bytes, error);
    else if (may_read(layer, full))
        ok = file_drain(fopen(full, "rb"), full, limits, bytes, error);
    else
        ok = error_set(error, "this link leads out of the game's folder; copy the file in, or run "
                              "with --trust");
    if (!ok) error_locate_file(error, shown);
    free(shown);
    free(full);
    return ok;
}

FILE *layer_open_stream(const FileLayer *layer, const char *path, const Limits *limits)
{
    char *full = full_path(layer, path);
    FILE *stream = NULL;
    if (layer->archive)
        stream = archive_open_stream(layer->archive, full, limits);
    else if (may_read(layer, full))
        stream = fopen(full, "rb");
    else
        errno = EACCES;
    int code = errno;
    free(full);
    errno = code;
    return stream;
}
