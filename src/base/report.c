#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"

// These reverse the order in which the rest of the line is shown.
static bool is_direction_control(uint32_t c)
{
    return (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

void text_append_printable(Text *out, const char *text, Breaks breaks)
{
    for (const char *end = text + strlen(text); text < end;) {
        const char *start = text;
        uint32_t c = utf8_next(&text, end);
        bool indented = *text == ' ' || *text == '\t';
        bool kept = breaks != BREAKS_NONE &&
                    (c == '\t' || (c == '\n' && (indented || breaks == BREAKS_ALL)));
        bool is_control = c < ' ' || (c >= 0x7f && c < 0xa0) || is_direction_control(c);
        if (is_control && !kept)
            text_format(out, text - start == 1 ? "\\x%02x" : "\\u%04x", (unsigned)c);
        else
            text_append(out, start, (size_t)(text - start));
    }
}

void text_append_inked(Text *out, const char *text, Ink ink)
{
    if (isatty(STDERR_FILENO) && !getenv("NO_COLOR"))
        text_format(out, "\x1b[1;%dm%s\x1b[0m", (int)ink, text);
    else
        text_format(out, "%s", text);
}

static void print(const char *place, const char *label, Ink ink, const char *format,
                  va_list arguments)
{
    char message[8192];
    vsnprintf(message, sizeof message, format, arguments);

    Text line = {0};
    if (place && *place) {
        text_append_printable(&line, place, BREAKS_NONE);
        text_format(&line, ": ");
    }
    text_append_inked(&line, label, ink);
    text_format(&line, " ");
    text_append_printable(&line, message, strchr(format, '\n') ? BREAKS_ALL : BREAKS_INDENTED);

    fflush(stdout); // Keeps the two streams in order when they go to one place.
    fprintf(stderr, "%s\n", text_string(&line));
    ARRAY_FREE(line);
}

void report_error(const char *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print(place, "error:", INK_RED, format, arguments);
    va_end(arguments);
}

void report_warning(const char *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print(place, "warning:", INK_YELLOW, format, arguments);
    va_end(arguments);
}

void report_note(const char *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print(place, "note:", INK_CYAN, format, arguments);
    va_end(arguments);
}

void report(const Error *error)
{
    report_error(error->place, "%s", error->message);
}
