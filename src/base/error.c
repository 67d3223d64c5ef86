#include "base/error.h"

#include <stdio.h>
#include <string.h>

#include "base/typography.h"

bool error_set_list(Error *error, const char *format, va_list arguments)
{
    char message[sizeof error->message]; // The arguments may include the old message.
    vsnprintf(message, sizeof message, format, arguments);
    memcpy(error->message, message, strlen(message) + 1);
    error->place[0] = '\0';
    return false;
}

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_set_list(error, format, arguments);
    va_end(arguments);
    return false;
}

bool error_append(Error *error, const char *format, ...)
{
    size_t used = strlen(error->message);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message + used, sizeof error->message - used, format, arguments);
    va_end(arguments);
    return false;
}

bool error_locate(Error *error, const char *file, TextPosition position)
{
    if (error->place[0]) return false;
    if (position.line == 0)
        snprintf(error->place, sizeof error->place, "%s", file);
    else
        snprintf(error->place, sizeof error->place, "%s:%d:%d", file, position.line,
                 position.column);
    return false;
}

bool error_locate_file(Error *error, const char *file)
{
    return error_locate(error, file, (TextPosition){0});
}

// Takes ":NUMBER" off the end of the first `*length` bytes.
static bool take_number(const char *place, size_t *length, int *number)
{
    size_t start = *length;
    while (start > 0 && place[start - 1] >= '0' && place[start - 1] <= '9')
        start--;
    if (start == *length || start == 0 || place[start - 1] != ':') return false;
    *number = (int)strtol(place + start, NULL, 10);
    *length = start - 1;
    return true;
}

size_t error_position(const Error *error, TextPosition *position)
{
    size_t length = strlen(error->place);
    *position = (TextPosition){1, 1};
    int last;
    if (!take_number(error->place, &length, &last)) return length;
    if (take_number(error->place, &length, &position->line))
        position->column = last;
    else
        position->line = last;
    return length;
}

bool error_suggest(Error *error, const Suggestion *suggestion)
{
    if (suggestion->best[0]) error_append(error, "; did you mean '%s'?", suggestion->best);
    if (typography_differs_in_composition(suggestion->wanted, suggestion->best))
        error_append(error, " Its accents are encoded another way; copy the name from here");
    return false;
}
