// `engine test GAME`: runs a game's own tests.
#include <string.h>

#include "app/commands.h"
#include "app/game_files.h"
#include "platform/files.h"
#include "platform/system.h"
#include "tools/test.h"

enum { DEFAULT_TIMEOUT = 60, DEFAULT_SEED = 1 };

// Where "tests/" starts in the path of a game's test file, or NULL if it is the path of no such
// file.
static const char *find_tests_folder(const char *path)
{
    if (!string_ends_with_folded(path, ".lua") || file_kind(path) != FILE_REGULAR) return NULL;
    const char *innermost = NULL;
    for (const char *at = path; (at = strstr(at, "tests/")); at++) {
        char *config = string_format("%.*sgame.config", (int)(at - path), path);
        if ((at == path || at[-1] == '/') && file_kind(config) == FILE_REGULAR) innermost = at;
        free(config);
    }
    return innermost;
}

// The caller frees it.
static char *folder_before(const char *path, const char *end)
{
    return end == path ? mem_copy_string(".") : string_format("%.*s", (int)(end - path), path);
}

int run_tests(const Options *options)
{
    system_catch_interrupts();
    TestSettings settings = {
        .file = find_tests_folder(options->game),
        .filter = options->filter,
        .junit_path = options->junit,
        .update = options->update,
        .verbose = options->verbose,
        .timeout = options->timeout > 0 ? options->timeout : DEFAULT_TIMEOUT,
        .seed = options->has_seed ? options->seed : DEFAULT_SEED,
        .thread_count = options->thread_count,
    };
    Error error;
    Config config = {0};
    char *folder = settings.file ? folder_before(options->game, settings.file) : NULL;
    Vfs *vfs = game_files_open_alone(options, folder ? folder : options->game, &error);
    bool loaded = vfs && config_load(&config, vfs, &error);
    if (!loaded) {
        report(&error);
        fputs("0 passed, 0 failed\n", stderr);
    }
    bool passed = loaded && test_game(vfs, &config, &settings);
    config_free(&config);
    vfs_close(vfs);
    free(folder);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
