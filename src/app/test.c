#include "app/test.h"

#include "platform/system.h"
#include "tools/test.h"

enum { DEFAULT_TIMEOUT = 60, DEFAULT_SEED = 1 };

int run_tests(const Options *options)
{
    system_catch_interrupts();
    TestSettings settings = {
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
    Vfs *vfs = vfs_open(options->game, options->trusted, &error);
    if (vfs) vfs_set_limits(vfs, &options->limits);
    bool loaded = vfs && config_load(&config, vfs, &error);
    if (!loaded) {
        report(&error);
        fputs("0 passed, 0 failed\n", stderr);
    }
    bool passed = loaded && test_game(vfs, &config, &settings);
    config_free(&config);
    vfs_close(vfs);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
