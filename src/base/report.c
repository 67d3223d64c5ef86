#include <stdio.h>
#include <unistd.h>

#include "base/error.h"

// Names come from the game, and must not be able to send commands to the terminal.
static void append_printable(Text *out, const char *text)
{
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        if ((*c < ' ' && *c != '\n' && *c != '\t') || *c == 0x7f)
            text_format(out, "\\x%02x", *c);
        else if (*c == 0xc2 && c[1] >= 0x80 && c[1] < 0xa0)
            text_format(out, "\\u%04x", *++c);
        else
            ARRAY_PUSH(*out, (char)*c);
    }
}

static void print(const char *place, const char *label, const char *colour, const char *format,
                  va_list arguments)
{
    char message[8192];
    vsnprintf(message, sizeof message, format, arguments);

    Text line = {0};
    if (place && *place) {
        append_printable(&line, place);
        text_format(&line, ": ");
    }
    if (isatty(STDERR_FILENO) && !getenv("NO_COLOR"))
        text_format(&line, "\x1b[1;%sm%s:\x1b[0m ", colour, label);
    else
        text_format(&line, "%s: ", label);
    append_printable(&line, message);

    fflush(stdout); // Keeps the two streams in order when they go to one place.
    fprintf(stderr, "%s\n", text_string(&line));
    ARRAY_FREE(line);
}

void report_error(const char *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print(place, "error", "31", format, arguments);
    va_end(arguments);
}

void report_warning(const char *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print(place, "warning", "33", format, arguments);
    va_end(arguments);
}

void report_note(const char *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print(place, "note", "36", format, arguments);
    va_end(arguments);
}

void report(const Error *error)
{
    report_error(error->place, "%s", error->message);
}
