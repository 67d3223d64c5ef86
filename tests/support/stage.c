#include "stage.h"

#include <string.h>

#include "platform/temporary_folder.h"

void stage_fail(const char *file, int line, const char *what)
{
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, what);
    abort();
}

void stage_write(const Stage *stage, const char *path, const char *bytes, size_t size)
{
    Error error;
    char *whole = string_format("%s/%s", stage->folder, path);
    REQUIRE(directory_create_parents(whole));
    remove(whole); // Some file systems flush a file that is truncated and written again.
    FILE *file = file_create(whole, &error);
    REQUIRE(file && fwrite(bytes, 1, size, file) == size && file_finish(file, whole, &error));
    free(whole);
}

static void copy_specimen(const Stage *stage)
{
    Error error;
    Vfs *specimen = vfs_open(TESTS_DIRECTORY "/specimen", false, &error);
    REQUIRE(specimen);
    StringList paths = {0};
    vfs_list(specimen, "", true, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        Bytes bytes;
        REQUIRE(vfs_read(specimen, paths.items[i], &bytes, &error));
        char *path = string_format("game/%s", paths.items[i]);
        stage_write(stage, path, bytes.data, bytes.size);
        free(path);
        free(bytes.data);
    }
    string_list_free(&paths);
    vfs_close(specimen);
}

void stage_open(Stage *stage)
{
    Error error;
    *stage = (Stage){.folder = temporary_folder_create(&error)};
    REQUIRE(stage->folder);
    stage->saves = string_format("%s/saves", stage->folder);
    copy_specimen(stage);
    char *game = string_format("%s/game", stage->folder);
    stage->vfs = vfs_open(game, false, &error);
    free(game);
    REQUIRE(stage->vfs && config_load(&stage->config, stage->vfs, &error));
    key_names_init(&stage->keys);
}

void stage_close(Stage *stage)
{
    if (stage->host_is_open) host_close(&stage->host);
    key_names_free(&stage->keys);
    config_free(&stage->config);
    vfs_close(stage->vfs);
    free(stage->saves);
    temporary_folder_destroy(stage->folder);
}

void stage_clear_saves(const Stage *stage)
{
    temporary_folder_destroy(mem_copy_string(stage->saves));
}

Engine *stage_start(Stage *stage, EngineOptions options)
{
    Error error;
    HostOptions headless = {.headless = true, .thread_count = 1};
    REQUIRE(stage->host_is_open || host_open(&stage->host, &stage->config, headless, &error));
    stage->host_is_open = true;
    stage->host.saved = (QuotaTally){0};
    options.vfs = stage->vfs;
    options.config = &stage->config;
    options.save_directory = stage->saves;
    options.has_seed = options.repeatable = true;
    return engine_start(&stage->host, &options);
}

bool stage_play_frame(Engine *engine)
{
    if (engine_stopped(engine) || !engine_update(engine)) return false;
    renderer_draw(&engine->game.renderer, TARGET_CAPTURE);
    return true;
}
