// Results as JUnit XML, with a suite for each file.
#include <string.h>

#include "results.h"

// XML has no way to hold most control characters, or bytes that are not UTF-8.
static void append_escaped(Text *out, const char *text, size_t size, bool in_attribute)
{
    for (const char *end = text + size; text < end;) {
        uint32_t c = utf8_next(&text, end);
        bool is_space = c == '\n' || c == '\t' || c == '\r';
        bool forbidden =
            (c < ' ' && !is_space) || (c >= 0xd800 && c <= 0xdfff) || c == 0xfffe || c == 0xffff;
        if (forbidden)
            text_append_utf8(out, 0xfffd);
        else if (c == '<' || c == '>' || c == '&' || c == '"' || (is_space && in_attribute))
            text_format(out, "&#%u;", (unsigned)c);
        else
            text_append_utf8(out, c);
    }
}

static void append_attribute(Text *out, const char *name, const char *value)
{
    text_format(out, " %s=\"", name);
    append_escaped(out, value, strlen(value), true);
    text_format(out, "\"");
}

static void append_totals(Text *out, const TestResult *results, size_t count)
{
    size_t failures = 0;
    Nanoseconds duration = 0;
    for (size_t i = 0; i < count; i++) {
        failures += !results[i].verdict.passed;
        duration += results[i].duration;
    }
    text_format(out, " tests=\"%zu\" failures=\"%zu\" errors=\"0\" time=\"%.3f\">\n", count,
                failures, time_in_seconds(duration));
}

static void append_stream(Text *out, const char *element, Bytes stream)
{
    if (stream.size == 0) return;
    text_format(out, "      <%s>", element);
    append_escaped(out, stream.data, stream.size, false);
    text_format(out, "</%s>\n", element);
}

static void append_failure(Text *out, const Error *failure)
{
    char *summary = string_format("%.*s", (int)strcspn(failure->message, "\n"), failure->message);
    char *details = string_format("%s: %s", failure->place, failure->message);
    text_format(out, "      <failure");
    append_attribute(out, "message", summary);
    text_format(out, ">");
    append_escaped(out, details, strlen(details), false);
    text_format(out, "</failure>\n");
    free(summary);
    free(details);
}

static void append_case(Text *out, const TestResult *result)
{
    text_format(out, "    <testcase");
    append_attribute(out, "name", result->name ? result->name : result->file);
    append_attribute(out, "classname", result->file);
    append_attribute(out, "file", result->file);
    text_format(out, " line=\"%d\" assertions=\"%d\" time=\"%.3f\">\n", result->line,
                result->verdict.assertions, time_in_seconds(result->duration));
    if (!result->verdict.passed) append_failure(out, &result->verdict.failure);
    append_stream(out, "system-out", result->output);
    append_stream(out, "system-err", result->errors);
    text_format(out, "    </testcase>\n");
}

bool results_write_junit(const TestResults *results, const char *path, Error *error)
{
    directory_create_parents(path);
    FILE *file = file_create(path, error);
    if (!file) return false;
    Text out = {0};
    text_format(&out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites");
    append_totals(&out, results->items, results->count);
    for (size_t first = 0, end = 0; first < results->count; first = end) {
        const char *name = results->items[first].file;
        while (end < results->count && strcmp(results->items[end].file, name) == 0)
            end++;
        text_format(&out, "  <testsuite");
        append_attribute(&out, "name", name);
        append_totals(&out, results->items + first, end - first);
        for (size_t i = first; i < end; i++)
            append_case(&out, &results->items[i]);
        text_format(&out, "  </testsuite>\n");
    }
    text_format(&out, "</testsuites>\n");
    fputs(text_string(&out), file);
    ARRAY_FREE(out);
    return file_finish(file, path, error);
}
