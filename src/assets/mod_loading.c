// Finding and opening mods.
#include <string.h>

#include "mod_parts.h"

enum { MOST_MODS = 500 }; // An archive holds a file open for as long as the game runs.

void loader_note(ModLoader *loader, ModTrouble trouble, const Error *error)
{
    ARRAY_PUSH(loader->notes, (ModNote){trouble, *error});
}

void loader_drop(ModLoader *loader, Candidate *candidate, Error *error)
{
    candidate->stage = STAGE_DROPPED;
    error_locate_file(error, candidate->mounted->mod.location);
    loader_note(loader, candidate->named ? MOD_FATAL : MOD_SKIPPED, error);
}

static bool has_entry(const FileLayer *layer, const char *folder, const char *name)
{
    char *found = layer_find_name(layer, folder, name);
    free(found);
    return found != NULL;
}

static bool holds_a_mod(const FileLayer *layer, const char *folder)
{
    static const char *const SIGNS[] = {MOD_MANIFEST, SCENE_ADDITIONS, "resources"};
    bool holds = false;
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++)
        holds |= has_entry(layer, folder, SIGNS[i]);
    for (AssetKind kind = ASSET_SCENE; kind <= ASSET_AUDIO; kind++)
        holds |= has_entry(layer, folder, asset_folder(kind));
    return holds;
}

static bool mirrors_the_game(const FileLayer *game, const FileLayer *layer, const char *folder)
{
    StringList names = {0};
    layer_list(layer, folder, &names);
    bool mirrors = false;
    for (size_t i = 0; !mirrors && i < names.count; i++)
        mirrors = !is_litter(names.items[i]) && has_entry(game, "", names.items[i]);
    string_list_free(&names);
    return mirrors;
}

// People zip a mod's folder as often as its contents. A lone folder that the game has too is not
// such a wrapper.
static void unwrap(const FileLayer *game, FileLayer *layer)
{
    char *only = layer->archive && !holds_a_mod(layer, "") ? layer_only_folder(layer) : NULL;
    if (!only) return;
    bool is_wrapper = has_entry(game, "", only)
                          ? has_entry(layer, only, MOD_MANIFEST)
                          : holds_a_mod(layer, only) || mirrors_the_game(game, layer, only);
    if (is_wrapper) layer_enter(layer, only);
    free(only);
}

static bool open_files(ModLoader *loader, Candidate *candidate, Error *error)
{
    MountedMod *mounted = candidate->mounted;
    FileLayer *layer = &mounted->layer;
    FileKind kind = file_kind(mounted->mod.location);
    if (kind != FILE_DIRECTORY && kind != FILE_REGULAR)
        return error_set(error, "this mod is missing; a mod is a folder or a zip archive");
    if (!layer_open(layer, mounted->mod.location, false, error) ||
        (layer->archive && !archive_verify(layer->archive, vfs_limits(loader->vfs), error)))
        return false;
    unwrap(&loader->vfs->game, layer);

    JsonFile manifest = {0};
    bool ok = mod_read_json(loader, layer, MOD_MANIFEST, &manifest, error);
    if (layer_kind(layer, "resources") == FILE_DIRECTORY) layer_enter(layer, "resources");
    ok = ok && (manifest.root || mod_read_json(loader, layer, MOD_MANIFEST, &manifest, error)) &&
         (!manifest.root || mod_read_manifest(loader, candidate, &manifest, error));
    json_free(&manifest);
    mounted->mod.folder = layer->archive ? NULL : layer->root;
    return ok;
}

// A mods/ folder may serve several games that lie beside it.
static bool is_for_this_game(ModLoader *loader, Candidate *candidate)
{
    const char *id = loader->config->id;
    if (!candidate->game_id || (id && strcmp(id, candidate->game_id) == 0)) return true;
    Error error;
    error_set(&error, "this mod is for the game with the game_id '%.100s'", candidate->game_id);
    loader_drop(loader, candidate, &error);
    if (!candidate->named) loader->notes.count--;
    return false;
}

static bool is_same_place(const char *a, const char *b)
{
    return path_is_inside(a, b) && path_is_inside(b, a);
}

// It is usual to name a working copy of a mod that is installed too, so that needs no warning.
static void replace_earlier_copy(ModLoader *loader, const Candidate *candidate)
{
    const Mod *mod = &candidate->mounted->mod;
    for (size_t i = 0; i < loader->candidates.count; i++) {
        Candidate *earlier = &loader->candidates.items[i];
        const Mod *other = &earlier->mounted->mod;
        if (earlier->stage != STAGE_WAITING) continue;
        bool same_name = earlier->declares_name && candidate->declares_name &&
                         string_equal_folded(other->name, mod->name);
        bool same_place = candidate->named && is_same_place(other->location, mod->location);
        if (!same_name && !same_place) continue;
        earlier->stage = STAGE_DROPPED;
        if (same_place || earlier->named != candidate->named) continue;
        Error error;
        error_set(&error, "%s is also named '%s', and is loaded in place of this mod",
                  mod->location, mod->name);
        error_locate_file(&error, other->location);
        loader_note(loader, MOD_WARNING, &error);
    }
}

