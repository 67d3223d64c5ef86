// A cmocka fixture that runs a test inside an empty temporary folder, and then removes it.
#pragma once

#include <sys/stat.h>
#include <unistd.h>

#include "harness.h"
#include "platform/files.h"

#define IN_SCRATCH_FOLDER(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

// `*state` becomes the folder's path.
static inline int scratch_enter(void **state)
{
    const char *parent = getenv("TMPDIR");
    char *path = string_format("%s/troupe-test-XXXXXX", parent && *parent == '/' ? parent : "/tmp");
    *state = path;
    return mkdtemp(path) ? chdir(path) : -1;
}

// Does not follow links.
static inline int remove_tree(const char *path)
{
    StringList names = {0};
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) directory_list(path, &names);
    for (size_t i = 0; i < names.count; i++) {
        char *child = string_format("%s/%s", path, names.items[i]);
        remove_tree(child);
        free(child);
    }
    string_list_free(&names);
    return remove(path);
}

static inline int scratch_leave(void **state)
{
    int failed = chdir("/") != 0 || remove_tree(*state) != 0;
    free(*state);
    return failed;
}

static inline void write_file(const char *path, const char *text)
{
    Error error;
    assert_true(directory_create_parents(path));
    FILE *file = file_create(path, &error);
    assert_non_null(file);
    fputs(text, file);
    assert_true(file_finish(file, path, &error));
}
