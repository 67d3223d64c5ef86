#include "assets/game_id.h"

#include <inttypes.h>
#include <string.h>

#include "assets/config.h"

enum { LONGEST_ID = 100, LONGEST_STEM = 40, LONGEST_TITLE_IN_FOLDER_NAME = 40 };

static const char ID_CHARACTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";

bool game_id_check(const char *id, Error *error)
{
    return (*id && *id != '.' && !id[strspn(id, ID_CHARACTERS)] && strlen(id) <= LONGEST_ID) ||
           error_set(error,
                     "game_id must be 1 to %d letters, digits, '-', '_' or '.', and cannot start "
                     "with '.'",
                     LONGEST_ID);
}

char *game_id_stem(const char *title)
{
    Text stem = {0};
    for (const char *c = title; *c && stem.count < LONGEST_STEM; c++) {
        char letter = ascii_lower(*c);
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9'))
            ARRAY_PUSH(stem, letter);
        else if (stem.count > 0 && stem.items[stem.count - 1] != '-')
            ARRAY_PUSH(stem, '-');
    }
    if (stem.count == 0) text_format(&stem, "game");
    if (stem.items[stem.count - 1] != '-') ARRAY_PUSH(stem, '-');
    return text_take(&stem).data;
}

// Players' saves are found by this name, so the way it is made cannot change.
static char *folder_name_without_id(const Config *config, const Vfs *vfs)
{
    char *title = string_format("%.*s", LONGEST_TITLE_IN_FOLDER_NAME, config->title);
    for (char *c = title; *c; c++)
        if (*c == '.' || !strchr(ID_CHARACTERS, *c)) *c = '_';
    char *location = path_resolve(vfs_root(vfs));
    uint64_t hash = hash_string(location ? location : vfs_root(vfs));
    char *name = string_format("%s-%016" PRIx64, *title ? title : "game", hash);
    free(location);
    free(title);
    return name;
}

char *config_save_directory(const Config *config, const Vfs *vfs)
{
    char *data = user_data_directory();
    if (!data) return NULL;
    char *name = config->id ? mem_copy_string(config->id) : folder_name_without_id(config, vfs);
    char *directory = string_format("%s/troupe/%s", data, name);
    free(name);
    free(data);
    return directory;
}