static Candidate candidate_at(const char *location, bool named)
{
    MountedMod *mounted = mem_alloc(sizeof *mounted);
    mounted->mod.location = mem_copy_string(location);
    char *real = named ? path_resolve(location) : NULL;
    const char *path = real ? real : location, *slash = strrchr(path, '/');
    char *name = mounted->mod.name = mem_copy_string(slash ? slash + 1 : path);
    char *point = strrchr(name, '.');
    if (point && point > name && file_kind(location) == FILE_REGULAR) *point = '\0';
    free(real);
    return (Candidate){.mounted = mounted, .named = named};
}

// `refusal` is NULL, or why the mod is not even opened.
static void add_candidate(ModLoader *loader, const char *location, bool named, const char *refusal)
{
    Candidate candidate = candidate_at(location, named);
    Error error;
    if (loader->vfs->trusted) refusal = "mods run in the sandbox, so none is loaded with --trust";
    if (loader->candidates.count >= MOST_MODS) refusal = "there are too many mods";
    bool ok = refusal ? error_set(&error, "%s", refusal) : open_files(loader, &candidate, &error);
    if (ok && is_for_this_game(loader, &candidate)) {
        ok = mod_read_settings(loader, candidate.mounted, &error);
        if (ok) replace_earlier_copy(loader, &candidate);
    }
    if (!ok) loader_drop(loader, &candidate, &error);
    ARRAY_PUSH(loader->candidates, candidate);
}

bool looks_like_a_mod(const char *location)
{
    FileKind kind = file_kind(location);
    if (kind == FILE_REGULAR) return string_ends_with_folded(location, ".zip");
    StringList names = {0};
    directory_list(location, &names);
    bool looks = false;
    for (size_t i = 0; !looks && i < names.count; i++) {
        char *path = path_join(location, names.items[i]);
        looks = string_equal_folded(names.items[i], MOD_MANIFEST) ||
                (!is_litter(names.items[i]) && file_kind(path) == FILE_DIRECTORY);
        free(path);
    }
    string_list_free(&names);
    return looks;
}

// A mods/ folder can come with a stranger's game, so its links must not open the player's files.
static bool is_reached_by_link(const char *parent, const char *inner, const char *location)
{
    char *real_parent = path_resolve(parent), *real = path_resolve(location);
    char *plain = real_parent ? path_join(real_parent[1] ? real_parent : "", inner) : NULL;
    bool linked = !plain || !real || strcmp(real + !real_parent[1], plain) != 0;
    free(plain);
    free(real);
    free(real_parent);
    return linked;
}

static void find_installed(ModLoader *loader, const char *parent, bool wanted)
{
    bool in_game = parent == vfs_root(loader->vfs);
    char *folder = path_join(strcmp(parent, ".") == 0 ? "" : parent, MODS_FOLDER);
    StringList names = {0};
    directory_list(folder, &names);
    if (names.count > 0 && is_same_place(folder, vfs_root(loader->vfs))) string_list_free(&names);
    for (size_t i = 0; i < names.count; i++) {
        char *location = path_join(folder, names.items[i]);
        char *inner = path_join(MODS_FOLDER, names.items[i]);
        if (!is_litter(names.items[i]) && looks_like_a_mod(location)) {
            if (in_game) map_put(&loader->vfs->unlisted, inner, loader->vfs);
            const char *refusal = is_reached_by_link(parent, inner, location)
                                      ? "a link in mods/ is not followed; copy the mod in, or name "
                                        "it with --mod"
                                      : NULL;
            if (wanted) add_candidate(loader, location, false, refusal);
        }
        free(inner);
        free(location);
    }
    string_list_free(&names);
    free(folder);
}

static void free_candidate(Candidate *candidate)
{
    for (size_t i = 0; i < candidate->dependencies.count; i++) {
        free(candidate->dependencies.items[i].name);
        free(candidate->dependencies.items[i].least_version);
    }
    ARRAY_FREE(candidate->dependencies);
    free(candidate->game_id);
    if (candidate->stage != STAGE_MOUNTED) mounted_mod_destroy(candidate->mounted);
}

ModNotes mods_load(Vfs *vfs, const Config *config, const ModRequest *request)
{
    ModLoader loader = {.vfs = vfs, .config = config};
    if (config->mods_folder) {
        find_installed(&loader, vfs->parent, !request->skip_installed);
        if (!vfs->game.archive) find_installed(&loader, vfs_root(vfs), !request->skip_installed);
    }
    for (size_t i = 0; i < request->named_count; i++)
        add_candidate(&loader, request->named[i], true, NULL);
    mods_mount_in_order(&loader);

    for (size_t i = 0; i < loader.candidates.count; i++)
        free_candidate(&loader.candidates.items[i]);
    ARRAY_FREE(loader.candidates);
    return loader.notes;
}
