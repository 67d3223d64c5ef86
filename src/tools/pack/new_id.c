// A packed game needs a game_id, or its players would lose their saves by moving the file. The id
// goes into the author's game.config too, so that every later version has the same.
#include <inttypes.h>
#include <string.h>

#include "assets/fingerprint.h"
#include "assets/game_id.h"
#include "base/hash.h"
#include "base/json_audit.h"
#include "parts.h"
#include "platform/atomic_file.h"

// From the title and the files, so that two copies of a game get one id, and two games do not.
char *new_id_invent(const Vfs *vfs, const Config *config)
{
    Fingerprint files;
    fingerprint_take(&files, vfs, NULL);
    char *stem = game_id_stem(config->title);
    char *id = string_format("%s%012" PRIx64, stem, hash_finish(fingerprint_hash(&files)) >> 16);
    free(stem);
    fingerprint_free(&files);
    return id;
}

// `original` is in UTF-8, so the parsed file's offsets hold for it. Its layout and comments stay.
static Bytes with_id(Bytes original, const JsonFile *json, const char *id)
{
    const cJSON *null = cJSON_GetObjectItemCaseSensitive(json->root, "game_id");
    size_t at = null ? json_value_offset(null) : json_value_offset(json->root) + 1;
    const char *rest = original.data + at;
    Text text = {0};
    text_append(&text, original.data, at);
    if (null) {
        text_format(&text, "\"%s\"", id);
        rest += strlen("null");
    } else {
        text_format(&text, "%.*s\"game_id\": \"%s\",", (int)strspn(rest, " \t\r\n"), rest, id);
    }
    text_append(&text, rest, original.size - (size_t)(rest - original.data));
    return text_take(&text);
}

bool new_id_insert(const Vfs *vfs, const Config *config, const char *path, const char *id,
                   Bytes *text, Error *error)
{
    Bytes original;
    if (!vfs_read(vfs, path, &original, error)) return false;
    bytes_to_utf8(&original);
    *text = with_id(original, &config->game, id);
    free(original.data);
    return true;
}

void new_id_save(const Vfs *vfs, const Config *config, Bytes text, const char *id)
{
    const char *shown = config->game.path;
    Error error;
    if (vfs_is_archive(vfs) || !file_rewrite(shown, text.data, text.size, &error)) {
        report_warning(shown,
                       "this file cannot be written, so only the pack has a game_id; add "
                       "\"game_id\": \"%s\" here, or the next version will not find its saves",
                       id);
        return;
    }
    report_note(shown, "added \"game_id\": \"%s\"; keep it, as it names the players' save folder",
                id);
    char *old_saves = config_save_directory(config, vfs);
    if (old_saves && file_kind(old_saves) == FILE_DIRECTORY)
        report_note(old_saves, "to keep your own saves, rename this folder to %s", id);
    free(old_saves);
}
