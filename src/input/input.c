#include "input/input.h"

#include <string.h>

#include "input/actions.h"

void input_free(Input *input)
{
    ARRAY_FREE(input->waiting);
    ARRAY_FREE(input->events);
    ARRAY_FREE(input->copied);
    actions_destroy(input->actions);
    input->actions = NULL;
}

static bool is_code(int code, int count)
{
    return code > 0 && code < count;
}

static bool is_valid(const Input *input, InputEvent event)
{
    if (event.pad < 0 || event.pad >= PAD_COUNT) return false;
    if (!isfinite(event.value.x) || !isfinite(event.value.y)) return false;
    switch (event.kind) {
    case INPUT_KEY_DOWN:
    case INPUT_KEY_UP: return is_code(event.code, KEY_COUNT);
    case INPUT_MOUSE_DOWN:
    case INPUT_MOUSE_UP: return is_code(event.code, MOUSE_BUTTON_COUNT);
    case INPUT_TEXT:
    case INPUT_PASTE: return is_code(event.code, LAST_CHARACTER + 1);
    case INPUT_KEY_LABEL: return event.code >= 'a' && event.code <= 'z';
    case INPUT_PAD_DOWN:
    case INPUT_PAD_UP: return is_code(event.code, PAD_FIRST_ANALOG_BUTTON);
    case INPUT_PAD_AXIS:
        return is_code(event.code, PAD_AXIS_COUNT) && event.value.x <= 1 &&
               event.value.x >= (event.code >= PAD_LEFT_TRIGGER ? 0 : -1);
    case INPUT_ACTION_DOWN:
    case INPUT_ACTION_UP:
        return input->actions && event.code >= 0 && (size_t)event.code < input->actions->list.count;
    case INPUT_FOCUS_LOST:
    case INPUT_FOCUS_GAINED:
    case INPUT_FULLSCREEN_ON:
    case INPUT_FULLSCREEN_OFF:
    case INPUT_MOUSE_MOVE:
    case INPUT_SCROLL:
    case INPUT_PAD_CONNECT:
    case INPUT_PAD_DISCONNECT: return true;
    }
    return false;
}

void input_push(Input *input, InputEvent event)
{
    if (!is_valid(input, event)) return;
    InputEvents *waiting = &input->waiting;
    if (event.kind == INPUT_MOUSE_MOVE && waiting->count > 0 &&
        waiting->items[waiting->count - 1].kind == INPUT_MOUSE_MOVE)
        waiting->count--;
    ARRAY_PUSH(*waiting, event);
}

void input_push_text(Input *input, const char *utf8)
{
    for (const char *end = utf8 + strlen(utf8); utf8 < end;)
        input_push(input, (InputEvent){.kind = INPUT_TEXT, .code = (int)utf8_next(&utf8, end)});
}

void input_push_window(Input *input, bool unfocused, bool fullscreen)
{
    if (unfocused != input->unfocused)
        input_push(input, (InputEvent){.kind = unfocused ? INPUT_FOCUS_LOST : INPUT_FOCUS_GAINED});
    if (fullscreen != input->fullscreen)
        input_push(input,
                   (InputEvent){.kind = fullscreen ? INPUT_FULLSCREEN_ON : INPUT_FULLSCREEN_OFF});
}

void input_push_surroundings(Input *input, const Input *old)
{
    input_push_window(input, old->unfocused, old->fullscreen);
    input_push(input, (InputEvent){.kind = INPUT_MOUSE_MOVE, .value = old->mouse_position});
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        if (!old->pads[pad].connected) continue;
        input_push(input, (InputEvent){.kind = INPUT_PAD_CONNECT, .pad = pad});
        for (int axis = PAD_LEFT_X; axis < PAD_AXIS_COUNT; axis++)
            input_push(input,
                       (InputEvent){INPUT_PAD_AXIS, axis, pad, {old->pads[pad].raw_axes[axis], 0}});
    }
}

