// Images, sheets, fonts, sounds, data and replays. Each is loaded as a run would load it, and
// dropped.
#include <string.h>

#include "assets/sheet.h"
#include "audio/clip_check.h"
#include "checker.h"
#include "input/replay.h"

typedef void (*AssetCheck)(Checker *checker, const AssetFile *asset);

static void load_once(Checker *checker, AssetCache *cache, const AssetFile *asset)
{
    if (asset_cache_has(cache, asset->path)) return; // A component has loaded it, and holds it.
    Error error;
    // A cache may put decoding off, unless it is asked for.
    void *decoded = cache->decode ? cache->decode(cache->context, asset, &error) : NULL;
    if ((cache->decode && !decoded) || !asset_cache_load(cache, asset, decoded, &error))
        note_error(checker, checker_file(checker, asset->path), HARM_MINOR, &error);
    asset_cache_unload(cache, asset->path);
    asset_cache_collect(cache, &(Map){0});
}

static void check_image(Checker *checker, const AssetFile *asset)
{
    load_once(checker, images_cache(checker->game->renderer.images), asset);
}

static void check_font(Checker *checker, const AssetFile *asset)
{
    load_once(checker, fonts_cache(checker->game->renderer.fonts), asset);
}

static bool read_tempo(Checker *checker, const JsonFile *json, Error *error)
{
    (void)checker;
    return clip_check_tempo(json, error);
}

static void check_tempo(Checker *checker, const char *clip_path)
{
    char *beside =
        string_format("%.*s.json", (int)(strrchr(clip_path, '.') - clip_path), clip_path);
    char *path = vfs_find(checker->vfs, beside);
    GameFile *file = path ? checker_file(checker, path) : NULL;
    free(path);
    free(beside);
    if (!file || file->json.root || !json_file_read(checker, file, HARM_MINOR)) return;
    json_audit_watch(&file->json);
    bool clean = json_file_try(checker, file, HARM_MINOR, read_tempo);
    if (clean) json_file_note_unread(checker, file, &(Map){0});
}

static void check_clip(Checker *checker, const AssetFile *asset)
{
    Bytes bytes;
    Error error;
    if (!asset_read_media(checker->vfs, ASSET_AUDIO, asset->path, &bytes, &error) ||
        !clip_check_sound(bytes, checker->sound, &error))
        note_error(checker, checker_file(checker, asset->path), HARM_MINOR, &error);
    check_tempo(checker, asset->path);
}

static void check_each(Checker *checker, AssetKind kind, AssetCheck check)
{
    StringList names = {0};
    asset_list(checker->vfs, kind, true, &names);
    for (size_t i = 0; i < names.count; i++) {
        AssetFile asset;
        if (asset_find(checker->vfs, kind, names.items[i], &asset, NULL)) check(checker, &asset);
    }
    string_list_free(&names);
}

// Other JSON files may lie among the images.
static void check_sheet(Checker *checker, GameFile *file)
{
    if (!json_file_read(checker, file, HARM_MINOR) || !json_member(file->json.root, "frames"))
        return;
    Sheet sheet;
    Error error, image_error; // A damaged image has a finding of its own.
    bool ok = sheet_load(&sheet, checker->vfs, strchr(file->path, '/') + 1, &error);
    const Image *image =
        ok ? images_get(checker->game->renderer.images, sheet.image, &image_error) : NULL;
    if (!ok || (image && !sheet_check_image(&sheet, image->region.w, image->region.h, &error)))
        note_error(checker, file, HARM_MINOR, &error);
    sheet_free(&sheet);
}

static void check_replay(Checker *checker, GameFile *file)
{
    Bytes text;
    Error error;
    Replay replay = {0};
    char *shown = vfs_shown_path(checker->vfs, file->path);
    if (!vfs_read(checker->vfs, file->path, &text, &error) ||
        !replay_parse(&replay, shown, text, &checker->game->key_names, &error))
        note_error(checker, file, HARM_MINOR, &error);
    replay_free(&replay);
    free(shown);
}

void check_media(Checker *checker)
{
    check_each(checker, ASSET_IMAGE, check_image);
    check_each(checker, ASSET_FONT, check_font);
    check_each(checker, ASSET_AUDIO, check_clip);

    StringList paths = {0};
    vfs_list(checker->vfs, "", true, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (string_starts_with(path, "data/") && string_ends_with_folded(path, ".json"))
            json_file_read(checker, checker_file(checker, path), HARM_MINOR);
        if (string_starts_with(path, "images/") && string_ends_with_folded(path, ".json"))
            check_sheet(checker, checker_file(checker, path));
        if (string_ends_with_folded(path, ".replay"))
            check_replay(checker, checker_file(checker, path));
    }
    string_list_free(&paths);
}
