// The lines of a replay file that hold input events, read and written.
#include <float.h>
#include <inttypes.h>
#include <string.h>

#include "replay_line.h"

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
    [INPUT_PASTE] = "paste",
    [INPUT_KEY_LABEL] = "key_label",
    [INPUT_FOCUS_LOST] = "focus_lost",
    [INPUT_FOCUS_GAINED] = "focus_gained",
    [INPUT_FULLSCREEN_ON] = "fullscreen_on",
    [INPUT_FULLSCREEN_OFF] = "fullscreen_off",
};

static bool read_key(ReplayLine *line, int *key)
{
    const char *name = line_take(line, ""); // "left shift" is one name.
    if (!*name) return line_fail(line, "a key name");
    *key = key_from_name(line->keys, name);
    return *key || key_fail_on_name(line->keys, name, line->error);
}

static bool read_mouse_button(ReplayLine *line, int *button)
{
    int64_t number;
    if (!line_integer(line, "a mouse button (1 left, 2 middle, 3 right)", 1, MOUSE_BUTTON_COUNT - 1,
                      &number))
        return false;
    *button = (int)number;
    return true;
}

// The pad's number may be left out. No name starts as a number does.
static bool read_pad(ReplayLine *line, int *pad)
{
    _Static_assert(PAD_COUNT == 8, "the message below");
    char next = line->rest[strspn(line->rest, BLANKS)];
    if (!next || !strchr("-0123456789", next)) return true;
    int64_t number;
    if (!line_integer(line, "a pad's number, from 0 to 7", 0, PAD_COUNT - 1, &number)) return false;
    *pad = (int)number;
    return true;
}

// An analog button stands for its axis, pushed all the way or at rest.
static bool read_pad_button(ReplayLine *line, InputEvent *event)
{
    const char *name = line_take(line, BLANKS);
    if (!*name) return line_fail(line, "a gamepad button");
    event->code = pad_button_from_name(name);
    if (!event->code) return pad_fail_on_button(name, line->error);
    if (event->code < PAD_FIRST_ANALOG_BUTTON) return true;
    AxisDirection push = pad_analog_button(event->code);
    event->value.x = event->kind == INPUT_PAD_DOWN ? push.sign : 0;
    event->kind = INPUT_PAD_AXIS;
    event->code = (int)push.axis;
    return true;
}

static bool read_pad_axis(ReplayLine *line, InputEvent *event)
{
    const char *name = line_take(line, BLANKS);
    if (!*name) return line_fail(line, "a gamepad axis");
    event->code = (int)pad_axis_from_name(name);
    if (!event->code) return pad_fail_on_axis(name, line->error);
    if (!line_float(line, &event->value.x)) return false;
    bool trigger = event->code >= PAD_LEFT_TRIGGER;
    return (event->value.x >= (trigger ? 0 : -1) && event->value.x <= 1) ||
           line_fail(line, trigger ? "a number from 0 to 1" : "a number from -1 to 1");
}

static bool read_action(ReplayLine *line, ReplayEvent *timed)
{
    const char *name = line_take(line, BLANKS);
    if (!*name) return line_fail(line, "the name of an action");
    timed->action = mem_copy_string(name);
    timed->position = line_position(line);
    return true;
}

static bool read_letter(ReplayLine *line, int *letter)
{
    const char *word = line_take(line, BLANKS);
    *letter = (unsigned char)ascii_lower(*word);
    return (*letter >= 'a' && *letter <= 'z' && !word[1]) || line_fail(line, "a letter");
}

// The text becomes one event for each character.
static bool read_text(Replay *replay, ReplayLine *line, ReplayEvent timed)
{
    Text text = {0};
    bool ok = line_string(line, "the text to type", &text);
    for (const char *c = text_string(&text), *end = c + text.count; ok && c < end;) {
        timed.event.code = (int)utf8_next(&c, end);
        replay_add_event(replay, timed);
    }
    ARRAY_FREE(text);
    return ok;
}

static bool read_arguments(ReplayLine *line, ReplayEvent *timed)
{
    InputEvent *event = &timed->event;
    switch (event->kind) {
    case INPUT_KEY_DOWN:
    case INPUT_KEY_UP: return read_key(line, &event->code);
    case INPUT_MOUSE_DOWN:
    case INPUT_MOUSE_UP: return read_mouse_button(line, &event->code);
    case INPUT_MOUSE_MOVE:
        return line_float(line, &event->value.x) && line_float(line, &event->value.y);
    case INPUT_SCROLL: return line_float(line, &event->value.y);
    case INPUT_PAD_CONNECT:
    case INPUT_PAD_DISCONNECT: return read_pad(line, &event->pad);
    case INPUT_PAD_DOWN:
    case INPUT_PAD_UP: return read_pad(line, &event->pad) && read_pad_button(line, event);
    case INPUT_PAD_AXIS: return read_pad(line, &event->pad) && read_pad_axis(line, event);
    case INPUT_ACTION_DOWN:
    case INPUT_ACTION_UP: return read_pad(line, &event->pad) && read_action(line, timed);
    case INPUT_KEY_LABEL: return read_letter(line, &event->code);
    case INPUT_FOCUS_LOST:
    case INPUT_FOCUS_GAINED:
    case INPUT_FULLSCREEN_ON:
    case INPUT_FULLSCREEN_OFF: return true;
    case INPUT_TEXT:
    case INPUT_PASTE: break;
    }
    return false;
}

