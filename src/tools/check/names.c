// Names of files and of component types.
#include "names.h"

#include <string.h>

#include "scripts.h"
#include "world/asset_store.h"

// What a name means. A large scene asks about the same few many times.
typedef struct {
    GameFile *file;
    const char *failure, *advice; // If there is no file.
} Lookup;

static const Lookup *look_up(Checker *checker, AssetKind kind, const char *name)
{
    char *key = string_format("%d %s", (int)kind, name);
    Lookup *lookup = map_get(&checker->lookups, key);
    if (!lookup) {
        lookup = arena_alloc(&checker->arena, sizeof *lookup);
        map_put(&checker->lookups, key, lookup);
        AssetFile asset;
        Error error;
        if (asset_find(checker->vfs, kind, name, &asset, &error)) {
            lookup->file = checker_file(checker, asset.path);
        } else {
            lookup->failure = arena_copy_string(&checker->arena, error.message);
            error_set(&error, "add the file to %s/, or correct the name", asset_folder(kind));
            lookup->advice = arena_copy_string(&checker->arena, error.message);
        }
    }
    free(key);
    return lookup;
}

// The path that a classic engine would open: the name as given, in a folder and with an extension
// that are in lower case.
static bool is_spelled_exactly(const char *name, const char *path)
{
    const char *extension = strrchr(path, '.');
    size_t length = strlen(path), name_length = strlen(name);
    // The name "A" does not stand for the last letter of ".lua".
    bool is_whole = !extension || (strchr(name, '.') && string_ends_with_folded(path, name));
    size_t name_end = is_whole ? length : (size_t)(extension - path);
    if (name_length > name_end) return true;
    size_t name_start = name_end - name_length;
    for (size_t i = 0; i < length; i++) {
        bool in_name = i >= name_start && i < name_end;
        if (path[i] != (in_name ? name[i - name_start] : ascii_lower(path[i]))) return false;
    }
    return true;
}

void note_letter_case(Checker *checker, Site site, const char *name, const char *path)
{
    if (set_has(&site.file->miscased, name)) return;
    char *tidy = path_normalize(name);
    if (tidy && !is_spelled_exactly(tidy, path)) {
        set_add(&site.file->miscased, name);
        note(checker, minor_site(site.file, site.offset),
             "'%s' differs in letter case from the file %s; spell them alike", name, path);
    }
    free(tidy);
}

static GameFile *follow(Checker *checker, Site site, const char *name, GameFile *file)
{
    note_letter_case(checker, site, name, file->path);
    files_tie(site.file, file, site.tie);
    return file;
}

GameFile *find_named_file(Checker *checker, Site site, AssetKind kind, const char *name)
{
    const Lookup *lookup = look_up(checker, kind, name);
    if (lookup->file) return follow(checker, site, name, lookup->file);
    note_advising(checker, site, lookup->failure, lookup->advice);
    return NULL;
}

const NativeType *native_named(const Checker *checker, const char *name)
{
    for (const NativeType *const *native = checker->game->world.native_types; *native; native++)
        if (strcmp((*native)->name, name) == 0)
            return scripts_own_type(checker, name) ? NULL : *native;
    return NULL;
}

NamedType find_named_type(Checker *checker, Site site, const char *name)
{
    const NativeType *native = native_named(checker, name);
    if (native) {
        if (!map_get(&checker->natives_in_use, name))
            map_put(&checker->natives_in_use, name, (void *)native);
        return (NamedType){.native = native};
    }
    const Lookup *lookup = look_up(checker, ASSET_SCRIPT, name);
    if (lookup->file) {
        check_type_is_defined(checker, lookup->file);
        return (NamedType){.script = follow(checker, site, name, lookup->file)};
    }
    Suggestion suggestion = suggestion_for(name);
    for (const NativeType *const *type = checker->game->world.native_types; *type; type++)
        if (!strchr(lookup->failure, ';')) suggestion_offer(&suggestion, (*type)->name);
    note_suggesting(checker, site, &suggestion, lookup->advice, "%s", lookup->failure);
    return (NamedType){0};
}

void check_scene_name(Checker *checker, Site site, const char *name)
{
    find_named_file(checker, site, ASSET_SCENE, name);
}

void check_template_name(Checker *checker, Site site, const char *name)
{
    find_named_file(checker, site, ASSET_TEMPLATE, name);
}

void check_type_name(Checker *checker, Site site, const char *name)
{
    find_named_type(checker, site, name);
}

void check_image_name(Checker *checker, Site site, const char *name)
{
    if (!*name || set_has(&checker->habits.canvases, name)) return;
    if (checker->habits.hidden_canvases) {
        site.harm = HARM_MINOR;
        site.only_near_misses = true;
    }
    find_named_file(checker, site, ASSET_IMAGE, name);
}

bool may_be_canvas(Checker *checker, const char *name)
{
    return set_has(&checker->habits.canvases, name) ||
           (checker->habits.hidden_canvases && !look_up(checker, ASSET_IMAGE, name)->file);
}

void check_canvas_name(Checker *checker, Site site, const char *name)
{
    const Map *canvases = &checker->habits.canvases;
    if (checker->habits.hidden_canvases || set_has(canvases, name)) return;
    Suggestion suggestion = suggestion_for(name);
    suggestion_offer_keys(&suggestion, canvases);
    note_suggesting(checker, site, &suggestion, "call Canvas.Create first",
                    "nothing creates the canvas '%.100s'", name);
}

void check_font_name(Checker *checker, Site site, const char *name)
{
    if (!fonts_is_builtin(checker->game->renderer.fonts, name))
        find_named_file(checker, site, ASSET_FONT, name);
}

void check_clip_name(Checker *checker, Site site, const char *name)
{
    find_named_file(checker, site, ASSET_AUDIO, name);
}

void check_sheet_name(Checker *checker, Site site, const char *name)
{
    Error error;
    AssetFile asset;
    if (asset_find_in(checker->vfs, "images", ".json", name, &asset, &error))
        note_letter_case(checker, site, name, asset.path);
    else
        note_advising(checker, site, error.message, "add the file, or correct the name");
}

static bool has_capitals(const char *text)
{
    while (*text && *text == ascii_lower(*text))
        text++;
    return *text != '\0';
}

void check_asset_name(Checker *checker, Site site, const char *kind, const char *name)
{
    Error error;
    AssetFile asset;
    const Shelf *shelf = asset_store_shelf(checker->L, kind, &error);
    if (!shelf) return;
    if (shelf->cache && shelf->cache->kind == ASSET_FONT)
        check_font_name(checker, site, name);
    else if (shelf->cache)
        find_named_file(checker, site, shelf->cache->kind, name);
    else if (!shelf->built_in && checker->habits.hidden_kinds)
        return;
    else if (!asset_find_in(checker->vfs, shelf->folder, shelf->extension, name, &asset, &error))
        note_advising(checker, site, error.message, "add the file, or correct the name");
    else if (!has_capitals(shelf->folder) && !has_capitals(shelf->extension))
        note_letter_case(checker, site, name, asset.path);
}
