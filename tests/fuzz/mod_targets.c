// Archives, and a mod's files.
#include <string.h>

#include "assets/mods.h"
#include "assets/shipped.h"
#include "fuzz.h"

// Lays a mod over a fresh view of the specimen. Returns whether it could be loaded.
static bool try_mod(const Stage *stage, const char *inner, void (*use)(Vfs *vfs))
{
    char *location = string_format("%s/%s", stage->folder, inner);
    Error error;
    Vfs *vfs = vfs_open(vfs_root(stage->vfs), false, &error);
    REQUIRE(vfs);
    Config config;
    config_peek(&config, vfs);
    Limits limits = *vfs_limits(vfs);
    limits.file_size_mb = limits.unpacked_mb = 1;
    vfs_set_limits(vfs, &limits);
    ModNotes notes = mods_load(vfs, &config, &(ModRequest){(const char *[]){location}, 1, true});
    bool loaded = true;
    for (size_t i = 0; i < notes.count; i++) {
        fuzz_require_message(&notes.items[i].error);
        loaded &= notes.items[i].trouble != MOD_FATAL;
    }
    REQUIRE(mods_count(vfs) == (loaded ? 1 : 0));
    if (loaded) use(vfs);
    ARRAY_FREE(notes);
    config_free(&config);
    vfs_close(vfs);
    free(location);
    return loaded;
}

// What has passed as whole can be read, under paths that stay inside the game.
static void read_everything(Vfs *vfs)
{
    StringList paths = {0};
    shipped_list(vfs, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        char *tidy = path_normalize(paths.items[i]);
        REQUIRE(tidy && strcmp(tidy, paths.items[i]) == 0);
        Bytes bytes;
        Error error;
        REQUIRE(vfs_read(vfs, tidy, &bytes, &error));
        free(bytes.data);
        free(tidy);
    }
    string_list_free(&paths);
}

bool fuzz_archive(Stage *stage, Bytes input)
{
    stage_write(stage, "mod.zip", input.data, input.size);
    return try_mod(stage, "mod.zip", read_everything);
}

static void keep_to_bounds(Vfs *vfs)
{
    Config own, modded;
    Error error;
    config_peek(&own, vfs);
    Limits before = *vfs_limits(vfs);
    REQUIRE(config_load(&modded, vfs, &error));
    REQUIRE(vfs_limits(vfs)->lua_memory_mb == before.lua_memory_mb);
    REQUIRE(vfs_limits(vfs)->callback_seconds == before.callback_seconds);
    char *saves[] = {config_save_directory(&own, vfs), config_save_directory(&modded, vfs)};
    REQUIRE(!saves[0] || strcmp(saves[0], saves[1]) == 0);
    free(saves[0]);
    free(saves[1]);
    config_free(&own);
    config_free(&modded);
    read_everything(vfs);
}

bool fuzz_mod(Stage *stage, Bytes input)
{
    static const char *const PATHS[] = {"mod/mod.config", "mod/game.config", "mod/rendering.config",
                                        "game/.packignore", NULL};
    fuzz_write_parts(stage, input, PATHS);
    return try_mod(stage, "mod", keep_to_bounds);
}
