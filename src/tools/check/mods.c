// What mods bring to a check: additions to scenes, files that clash, and the notes from loading.
#include "assets/mods.h"

#include <string.h>

#include "names.h"

static GameFile *file_of_mod(Checker *checker, size_t index, const char *inner)
{
    char *path = mod_path(index, inner);
    GameFile *file = checker_file(checker, path);
    free(path);
    return file;
}

static StringList files_of_mod(const Checker *checker, size_t index, const char *folder)
{
    StringList paths = {0};
    char *top = mod_path(index, folder);
    vfs_list(checker->vfs, top, true, &paths);
    free(top);
    return paths;
}

// The scene cannot be entered unless its addition can be read.
static void check_addition(Checker *checker, size_t index, const char *name)
{
    char *inner = string_format(SCENE_ADDITIONS "/%s", name);
    GameFile *file = file_of_mod(checker, index, inner);
    free(inner);
    AssetFile scene;
    Error error;
    if (!string_ends_with_folded(name, ".scene")) {
        note(checker, minor_site(file, 0), "this file is ignored; its name must end in .scene");
    } else if (!asset_find(checker->vfs, ASSET_SCENE, name, &scene, &error)) {
        note(checker, minor_site(file, 0), "nothing is added, as %s", error.message);
    } else {
        files_tie(checker_file(checker, scene.path), file, TIE_NEEDS);
        check_scene(checker, file);
    }
}

static void check_first_scene_of(Checker *checker, size_t index)
{
    char *wanted = mod_path(index, "game.config"), *path = vfs_find(checker->vfs, wanted);
    GameFile *file = path ? checker_file(checker, path) : NULL;
    free(path);
    free(wanted);
    if (!file || !json_file_read(checker, file, HARM_BREAKS)) return;
    file->vital = true;
    const cJSON *name = json_member(file->json.root, "initial_scene");
    if (cJSON_IsString(name))
        find_named_file(checker, json_site(file, name, HARM_BREAKS), ASSET_SCENE,
                        name->valuestring);
}

// Every mod has its own read-me and licence.
static bool is_paperwork(const char *path)
{
    static const char *const STARTS[] = {"readme", "license", "licence", "copying", "changelog"};
    for (size_t i = 0; !strchr(path, '/') && i < COUNT_OF(STARTS); i++) {
        char start[16];
        snprintf(start, sizeof start, "%.*s", (int)strlen(STARTS[i]), path);
        if (string_equal_folded(start, STARTS[i])) return true;
    }
    return false;
}

// The game asks for "music", and music.wav is preferred to a mod's music.ogg.
static void note_if_other_format_wins(Checker *checker, size_t index, const char *path)
{
    static const AssetKind KINDS[] = {ASSET_IMAGE, ASSET_FONT, ASSET_AUDIO};
    const char *point = strrchr(path, '.');
    for (size_t i = 0; point && i < COUNT_OF(KINDS); i++) {
        const char *folder = asset_folder(KINDS[i]), *name = path + strlen(folder) + 1;
        if (!string_starts_with(path, folder) || name[-1] != '/' || point < name) continue;
        char *stem = string_format("%.*s", (int)(point - name), name);
        AssetFile own, found;
        if (asset_find(checker->vfs, KINDS[i], name, &own, NULL) &&
            asset_find(checker->vfs, KINDS[i], stem, &found, NULL) &&
            !string_equal_folded(found.path, path))
            note(checker, minor_site(file_of_mod(checker, index, path), 0),
                 "the name '%s' still means %s; to replace that, use its format", stem, found.path);
        free(stem);
    }
}

// `owners` maps each path, in lower case, to the last mod so far that has it.
static void check_files_of(Checker *checker, size_t index, Map *owners)
{
    const Mod *mod = mods_get(checker->vfs, index);
    StringList paths = files_of_mod(checker, index, "");
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (mod_keeps_to_itself(path) || is_paperwork(path)) continue;
        char *key = string_folded(path);
        const Mod *earlier = map_get(owners, key);
        if (earlier && earlier != mod)
            note(checker, minor_site(file_of_mod(checker, index, path), 0),
                 "mods '%s' and '%s' both replace %s; the one from '%s' is not used", earlier->name,
                 mod->name, path, earlier->name);
        map_put(owners, key, (void *)mod);
        free(key);
        note_if_other_format_wins(checker, index, path);
    }
    string_list_free(&paths);
}

void check_mods(Checker *checker)
{
    Map owners = {0};
    for (size_t i = 0; i < mods_count(checker->vfs); i++) {
        check_first_scene_of(checker, i);
        check_files_of(checker, i, &owners);
        StringList additions = files_of_mod(checker, i, SCENE_ADDITIONS);
        for (size_t k = 0; k < additions.count; k++)
            check_addition(checker, i, additions.items[k]);
        string_list_free(&additions);
    }
    map_free(&owners, NULL);
}

void findings_add_mod_notes(Findings *findings, const ModNotes *notes)
{
    for (size_t i = 0; i < notes->count; i++) {
        const ModNote *said = &notes->items[i];
        Finding finding = {.is_error = said->trouble >= MOD_SKIPPED,
                           .message = mem_copy_string(said->error.message)};
        int length = (int)error_position(&said->error, &finding.position);
        finding.file = string_format("%.*s", length, said->error.place);
        findings->error_count += finding.is_error;
        ARRAY_PUSH(findings->list, finding);
    }
}
