// What became of each test, as the terminal and JUnit XML show it.
#pragma once

#include "trial.h"

// It owns its strings.
typedef struct {
    char *file; // Within the game.
    char *name; // NULL for a file whose tests could not be listed.
    int line;
    Verdict verdict;
    Nanoseconds duration;
    Bytes output, errors; // Of its process.
} TestResult;

typedef ARRAY(TestResult) TestResults;

void result_free(TestResult *result);

// For a failure that the engine reported and the test knows nothing of, takes the message from
// `errors`.
void result_explain(TestResult *result);
// Cuts the two streams down to their ends.
void result_shorten(TestResult *result);
void result_print(const TestResult *result, bool verbose);

bool results_write_junit(const TestResults *results, const char *path, Error *error);
