#include "results.h"

#include <inttypes.h>
#include <string.h>

enum { KEPT_BYTES = 16 << 10, SHOWN_LINES = 10, SHOWN_MESSAGE_LINES = 40 };

void result_free(TestResult *result)
{
    free(result->file);
    free(result->name);
    free(result->output.data);
    free(result->errors.data);
}

// The last line that report_error wrote, which is the one that ended a strict run.
static const char *last_error_line(Bytes errors)
{
    const char *found = NULL;
    for (const char *line = errors.data; line && *line;) {
        size_t length = strcspn(line, "\n");
        const char *label = strstr(line, ": error: ");
        if (string_starts_with(line, "error: ") || (*line != ' ' && label && label < line + length))
            found = line;
        line += length + (line[length] != '\0');
    }
    return found;
}

void result_explain(TestResult *result)
{
    Error *failure = &result->verdict.failure;
    if (result->verdict.passed || *failure->message) return;
    const char *line = last_error_line(result->errors);
    if (line) {
        const char *label = strstr(line, "error: "), *message = label + strlen("error: ");
        snprintf(failure->message, sizeof failure->message, "the game stopped: %.*s%.*s",
                 (int)(label - line), line, (int)strcspn(message, "\n"), message);
    } else {
        snprintf(failure->message, sizeof failure->message, "the game ended with an error code");
    }
}

static void keep_end(Bytes *bytes)
{
    if (bytes->size <= KEPT_BYTES) return;
    memmove(bytes->data, bytes->data + bytes->size - KEPT_BYTES, KEPT_BYTES + 1);
    *bytes = (Bytes){mem_resize(bytes->data, KEPT_BYTES + 1), KEPT_BYTES};
}

void result_shorten(TestResult *result)
{
    keep_end(&result->output);
    keep_end(&result->errors);
}

static const char *start_of_last_lines(Bytes bytes, int count)
{
    size_t at = bytes.size - 1;
    while (at > 0 && (bytes.data[at - 1] != '\n' || --count > 0))
        at--;
    return bytes.data + at;
}

static void append_indented(Text *out, const char *text, const char *indent)
{
    Text printable = {0};
    text_append_printable(&printable, text, BREAKS_ALL);
    for (const char *line = text_string(&printable); *line;) {
        int length = (int)strcspn(line, "\n");
        text_format(out, "%s%.*s\n", indent, length, line);
        line += length + (line[length] != '\0');
    }
    ARRAY_FREE(printable);
}

static void append_heading(Text *out, const TestResult *result)
{
    const Verdict *verdict = &result->verdict;
    text_append_inked(out, verdict->passed ? "ok  " : "FAIL",
                      verdict->passed ? INK_GREEN : INK_RED);
    text_format(out, "  ");
    text_append_printable(out, result->file, BREAKS_NONE);
    if (result->name) {
        text_format(out, ": ");
        text_append_printable(out, result->name, BREAKS_NONE);
        text_format(out, " (%" PRId64 " frame%s", verdict->frames, verdict->frames == 1 ? "" : "s");
        if (verdict->screenshots_stored > 0)
            text_format(out, ", %d screenshot%s stored", verdict->screenshots_stored,
                        verdict->screenshots_stored == 1 ? "" : "s");
        text_format(out, ")");
    }
    text_format(out, "\n");
}

void result_print(const TestResult *result, bool verbose)
{
    const Verdict *verdict = &result->verdict;
    if (verbose && result->output.size > 0) {
        fwrite(result->output.data, 1, result->output.size, stdout);
        if (result->output.data[result->output.size - 1] != '\n') putchar('\n');
        fflush(stdout);
    }
    Text out = {0};
    append_heading(&out, result);
    if (!verdict->passed && !verbose && result->output.size > 0)
        append_indented(&out, start_of_last_lines(result->output, SHOWN_LINES), "  > ");
    if ((!verdict->passed || verbose) && result->errors.size > 0)
        append_indented(&out,
                        verbose ? result->errors.data
                                : start_of_last_lines(result->errors, SHOWN_MESSAGE_LINES),
                        "  ");
    fputs(text_string(&out), stderr);
    ARRAY_FREE(out);
    if (!verdict->passed) report(&verdict->failure);
}
