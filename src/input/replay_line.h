// One line of a replay file, taken word by word. The functions that return bool fill `error`.
#pragma once

#include "input/replay.h"

#define BLANKS " \t"

typedef struct {
    const KeyNames *keys;
    int number;
    const char *start;
    char *rest;       // Ends in a NUL.
    const char *word; // The last one taken: where an error is shown.
    Error *error;
} ReplayLine;

// A '#' in a quoted text starts no comment.
void line_cut_comment(char *line);

// The text up to one of the separators, without blanks around it. Empty at the end of the line.
const char *line_take(ReplayLine *line, const char *separators);
TextPosition line_position(const ReplayLine *line); // Of `word`.
bool line_fail(const ReplayLine *line, const char *expected);

bool line_integer(ReplayLine *line, const char *what, int64_t low, int64_t high, int64_t *value);
bool line_float(ReplayLine *line, float *value);
bool line_hash(ReplayLine *line, uint64_t *value);
// Appends a string in double quotes, or else the rest of the line.
bool line_string(ReplayLine *line, const char *what, Text *out);
// Reads the arguments of the event of this name, and adds it.
bool line_event(ReplayLine *line, const char *name, int64_t frame, Replay *replay);

// Any bytes, in quotes, as valid UTF-8.
void line_write_string(Text *out, const char *bytes, size_t size);
// Writes one line, from the event at `index`. Returns how many events it holds.
size_t line_write_event(const Replay *replay, size_t index, const KeyNames *keys, Text *out);

// In replay_net.c. The readers come after the line's name.
bool line_net_event(ReplayLine *line, NetEventKind kind, int64_t frame, Replay *replay);
bool line_net_host(ReplayLine *line, Replay *replay);
bool line_net_host_failure(ReplayLine *line, Replay *replay);
void line_write_net_event(const ReplayEvent *timed, Text *out);
void line_write_listening(const NetListening *listening, Text *out);

// Takes over the event's `action` and `net`.
void replay_add_event(Replay *replay, ReplayEvent timed);
int replay_compare_checks(const void *left, const void *right);
