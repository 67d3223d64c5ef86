// The entry points that libFuzzer calls. --target=NAME, which it passes over, picks the target.
#include <string.h>

#include "fuzz.h"

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const char *bytes, size_t size);

typedef struct {
    const FuzzTarget *target;
    Stage stage;
} Fuzzer;

// libFuzzer passes no context.
static Fuzzer *the_fuzzer(void)
{
    static Fuzzer fuzzer;
    return &fuzzer;
}

static void close_stage(void)
{
    stage_close(&the_fuzzer()->stage);
}

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    static const char OPTION[] = "--target=";
    Fuzzer *fuzzer = the_fuzzer();
    for (int i = 1; i < *argc; i++)
        for (const FuzzTarget *target = FUZZ_TARGETS; target->name; target++)
            if (string_starts_with((*argv)[i], OPTION) &&
                strcmp((*argv)[i] + strlen(OPTION), target->name) == 0)
                fuzzer->target = target;
    if (!fuzzer->target) {
        fprintf(stderr, "fuzzer: give %sNAME, with the name of a folder in corpus/\n", OPTION);
        exit(2);
    }
    stage_open(&fuzzer->stage);
    return atexit(close_stage);
}

int LLVMFuzzerTestOneInput(const char *bytes, size_t size)
{
    Fuzzer *fuzzer = the_fuzzer();
    Bytes input = bytes_copy(bytes, size);
    fuzzer->target->run(&fuzzer->stage, input);
    free(input.data);
    return 0;
}
