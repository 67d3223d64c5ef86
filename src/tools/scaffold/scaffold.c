#include "tools/scaffold.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "assets/game_id.h"
#include "base/hash.h"
#include "base/map.h"
#include "platform/atomic_file.h"
#include "platform/wall_clock.h"
#include "support.h"

static const char STARTER[] = "starter/", EDITOR[] = "editor/", OWN_FOLDER[] = ".troupe";
static const char COMPONENT_SCHEMA[] = "schemas/component.json";

// The file's path within a folder of support/, or NULL if it is elsewhere.
static const char *path_within(const EmbeddedFile *file, const char *folder)
{
    return string_starts_with(file->path, folder) ? file->path + strlen(folder) : NULL;
}

static bool exists(const char *folder, const char *name)
{
    char *path = string_format("%s/%s", folder, name);
    bool found = file_kind(path) != FILE_ABSENT;
    free(path);
    return found;
}

static bool has_contents(const char *path, const char *data, size_t size)
{
    Bytes bytes = {0};
    Error error;
    bool same = file_kind(path) == FILE_REGULAR && file_read(path, &bytes, &error) &&
                bytes.size == size && memcmp(bytes.data, data, size) == 0;
    free(bytes.data);
    return same;
}

// The mode "x" fails on anything that is there, even a link that leads nowhere.
static bool create(const char *folder, const char *name, const char *data, size_t size,
                   StringList *kept, Error *error)
{
    char *path = string_format("%s/%s", folder, name);
    bool has_parents = directory_create_parents(path), done = true;
    FILE *file = has_parents ? fopen(path, "wbx") : NULL;
    if (file) {
        fwrite(data, 1, size, file);
        done = file_finish(file, path, error);
    } else if (!has_parents || errno != EEXIST) {
        error_set(error, "cannot create the file: %s", strerror(errno));
        done = error_locate_file(error, path);
    } else if (!has_contents(path, data, size)) {
        string_list_add(kept, name);
    }
    free(path);
    return done;
}

static bool write_own_file(const char *folder, const char *name, const char *data, size_t size,
                           bool replacing, StringList *kept, Error *error)
{
    char *inner = string_format("%s/%s", OWN_FOLDER, name);
    char *path = string_format("%s/%s", folder, inner);
    bool written;
    if (!replacing)
        written = create(folder, inner, data, size, kept, error);
    else if (!path_is_inside(path, folder))
        written = error_set(error, "%s leads out of the game's folder", path);
    else
        written = has_contents(path, data, size) || file_write_atomically(path, data, size, error);
    free(inner);
    free(path);
    return written;
}

// Definitions of another version would declare things twice.
static void remove_old_definitions(const char *folder)
{
    char *definitions = string_format("%s/%s/definitions", folder, OWN_FOLDER);
    StringList names = {0};
    directory_list(definitions, &names);
    for (size_t i = 0; i < names.count; i++) {
        char *source = string_format("definitions/%s", names.items[i]);
        char *path = string_format("%s/%s", definitions, names.items[i]);
        if (string_ends_with_folded(path, ".lua") && !embedded_find(SUPPORT_FILES, source))
            remove(path);
        free(source);
        free(path);
    }
    string_list_free(&names);
    free(definitions);
}

static bool write_editor_files(const char *folder, bool replacing, StringList *kept, Error *error)
{
    Vfs *game = vfs_open(folder, false, error);
    if (!game) return false;
    char *config = vfs_find(game, "game.config"), *schema = component_schema(game);
    vfs_close(game);
    bool written =
        (config || error_set(error, "%s has no game.config, so it is no game", folder)) &&
        write_own_file(folder, COMPONENT_SCHEMA, schema, strlen(schema), replacing, kept, error);
    free(config);
    free(schema);
    for (const EmbeddedFile *file = SUPPORT_FILES; written && file->path; file++) {
        if (path_within(file, STARTER)) continue;
        const char *setting = path_within(file, EDITOR);
        written =
            write_own_file(folder, file->path, file->data, file->size, replacing, kept, error) &&
            (!setting || create(folder, setting, file->data, file->size, kept, error));
    }
    if (written && replacing) remove_old_definitions(folder);
    return written;
}

bool scaffold_editor_files(const char *folder, StringList *kept, Error *error)
{
    return write_editor_files(folder, true, kept, error);
}

// Its number sets the game apart from other games of that title.
static void append_game_id(Text *out, const char *title)
{
    char *stem = game_id_stem(title);
    text_format(out, "%s%08" PRIx32, stem, (uint32_t)hash_finish((uint64_t)wall_clock_seed()));
    free(stem);
}

// The starter's own, with a title and an id put in front.
static bool create_config(const char *folder, const EmbeddedFile *file, StringList *kept,
                          Error *error)
{
    char *absolute = path_resolve(folder);
    const char *title = absolute ? strrchr(absolute, '/') + 1 : "";
    Text config = {0};
    text_format(&config, "{\n    \"game_title\": ");
    json_append_string(&config, title, strlen(title));
    text_format(&config, ",\n    \"game_id\": \"");
    append_game_id(&config, title);
    text_format(&config, "\",%s", strchr(file->data, '{') + 1);
    bool created = create(folder, "game.config", config.items, config.count, kept, error);
    ARRAY_FREE(config);
    free(absolute);
    return created;
}

// A fresh repository often has these two, and the game does not need ours.
static bool is_optional(const char *name)
{
    return strcmp(name, "README.md") == 0 || strcmp(name, ".gitignore") == 0;
}

static bool check_room(const char *folder, Error *error)
{
    if (!*folder) return error_set(error, "the new game's folder needs a name");
    FileKind kind = file_kind(folder);
    if (kind != FILE_ABSENT && kind != FILE_DIRECTORY)
        return error_set(error, "%s is a file; name a folder for the new game", folder);
    if (exists(folder, "game.config") || exists(folder, "resources/game.config"))
        return error_set(error,
                         "%s has a game already, so nothing was written; `engine definitions` "
                         "gives a game the files that editors read",
                         folder);
    for (const EmbeddedFile *file = SUPPORT_FILES; file->path; file++) {
        const char *name = path_within(file, STARTER);
        if (name && !is_optional(name) && exists(folder, name))
            return error_set(error, "%s/%s is in the way, so nothing was written", folder, name);
    }
    return true;
}

bool scaffold_new_game(const char *folder, StringList *kept, Error *error)
{
    if (!check_room(folder, error)) return false;
    const EmbeddedFile *config = embedded_find(SUPPORT_FILES, "starter/game.config");
    for (const EmbeddedFile *file = SUPPORT_FILES; file->path; file++) {
        const char *name = path_within(file, STARTER);
        if (name && file != config && !create(folder, name, file->data, file->size, kept, error))
            return false;
    }
    return create_config(folder, config, kept, error) &&
           write_editor_files(folder, false, kept, error);
}
