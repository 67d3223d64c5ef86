#include "input/replay.h"

#include <float.h>
#include <string.h>

typedef struct {
    const KeyNames *keys;
    char *rest;       // Of the line, which ends in a NUL.
    const char *word; // The last one taken: where an error is shown.
    Error *error;
} LineReader;

static const char *const EVENT_NAMES[] = {
    [INPUT_KEY_DOWN] = "key_down",     [INPUT_KEY_UP] = "key_up",
    [INPUT_MOUSE_DOWN] = "mouse_down", [INPUT_MOUSE_UP] = "mouse_up",
    [INPUT_MOUSE_MOVE] = "mouse_move", [INPUT_SCROLL] = "scroll",
};

static const char BLANKS[] = " \t";

// Empty at the end of the line.
static const char *take_until(LineReader *reader, const char *separators)
{
    char *word = reader->rest + strspn(reader->rest, BLANKS);
    char *end = word + strcspn(word, separators);
    reader->rest = *end ? end + 1 : end;
    while (end > word && strchr(BLANKS, end[-1]))
        end--;
    *end = '\0';
    return reader->word = word;
}

static bool fail_expecting(const LineReader *reader, const char *expected)
{
    if (!*reader->word) return error_set(reader->error, "expected %s here", expected);
    return error_set(reader->error, "expected %s, found '%.60s'", expected, reader->word);
}

static bool read_integer(LineReader *reader, const char *what, int64_t low, int64_t high,
                         int64_t *value)
{
    return (string_to_integer(take_until(reader, BLANKS), value) && *value >= low &&
            *value <= high) ||
           fail_expecting(reader, what);
}

static bool read_float(LineReader *reader, float *value)
{
    double number;
    if (!string_to_number(take_until(reader, BLANKS), &number) || fabs(number) > FLT_MAX)
        return fail_expecting(reader, "a number");
    *value = (float)number;
    return true;
}

static bool read_key(LineReader *reader, int *key)
{
    const char *name = take_until(reader, ""); // "left shift" is one name.
    *key = key_from_name(reader->keys, name);
    if (*key) return true;
    if (!*name) return fail_expecting(reader, "a key name");

    Suggestion suggestion = suggestion_for(name);
    const Map *known = &reader->keys->keys;
    for (size_t i = 0; i < known->capacity; i++)
        if (known->entries[i].value) suggestion_offer(&suggestion, known->entries[i].key);
    error_set(reader->error, "unknown key '%.60s'", name);
    return error_suggest(reader->error, &suggestion);
}

static bool read_event_kind(LineReader *reader, InputEventKind *kind)
{
    const char *name = take_until(reader, BLANKS);
    if (!*name) return fail_expecting(reader, "an event such as key_down");
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < COUNT_OF(EVENT_NAMES); i++) {
        *kind = (InputEventKind)i;
        if (string_equal_folded(name, EVENT_NAMES[i])) return true;
        suggestion_offer(&suggestion, EVENT_NAMES[i]);
    }
    error_set(reader->error, "unknown event '%.60s'", name);
    return error_suggest(reader->error, &suggestion);
}

static bool read_event(LineReader *reader, InputEvent *event)
{
    if (!read_event_kind(reader, &event->kind)) return false;
    int64_t button;
    switch (event->kind) {
    case INPUT_KEY_DOWN:
    case INPUT_KEY_UP: return read_key(reader, &event->code);
    case INPUT_MOUSE_DOWN:
    case INPUT_MOUSE_UP:
        if (!read_integer(reader, "a mouse button (1 left, 2 middle, 3 right)", 1,
                          MOUSE_BUTTON_COUNT - 1, &button))
            return false;
        event->code = (int)button;
        return true;
    case INPUT_MOUSE_MOVE:
        return read_float(reader, &event->value.x) && read_float(reader, &event->value.y);
    case INPUT_SCROLL: return read_float(reader, &event->value.y);
    }
    return false;
}

static bool read_version(LineReader *reader)
{
    int64_t version;
    if (!read_integer(reader, "a version number", 1, INT64_MAX, &version)) return false;
    return version <= REPLAY_VERSION ||
           error_set(reader->error, "this replay is of version %s; this engine reads up to %d",
                     reader->word, REPLAY_VERSION);
}

static bool read_statement(Replay *replay, LineReader *reader, int line)
{
    const char *first = take_until(reader, BLANKS);
    if (!*first) return true;
    if (string_equal_folded(first, "version")) return read_version(reader);
    if (string_equal_folded(first, "seed")) {
        replay->has_seed = true;
        return read_integer(reader, "a whole number", INT64_MIN, INT64_MAX, &replay->seed);
    }
    ReplayEvent timed = {.line = line};
    if (!string_to_integer(first, &timed.frame) || timed.frame < 0)
        return fail_expecting(reader, "a frame number");
    if (!read_event(reader, &timed.event)) return false;
    ARRAY_PUSH(replay->events, timed);
    return true;
}

static int compare_events(const void *left, const void *right)
{
    const ReplayEvent *a = left, *b = right;
    return a->frame != b->frame ? COMPARE(a->frame, b->frame) : COMPARE(a->line, b->line);
}

bool replay_parse(Replay *replay, const char *path, Bytes text, const KeyNames *keys, Error *error)
{
    *replay = (Replay){0};
    bytes_to_utf8(&text);
    bool ok = strlen(text.data) == text.size || error_set(error, "this is not a text file");
    if (!ok) error_locate(error, path, (TextPosition){1, 1});

    char *start = text.data;
    for (int line = 1; ok && *start; line++) {
        char *end = start + strcspn(start, "\r\n");
        char *next = end + (string_starts_with(end, "\r\n") ? 2 : *end != '\0');
        start[strcspn(start, "#\r\n")] = '\0';
        LineReader reader = {keys, start, start, error};
        ok = read_statement(replay, &reader, line) &&
             (!*take_until(&reader, "") || fail_expecting(&reader, "the end of the line"));
        if (!ok) error_locate(error, path, (TextPosition){line, (int)(reader.word - start) + 1});
        start = next;
    }
    free(text.data);
    ARRAY_SORT(replay->events, compare_events);
    return ok;
}

void replay_free(Replay *replay)
{
    ARRAY_FREE(replay->events);
}

void replay_feed(Replay *replay, int64_t frame, Input *input)
{
    while (replay->next < replay->events.count && replay->events.items[replay->next].frame <= frame)
        input_push(input, replay->events.items[replay->next++].event);
}