static void apply(Input *input, InputEvent *event)
{
    Pad *pad = &input->pads[event->pad];
    switch (event->kind) {
    case INPUT_KEY_DOWN:
    case INPUT_KEY_UP: button_set(&input->keys[event->code], event->kind == INPUT_KEY_DOWN); break;
    case INPUT_MOUSE_DOWN:
    case INPUT_MOUSE_UP:
        button_set(&input->mouse_buttons[event->code], event->kind == INPUT_MOUSE_DOWN);
        event->value = input->mouse_position;
        break;
    case INPUT_MOUSE_MOVE: input->mouse_position = event->value; return;
    case INPUT_SCROLL: input->scroll += event->value.y; return;
    case INPUT_TEXT:
    case INPUT_PASTE:
    case INPUT_KEY_LABEL: return;
    case INPUT_FOCUS_LOST:
    case INPUT_FOCUS_GAINED: input->unfocused = event->kind == INPUT_FOCUS_LOST; return;
    case INPUT_FULLSCREEN_ON:
    case INPUT_FULLSCREEN_OFF: input->fullscreen = event->kind == INPUT_FULLSCREEN_ON; return;
    case INPUT_PAD_CONNECT: pad->connected = true; return;
    case INPUT_PAD_DISCONNECT: pad_disconnect(pad); break;
    case INPUT_PAD_DOWN:
    case INPUT_PAD_UP:
        pad->connected = true;
        button_set(&pad->buttons[event->code], event->kind == INPUT_PAD_DOWN);
        break;
    case INPUT_PAD_AXIS:
        pad->connected = true;
        pad->raw_axes[event->code] = event->value.x;
        pad_read_axes(pad, input->dead_zones);
        break;
    case INPUT_ACTION_DOWN:
    case INPUT_ACTION_UP:
        input->actions->list.items[event->code].forced[event->pad] =
            event->kind == INPUT_ACTION_DOWN;
        break;
    }
    actions_follow(input, event->pad); // After each event, so that a tap is not missed.
}

static bool has_analog_press(const Pad *pad)
{
    for (int button = PAD_FIRST_ANALOG_BUTTON; button < PAD_BUTTON_COUNT; button++)
        if (pad->buttons[button].pressed) return true;
    return false;
}

// Only presses count, since a stick drifts and a mouse gets nudged.
static void note_device(Input *input, InputEvent event)
{
    if (event.kind == INPUT_PAD_DOWN ||
        (event.kind == INPUT_PAD_AXIS && has_analog_press(&input->pads[event.pad]))) {
        input->last_device = DEVICE_GAMEPAD;
        input->last_pad = event.pad;
    }
    bool unplugged =
        input->last_device == DEVICE_GAMEPAD && !input->pads[input->last_pad].connected;
    if (event.kind == INPUT_KEY_DOWN || unplugged) input->last_device = DEVICE_KEYBOARD;
    if (event.kind == INPUT_MOUSE_DOWN) input->last_device = DEVICE_MOUSE;
}

void input_begin_update(Input *input)
{
    buttons_clear_edges(input->keys, KEY_COUNT);
    buttons_clear_edges(input->mouse_buttons, MOUSE_BUTTON_COUNT);
    actions_clear_edges(input);
    input->scroll = 0;
    // A script may have changed the dead zones or the bindings.
    for (int i = 0; i < PAD_COUNT; i++) {
        buttons_clear_edges(input->pads[i].buttons, PAD_BUTTON_COUNT);
        if (input->pads[i].connected) pad_read_axes(&input->pads[i], input->dead_zones);
        actions_follow(input, i);
    }

    InputEvents spare = input->events;
    input->events = input->waiting;
    input->waiting = spare;
    input->waiting.count = 0;
    for (size_t i = 0; i < input->events.count; i++) {
        apply(input, &input->events.items[i]);
        note_device(input, input->events.items[i]);
    }
}
