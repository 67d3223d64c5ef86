// Failures that a game's author can mend, and how the engine prints its messages.
//
// A function that can fail takes an `Error *` and returns false or NULL. Errors own no memory, so
// it is safe to raise a Lua error while holding one.
#pragma once

#include "base/map.h"
#include "base/text.h"

typedef struct {
    char place[1024]; // "file:line:column", "file" or "".
    char message[1024];
} Error;

// Both return false, for `return error_set(...)`.
PRINTF_LIKE(2) bool error_set(Error *error, const char *format, ...);
PRINTF_LIKE(2) bool error_append(Error *error, const char *format, ...);
// error_set, for a function that is itself PRINTF_LIKE.
bool error_set_list(Error *error, const char *format, va_list arguments);

// Both give the error a place, unless it has one: the innermost place is the most useful. They
// return false.
bool error_locate(Error *error, const char *file, TextPosition position);
bool error_locate_file(Error *error, const char *file); // The file as a whole.
// Reads a place back, and returns the length of its file's name. What it leaves out is 1.
size_t error_position(const Error *error, TextPosition *position);

// Finds, among the names offered, the one that was most likely meant.
typedef struct {
    const char *wanted;
    char best[256]; // Empty while nothing is near enough.
    int distance;
} Suggestion;

Suggestion suggestion_for(const char *wanted);
void suggestion_offer(Suggestion *suggestion, const char *name);
void suggestion_offer_keys(Suggestion *suggestion, const Map *names);
// Appends "; did you mean 'x'?" if there is such a name. Returns false.
bool error_suggest(Error *error, const Suggestion *suggestion);

// Which line breaks to keep. An indented line cannot pass for a message of its own.
typedef enum { BREAKS_NONE, BREAKS_INDENTED, BREAKS_ALL } Breaks;

// Spells out control characters: names come from the game, and must not command the terminal.
void text_append_printable(Text *out, const char *text, Breaks breaks);

typedef enum { INK_RED = 31, INK_GREEN = 32, INK_YELLOW = 33, INK_CYAN = 36 } Ink;

// For standard error: in that colour if it is a terminal, and NO_COLOR is not set.
void text_append_inked(Text *out, const char *text, Ink ink);

// The engine's messages all go to standard error, as "place: error: message", in colour only on a
// terminal and with control characters made harmless. `place` may be NULL. A line break that is not
// followed by an indent is one of those, unless `format` itself has a line break.
PRINTF_LIKE(2) void report_error(const char *place, const char *format, ...);
PRINTF_LIKE(2) void report_warning(const char *place, const char *format, ...);
PRINTF_LIKE(2) void report_note(const char *place, const char *format, ...);
void report(const Error *error);
