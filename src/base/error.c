#include "base/error.h"

#include <stdio.h>
#include <string.h>

#include "base/typography.h"

bool error_set(Error *error, const char *format, ...)
{
    char message[sizeof error->message]; // The arguments may include the old message.
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    memcpy(error->message, message, strlen(message) + 1);
    error->place[0] = '\0';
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

bool error_suggest(Error *error, const Suggestion *suggestion)
{
    if (suggestion->best[0]) error_append(error, "; did you mean '%s'?", suggestion->best);
    if (typography_differs_in_composition(suggestion->wanted, suggestion->best))
        error_append(error, " Its accents are encoded another way; copy the name from here");
    return false;
}
