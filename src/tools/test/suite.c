// Finding a game's tests, and running each in a process of its own.
#include <string.h>

#include "base/number_text.h"
#include "platform/child.h"
#include "platform/temporary_folder.h"
#include "results.h"

enum { OUTPUT_LIMIT_MB = 64 };

// Written by the children.
typedef struct {
    Verdict verdict;
    TestCases found;
} Shared;

typedef struct {
    const Vfs *vfs;
    const Config *config;
    const TestSettings *settings;
    Shared *shared;
    TestResults results;
    size_t failed, filtered_out;
} Suite;

static void run_plan(void *plan)
{
    trial_run(plan);
}

static void note_ending(const Suite *suite, ChildEnding ending, const Error *cause,
                        Verdict *verdict)
{
    Error error = {0};
    switch (ending) {
    case CHILD_FINISHED: return;
    case CHILD_FAILED: error_set(&error, "the test could not finish: %s", cause->message); break;
    case CHILD_OVERDUE:
        error_set(&error, "timed out after %s s of real time; --timeout sets that",
                  NUMBER_TEXT(suite->settings->timeout));
        break;
    case CHILD_FLOODED: error_set(&error, "the game printed over %d MB", OUTPUT_LIMIT_MB); break;
    case CHILD_INTERRUPTED: error_set(&error, "interrupted"); break;
    }
    verdict->passed = false;
    memcpy(verdict->failure.message, error.message, sizeof error.message);
}

static ChildEnding run_in_folder(const Suite *suite, const TestCase *test, const char *folder,
                                 TestResult *result, Error *error)
{
    char *output = string_format("%s/output", folder), *errors = string_format("%s/errors", folder);
    TrialPlan plan = {.vfs = suite->vfs,
                      .config = suite->config,
                      .settings = suite->settings,
                      .file = result->file,
                      .test = test,
                      .folder = folder,
                      .output_path = output,
                      .verdict = &suite->shared->verdict,
                      .found = &suite->shared->found};
    ChildJob job = {
        .work = run_plan,
        .context = &plan,
        .output_path = output,
        .errors_path = errors,
        .temporary_folder = folder,
        .time_limit = time_from_seconds(suite->settings->timeout),
        .output_limit = (int64_t)megabytes(OUTPUT_LIMIT_MB),
    };
    Nanoseconds start = clock_now();
    ChildEnding ending = child_run(&job, error);
    result->duration = clock_now() - start;
    Error unread;
    if (!file_read(output, &result->output, &unread)) result->output = (Bytes){0};
    if (!file_read(errors, &result->errors, &unread)) result->errors = (Bytes){0};
    free(output);
    free(errors);
    return ending;
}

// With no test, lists those of the file.
static TestResult run_trial(const Suite *suite, const char *file, const TestCase *test)
{
    TestResult result = {.file = mem_copy_string(file),
                         .name = test ? mem_copy_string(test->name) : NULL,
                         .line = test ? test->line : 1};
    Verdict *verdict = &suite->shared->verdict;
    *verdict = (Verdict){0};
    char *shown = vfs_shown_path(suite->vfs, file);
    snprintf(verdict->failure.place, sizeof verdict->failure.place, "%s:%d", shown, result.line);
    free(shown);

    Error error;
    char *folder = temporary_folder_create(&error);
    ChildEnding ending =
        folder ? run_in_folder(suite, test, folder, &result, &error) : CHILD_FAILED;
    temporary_folder_destroy(folder);
    result.verdict = *verdict;
    note_ending(suite, ending, &error, &result.verdict);
    result_explain(&result);
    return result;
}

static void add_result(Suite *suite, TestResult result)
{
    result_print(&result, suite->settings->verbose);
    result_shorten(&result);
    suite->failed += !result.verdict.passed;
    ARRAY_PUSH(suite->results, result);
}

static bool is_wanted(const Suite *suite, const char *file, const TestCase *test)
{
    if (!suite->settings->filter) return true;
    char *title = string_format("%s: %s", file, test->name), *folded = string_folded(title);
    char *filter = string_folded(suite->settings->filter);
    bool wanted = strstr(folded, filter) != NULL;
    free(title);
    free(folded);
    free(filter);
    return wanted;
}

// A file that cannot be listed counts as one failure, whatever the filter.
static void run_file(Suite *suite, const char *file)
{
    TestCases *found = &suite->shared->found;
    found->count = 0;
    TestResult listing = run_trial(suite, file, NULL);
    if (listing.verdict.passed && found->count == 0) {
        Error *failure = &listing.verdict.failure;
        listing.verdict.passed = false;
        snprintf(failure->message, sizeof failure->message,
                 "the file declares no test with Test.Case; start a helper's name with '_'");
    }
    if (!listing.verdict.passed) {
        add_result(suite, listing);
        return;
    }
    result_free(&listing);
    for (size_t i = 0; i < found->count && !system_interrupted(); i++) {
        if (is_wanted(suite, file, &found->items[i]))
            add_result(suite, run_trial(suite, file, &found->items[i]));
        else
            suite->filtered_out++;
    }
}

static void run_files(Suite *suite)
{
    if (suite->settings->file) {
        run_file(suite, suite->settings->file);
        return;
    }
    StringList names = {0};
    vfs_list(suite->vfs, "tests", true, &names);
    for (size_t i = 0; i < names.count && !system_interrupted(); i++) {
        char *file = string_format("tests/%s", names.items[i]);
        if (string_ends_with_folded(file, ".lua") && !strstr(file, "/_")) run_file(suite, file);
        free(file);
    }
    string_list_free(&names);
}

static void report_no_tests(const Suite *suite)
{
    char *folder = vfs_shown_path(suite->vfs, "tests");
    if (suite->filtered_out > 0)
        report_error(folder, "no test matches '%s'", suite->settings->filter);
    else if (vfs_is_archive(suite->vfs))
        report_error(vfs_root(suite->vfs),
                     "a pack holds no tests; give `engine test` the game's folder");
    else
        report_error(folder, "there are no tests; they go in .lua files in this folder");
    free(folder);
}

bool test_game(const Vfs *vfs, const Config *config, const TestSettings *settings)
{
    Suite suite = {.vfs = vfs,
                   .config = config,
                   .settings = settings,
                   .shared = shared_memory_create(sizeof(Shared))};
    run_files(&suite);
    size_t count = suite.results.count;
    bool passed = count > 0 && suite.failed == 0 && !system_interrupted();
    if (system_interrupted())
        report_note(NULL, "the run was interrupted");
    else if (count == 0)
        report_no_tests(&suite);
    Error error;
    if (settings->junit_path &&
        !results_write_junit(&suite.results, settings->junit_path, &error)) {
        report(&error);
        passed = false;
    }
    fprintf(stderr, "%zu passed, %zu failed\n", count - suite.failed, suite.failed);

    for (size_t i = 0; i < count; i++)
        result_free(&suite.results.items[i]);
    ARRAY_FREE(suite.results);
    shared_memory_destroy(suite.shared, sizeof(Shared));
    return passed;
}
