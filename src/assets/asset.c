#include "assets/asset.h"

#include <string.h>

#include "assets/file_type.h"
#include "base/json_audit.h"

typedef struct {
    const char *folder;
    const char *extensions[6];  // In order of preference.
    const char *before, *after; // Around the name of a missing file, as classic engines put it.
    const char *expected;       // For a file that holds something else.
} KindInfo;

static const KindInfo KINDS[] = {
    [ASSET_SCENE] = {"scenes", {".scene"}, "scene ", " is missing", NULL},
    [ASSET_TEMPLATE] = {"actor_templates", {".template"}, "template ", " is missing", NULL},
    [ASSET_SCRIPT] = {"component_types", {".lua"}, "failed to locate component ", "", NULL},
    [ASSET_IMAGE] = {"images",
                     {".png", ".jpg", ".jpeg", ".bmp", ".webp"},
                     "missing image ",
                     "",
                     "a PNG, JPEG, BMP or WebP image"},
    [ASSET_FONT] = {"fonts", {".ttf", ".otf"}, "font ", " missing", "a TrueType font"},
    [ASSET_AUDIO] = {"audio",
                     {".wav", ".ogg", ".mp3", ".flac"},
                     "failed to play audio clip ",
                     "",
                     "a WAV, OGG, MP3 or FLAC sound"},
};

// The length of the kind's extension that `name` ends with, or 0.
static size_t extension_length(const KindInfo *kind, const char *name)
{
    for (const char *const *extension = kind->extensions; *extension; extension++)
        if (string_ends_with_folded(name, *extension)) return strlen(*extension);
    return 0;
}

// The part of a path below the kind's folder, which may itself have several parts.
static const char *below_folder(const KindInfo *kind, const char *path)
{
    size_t length = strlen(kind->folder);
    if (string_starts_with(path, kind->folder) && path[length] == '/') return path + length + 1;
    const char *slash = strchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool try_path(const Vfs *vfs, const KindInfo *kind, const char *name, const char *extension,
                     bool any_case, AssetFile *file)
{
    char *spelled = string_format("%s/%s%s", kind->folder, name, extension);
    char *path = path_normalize(spelled);
    char *found = path && (any_case || vfs_is_file(vfs, path)) ? vfs_find(vfs, path) : NULL;
    bool ok = found && strlen(found) < sizeof file->name;
    if (ok) {
        const char *stem = below_folder(kind, found);
        int length = (int)(strlen(stem) - extension_length(kind, stem));
        snprintf(file->name, sizeof file->name, "%.*s", length, stem);
        snprintf(file->path, sizeof file->path, "%s", found);
    }
    free(found);
    free(path);
    free(spelled);
    return ok;
}

static bool fail_missing(const Vfs *vfs, const KindInfo *kind, const char *name, Error *error)
{
    if (!*name) // Scripts give this for a nil too.
        return error_set(error, "%s''%s; the name is empty or not a string", kind->before,
                         kind->after);
    char *stem = string_format("%.*s", (int)(strlen(name) - extension_length(kind, name)), name);
    Suggestion suggestion = suggestion_for(stem);
    const char *moved = NULL, *other_format = NULL;
    StringList paths = {0};
    vfs_list(vfs, kind->folder, true, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        char *path = paths.items[i];
        size_t extension = extension_length(kind, path);
        if (extension) {
            path[strlen(path) - extension] = '\0';
            suggestion_offer(&suggestion, path);
            const char *slash = strrchr(path, '/');
            if (slash && string_equal_folded(slash + 1, stem)) moved = path;
        } else if (string_starts_with(path, stem) && strchr(".", path[strlen(stem)])) {
            other_format = path;
        }
    }

    error_set(error, "%s%.300s%s", kind->before, name, kind->after);
    if (other_format)
        error_append(error, "; %s/%s is there, but the name must end in %s", kind->folder,
                     other_format, kind->extensions[0]);
    else if (moved)
        error_append(error, "; did you mean '%s'?", moved);
    else
        error_suggest(error, &suggestion);
    string_list_free(&paths);
    free(stem);
    return false;
}

static bool find(const Vfs *vfs, const KindInfo *info, const char *name, AssetFile *file,
                 Error *error)
{
    for (int any_case = 0; any_case <= 1; any_case++) {
        for (const char *const *extension = info->extensions; *extension; extension++)
            if (try_path(vfs, info, name, *extension, any_case, file)) return true;
        if (extension_length(info, name) && try_path(vfs, info, name, "", any_case, file))
            return true;
    }
    return error && fail_missing(vfs, info, name, error);
}

bool asset_find(const Vfs *vfs, AssetKind kind, const char *name, AssetFile *file, Error *error)
{
    // A PNG in another letter case comes before the other formats, which games may keep beside it.
    static const KindInfo PNG = {.folder = "images", .extensions = {".png"}};
    return (kind == ASSET_IMAGE && find(vfs, &PNG, name, file, NULL)) ||
           find(vfs, &KINDS[kind], name, file, error);
}

bool asset_find_in(const Vfs *vfs, const char *folder, const char *extension, const char *name,
                   AssetFile *file, Error *error)
{
    char before[300], after[300];
    snprintf(before, sizeof before, "missing %s file ", extension);
    snprintf(after, sizeof after, " in %s/", folder);
    return find(vfs, &(KindInfo){folder, {extension}, before, after, NULL}, name, file, error);
}

const char *asset_folder(AssetKind kind)
{
    return KINDS[kind].folder;
}

void asset_list(const Vfs *vfs, AssetKind kind, bool recursive, StringList *names)
{
    StringList paths = {0};
    vfs_list(vfs, KINDS[kind].folder, recursive, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        size_t extension = extension_length(&KINDS[kind], path);
        if (extension)
            ARRAY_PUSH(*names, string_format("%.*s", (int)(strlen(path) - extension), path));
    }
    string_list_free(&paths);
}

bool asset_locate(const Vfs *vfs, const char *path, Error *error)
{
    char *shown = vfs_shown_path(vfs, path);
    error_locate(error, shown, (TextPosition){1, 1});
    free(shown);
    return false;
}

bool asset_read_json(const Vfs *vfs, const char *path, JsonFile *json, Error *error)
{
    return asset_audit_json(vfs, path, json, NULL, error);
}

bool asset_audit_json(const Vfs *vfs, const char *path, JsonFile *json, JsonAudit *audit,
                      Error *error)
{
    Bytes text;
    if (!vfs_read(vfs, path, &text, error)) return false;
    const FileType *impostor = file_type_of(text);
    char *shown = vfs_shown_path(vfs, path);
    bool ok = json_parse_audited(json, shown, text, vfs_limits(vfs)->json_depth, audit, error);
    if (!ok && impostor) error_append(error, " (this file is %s)", impostor->description);
    free(shown);
    return ok;
}

bool asset_read_media(const Vfs *vfs, AssetKind kind, const char *path, Bytes *bytes, Error *error)
{
    if (!vfs_read(vfs, path, bytes, error)) return false;
    const FileType *type = file_type_of(*bytes);
    if (type && type->playable_as == (int)kind) return true;

    const char *really = bytes->size == 0 ? "empty" : "of an unknown type";
    error_set(error, "this file is %s, not %s", type ? type->description : really,
              KINDS[kind].expected);
    free(bytes->data);
    *bytes = (Bytes){0};
    return asset_locate(vfs, path, error);
}
