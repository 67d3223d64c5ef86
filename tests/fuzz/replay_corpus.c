// Runs each fuzz target on its folder in corpus/, with any compiler. A file named good* has to be
// accepted and one named bad* refused, and each target needs a good one.
#include "fuzz.h"

static void replay(const FuzzTarget *target)
{
    Stage stage;
    stage_open(&stage);
    char *folder = string_format("%s/fuzz/corpus/%s", TESTS_DIRECTORY, target->name);
    StringList names = {0};
    directory_list(folder, &names);
    bool has_good_input = false;
    for (size_t i = 0; i < names.count; i++) {
        char *path = string_format("%s/%s", folder, names.items[i]);
        fprintf(stderr, "== %s\n", path);
        Bytes input;
        Error error;
        REQUIRE(file_read(path, &input, &error));
        bool accepted = target->run(&stage, input);
        REQUIRE(!string_starts_with(names.items[i], accepted ? "bad" : "good"));
        has_good_input |= accepted;
        free(input.data);
        free(path);
    }
    fprintf(stderr, "== %s: %zu inputs\n", target->name, names.count);
    REQUIRE(has_good_input);
    string_list_free(&names);
    free(folder);
    stage_close(&stage);
}

int main(void)
{
    for (const FuzzTarget *target = FUZZ_TARGETS; target->name; target++)
        replay(target);
    return EXIT_SUCCESS;
}
