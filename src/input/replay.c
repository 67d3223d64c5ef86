#include "input/replay.h"

#include <float.h>
#include <string.h>

#include "input/actions.h"

typedef struct {
    const KeyNames *keys;
    int line;
    const char *start; // Of the line.
    char *rest;        // Of the line, which ends in a NUL.
    const char *word;  // The last one taken: where an error is shown.
    Error *error;
} LineReader;

static const char *const EVENT_NAMES[] = {
    [INPUT_KEY_DOWN] = "key_down",
    [INPUT_KEY_UP] = "key_up",
    [INPUT_MOUSE_DOWN] = "mouse_down",
    [INPUT_MOUSE_UP] = "mouse_up",
    [INPUT_MOUSE_MOVE] = "mouse_move",
    [INPUT_SCROLL] = "scroll",
    [INPUT_TEXT] = "text",
    [INPUT_PAD_CONNECT] = "pad_connect",
    [INPUT_PAD_DISCONNECT] = "pad_disconnect",
    [INPUT_PAD_DOWN] = "pad_down",
    [INPUT_PAD_UP] = "pad_up",
    [INPUT_PAD_AXIS] = "pad_axis",
    [INPUT_ACTION_DOWN] = "action_down",
    [INPUT_ACTION_UP] = "action_up",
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

static TextPosition position_of_word(const LineReader *reader)
{
    int column = 1;
    for (const char *c = reader->start; c < reader->word; column++)
        utf8_next(&c, reader->word);
    return (TextPosition){reader->line, column};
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
    if (!*name) return fail_expecting(reader, "a key name");
    *key = key_from_name(reader->keys, name);
    return *key || key_fail_on_name(reader->keys, name, reader->error);
}

static bool read_mouse_button(LineReader *reader, int *button)
{
    int64_t number;
    if (!read_integer(reader, "a mouse button (1 left, 2 middle, 3 right)", 1,
                      MOUSE_BUTTON_COUNT - 1, &number))
        return false;
    *button = (int)number;
    return true;
}

// The pad's number may be left out. No name starts as a number does.
static bool read_pad(LineReader *reader, int *pad)
{
    _Static_assert(PAD_COUNT == 8, "the message below");
    char next = reader->rest[strspn(reader->rest, BLANKS)];
    if (!next || !strchr("-0123456789", next)) return true;
    int64_t number;
    if (!read_integer(reader, "a pad's number, from 0 to 7", 0, PAD_COUNT - 1, &number))
        return false;
    *pad = (int)number;
    return true;
}

// An analog button stands for its axis, pushed all the way or at rest.
static bool read_pad_button(LineReader *reader, InputEvent *event)
{
    const char *name = take_until(reader, BLANKS);
    if (!*name) return fail_expecting(reader, "a gamepad button");
    event->code = pad_button_from_name(name);
    if (!event->code) return pad_fail_on_button(name, reader->error);
    if (event->code < PAD_FIRST_ANALOG_BUTTON) return true;
    AxisDirection push = pad_analog_button(event->code);
    event->value.x = event->kind == INPUT_PAD_DOWN ? push.sign : 0;
    event->kind = INPUT_PAD_AXIS;
    event->code = (int)push.axis;
    return true;
}

static bool read_pad_axis(LineReader *reader, InputEvent *event)
{
    const char *name = take_until(reader, BLANKS);
    if (!*name) return fail_expecting(reader, "a gamepad axis");
    event->code = (int)pad_axis_from_name(name);
    if (!event->code) return pad_fail_on_axis(name, reader->error);
    if (!read_float(reader, &event->value.x)) return false;
    bool trigger = event->code >= PAD_LEFT_TRIGGER;
    return (event->value.x >= (trigger ? 0 : -1) && event->value.x <= 1) ||
           fail_expecting(reader, trigger ? "a number from 0 to 1" : "a number from -1 to 1");
}

static bool read_action(LineReader *reader, ReplayEvent *timed)
{
    const char *name = take_until(reader, BLANKS);
    if (!*name) return fail_expecting(reader, "the name of an action");
    timed->action = mem_copy_string(name);
    timed->position = position_of_word(reader);
    return true;
}

static void add_event(Replay *replay, ReplayEvent timed)
{
    timed.order = replay->events.count;
    ARRAY_PUSH(replay->events, timed);
}

// The closing quote of the string that opens at `quote`, or the end of the line.
static char *end_of_string(char *quote)
{
    char *c = quote + 1;
    while (*c && *c != '"')
        c += c[0] == '\\' && c[1] ? 2 : 1;
    return c;
}

// The rest of the line, or a string in double quotes, becomes one event for each character.
static bool read_text(Replay *replay, LineReader *reader, ReplayEvent timed)
{
    char *start = reader->rest + strspn(reader->rest, BLANKS), *end;
    bool quoted = *start == '"';
    if (quoted) {
        reader->word = start;
        end = end_of_string(start++);
        if (!*end) return error_set(reader->error, "this text has no closing quote");
        reader->rest = end + 1;
    } else {
        if (!*take_until(reader, "")) return fail_expecting(reader, "the text to type");
        end = start + strlen(start);
    }
    for (const char *c = start; c < end;) {
        if (quoted && *c == '\\' && !strchr("\"\\", *++c)) {
            reader->word = c - 1;
            return error_set(reader->error, "a backslash must be followed by \" or \\");
        }
        timed.event.code = (int)utf8_next(&c, end);
        add_event(replay, timed);
    }
    return true;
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

static bool read_arguments(LineReader *reader, ReplayEvent *timed)
{
    InputEvent *event = &timed->event;
    switch (event->kind) {
    case INPUT_KEY_DOWN:
    case INPUT_KEY_UP: return read_key(reader, &event->code);
    case INPUT_MOUSE_DOWN:
    case INPUT_MOUSE_UP: return read_mouse_button(reader, &event->code);
    case INPUT_MOUSE_MOVE:
        return read_float(reader, &event->value.x) && read_float(reader, &event->value.y);
    case INPUT_SCROLL: return read_float(reader, &event->value.y);
    case INPUT_PAD_CONNECT:
    case INPUT_PAD_DISCONNECT: return read_pad(reader, &event->pad);
    case INPUT_PAD_DOWN:
    case INPUT_PAD_UP: return read_pad(reader, &event->pad) && read_pad_button(reader, event);
    case INPUT_PAD_AXIS: return read_pad(reader, &event->pad) && read_pad_axis(reader, event);
    case INPUT_ACTION_DOWN:
    case INPUT_ACTION_UP: return read_pad(reader, &event->pad) && read_action(reader, timed);
    case INPUT_TEXT: break;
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

static bool read_statement(Replay *replay, LineReader *reader)
{
    const char *first = take_until(reader, BLANKS);
    if (!*first) return true;
    if (string_equal_folded(first, "version")) return read_version(reader);
    if (string_equal_folded(first, "seed")) {
        replay->has_seed = true;
        return read_integer(reader, "a whole number", INT64_MIN, INT64_MAX, &replay->seed);
    }
    ReplayEvent timed = {0};
    if (!string_to_integer(first, &timed.frame) || timed.frame < 0)
        return fail_expecting(reader, "a frame number");
    if (!read_event_kind(reader, &timed.event.kind)) return false;
    if (timed.event.kind == INPUT_TEXT) return read_text(replay, reader, timed);
    if (!read_arguments(reader, &timed)) return false;
    add_event(replay, timed);
    return true;
}

// A '#' in a quoted text starts no comment.
static void cut_comment(char *line)
{
    for (char *c = line; *c; c++) {
        if (*c == '"' && c > line && strchr(BLANKS, c[-1])) c = end_of_string(c);
        if (*c == '#') *c = '\0';
        if (!*c) return;
    }
}

static int compare_events(const void *left, const void *right)
{
    const ReplayEvent *a = left, *b = right;
    return a->frame != b->frame ? COMPARE(a->frame, b->frame) : COMPARE(a->order, b->order);
}

bool replay_parse(Replay *replay, const char *path, Bytes text, const KeyNames *keys, Error *error)
{
    *replay = (Replay){.path = mem_copy_string(path)};
    bytes_to_utf8(&text);
    bool ok = strlen(text.data) == text.size || error_set(error, "this is not a text file");
    if (!ok) error_locate(error, path, (TextPosition){1, 1});

    char *start = text.data;
    for (int line = 1; ok && *start; line++) {
        char *end = start + strcspn(start, "\r\n");
        char *next = end + (string_starts_with(end, "\r\n") ? 2 : *end != '\0');
        *end = '\0';
        cut_comment(start);
        LineReader reader = {keys, line, start, start, start, error};
        ok = read_statement(replay, &reader) &&
             (!*take_until(&reader, "") || fail_expecting(&reader, "the end of the line"));
        if (!ok) error_locate(error, path, position_of_word(&reader));
        start = next;
    }
    free(text.data);
    ARRAY_SORT(replay->events, compare_events);
    return ok;
}

void replay_free(Replay *replay)
{
    for (size_t i = 0; i < replay->events.count; i++)
        free(replay->events.items[i].action);
    ARRAY_FREE(replay->events);
    free(replay->path);
    replay->path = NULL;
}

static void feed(const Replay *replay, const ReplayEvent *timed, Input *input)
{
    InputEvent event = timed->event;
    if (timed->action && input->actions) {
        const Action *action = actions_find(input->actions, timed->action);
        if (!action) {
            Error error;
            actions_fail_on_name(input->actions, timed->action, &error);
            error_locate(&error, replay->path, timed->position);
            report_warning(error.place, "%s", error.message);
            return;
        }
        event.code = (int)(action - input->actions->list.items);
    }
    input_push(input, event);
}

void replay_feed(Replay *replay, int64_t frame, Input *input)
{
    while (replay->next < replay->events.count && replay->events.items[replay->next].frame <= frame)
        feed(replay, &replay->events.items[replay->next++], input);
}