bool line_event(ReplayLine *line, const char *name, int64_t frame, Replay *replay)
{
    Suggestion suggestion = suggestion_for(name);
    for (size_t kind = 0; kind < COUNT_OF(EVENT_NAMES); kind++) {
        if (!string_equal_folded(name, EVENT_NAMES[kind])) continue;
        ReplayEvent timed = {.frame = frame, .event.kind = (InputEventKind)kind};
        if (kind == INPUT_TEXT || kind == INPUT_PASTE) return read_text(replay, line, timed);
        if (!read_arguments(line, &timed)) return false;
        replay_add_event(replay, timed);
        return true;
    }
    for (NetEventKind kind = 0; kind < NET_EVENT_KIND_COUNT; kind++) {
        if (string_equal_folded(name, net_event_name(kind)))
            return line_net_event(line, kind, frame, replay);
        suggestion_offer(&suggestion, net_event_name(kind));
    }
    for (size_t kind = 0; kind < COUNT_OF(EVENT_NAMES); kind++)
        suggestion_offer(&suggestion, EVENT_NAMES[kind]);
    error_set(line->error, "unknown event '%.60s'", name);
    return error_suggest(line->error, &suggestion);
}

// In as few digits as line_float reads back to the same bits.
static void write_float(Text *out, float value)
{
    char digits[32];
    for (int precision = 6; precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, (double)value);
        double read = strtod(digits, NULL);
        if (fabs(read) <= FLT_MAX && (float)read == value) break;
    }
    text_format(out, " %s", digits);
}

// Characters in a row share a line. Returns how many events that took.
static size_t write_text(const ReplayEvent *first, const ReplayEvent *end, Text *out)
{
    Text text = {0};
    const ReplayEvent *next = first;
    for (; next < end && next->frame == first->frame && next->event.kind == first->event.kind;
         next++)
        text_append_utf8(&text, (uint32_t)next->event.code);
    ARRAY_PUSH(*out, ' ');
    line_write_string(out, text_string(&text), text.count);
    ARRAY_FREE(text);
    return (size_t)(next - first);
}

// Returns how many events it wrote.
static size_t write_arguments(const ReplayEvent *timed, const ReplayEvent *end,
                              const KeyNames *keys, Text *out)
{
    InputEvent event = timed->event;
    switch (event.kind) {
    case INPUT_KEY_DOWN:
    case INPUT_KEY_UP: text_format(out, " %s", key_name(keys, event.code)); break;
    case INPUT_MOUSE_DOWN:
    case INPUT_MOUSE_UP: text_format(out, " %d", event.code); break;
    case INPUT_MOUSE_MOVE:
        write_float(out, event.value.x);
        write_float(out, event.value.y);
        break;
    case INPUT_SCROLL: write_float(out, event.value.y); break;
    case INPUT_PAD_CONNECT:
    case INPUT_PAD_DISCONNECT: text_format(out, " %d", event.pad); break;
    case INPUT_PAD_DOWN:
    case INPUT_PAD_UP: text_format(out, " %d %s", event.pad, pad_button_name(event.code)); break;
    case INPUT_PAD_AXIS:
        text_format(out, " %d %s", event.pad, pad_axis_name((PadAxis)event.code));
        write_float(out, event.value.x);
        break;
    case INPUT_ACTION_DOWN:
    case INPUT_ACTION_UP: text_format(out, " %d %s", event.pad, timed->action); break;
    case INPUT_KEY_LABEL: text_format(out, " %c", event.code); break;
    case INPUT_FOCUS_LOST:
    case INPUT_FOCUS_GAINED:
    case INPUT_FULLSCREEN_ON:
    case INPUT_FULLSCREEN_OFF: break;
    case INPUT_TEXT:
    case INPUT_PASTE: return write_text(timed, end, out);
    }
    return 1;
}

size_t line_write_event(const Replay *replay, size_t index, const KeyNames *keys, Text *out)
{
    const ReplayEvent *timed = &replay->events.items[index];
    if (timed->net) {
        line_write_net_event(timed, out);
        return 1;
    }
    text_format(out, "%" PRId64 " %s", timed->frame, EVENT_NAMES[timed->event.kind]);
    size_t count = write_arguments(timed, replay->events.items + replay->events.count, keys, out);
    ARRAY_PUSH(*out, '\n');
    return count;
}
