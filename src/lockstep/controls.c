#include "controls.h"

#include <string.h>

#include "input/actions.h"

static const struct {
    const char *key, *button;
} STAND_INS[] = {
    {"up", "dpad_up"},
    {"down", "dpad_down"},
    {"left", "dpad_left"},
    {"right", "dpad_right"},
    {"w", "left_stick_up"},
    {"s", "left_stick_down"},
    {"a", "left_stick_left"},
    {"d", "left_stick_right"},
    {"i", "right_stick_up"},
    {"k", "right_stick_down"},
    {"j", "right_stick_left"},
    {"l", "right_stick_right"},
    {"space", "a"},
    {"z", "a"},
    {"x", "b"},
    {"c", "x"},
    {"v", "y"},
    {"q", "left_shoulder"},
    {"e", "right_shoulder"},
    {"lshift", "left_trigger"},
    {"lctrl", "right_trigger"},
    {"return", "start"},
    {"backspace", "back"},
};

static bool is_bound(const Action *action, BindingDevice device, int code)
{
    for (int i = 0; i < action->bindings.count; i++)
        if (action->bindings.items[i].device == device && action->bindings.items[i].code == code)
            return true;
    return false;
}

// Whether the key has a meaning, and the button has one that the key lacks.
static bool clash(const Actions *actions, int key, int button)
{
    bool key_has_meaning = false, button_has_other = false;
    for (size_t i = 0; i < actions->list.count; i++) {
        const Action *action = &actions->list.items[i];
        bool by_key = is_bound(action, BINDING_KEY, key);
        key_has_meaning |= by_key;
        button_has_other |= !by_key && is_bound(action, BINDING_PAD, button);
    }
    return key_has_meaning && button_has_other;
}

bool controls_init(Controls *controls, const EngineOptions *local, bool hosts, bool keyboard_pad,
                   Error *error)
{
    *controls = (Controls){.files = {.vfs = local->vfs, .save_directory = local->save_directory},
                           .shares_keyboard = hosts,
                           .keys_are_a_pad = !hosts || keyboard_pad};
    key_names_init(&controls->key_names);
    if (!actions_load(&controls->devices, &controls->files, &controls->key_names, error))
        return false;
    const Actions *actions = controls->devices.actions;
    for (size_t i = 0; i < actions->list.count; i++)
        ARRAY_PUSH(controls->sent_actions, false);
    for (size_t i = 0; controls->keys_are_a_pad && i < COUNT_OF(STAND_INS); i++) {
        int key = key_from_name(&controls->key_names, STAND_INS[i].key);
        int button = pad_button_from_name(STAND_INS[i].button);
        if (!clash(actions, key, button)) controls->stand_ins[key] = button;
    }
    return true;
}

void controls_free(Controls *controls)
{
    input_free(&controls->devices);
    key_names_free(&controls->key_names);
    ARRAY_FREE(controls->sent_actions);
    ARRAY_FREE(controls->outbox);
}

// The first real pad and the keys together.
static Pad wanted_pad(const Controls *controls)
{
    Pad pad = controls->devices.pads[0];
    for (int key = 0; key < KEY_COUNT; key++) {
        int button = controls->stand_ins[key];
        if (!button || !controls->devices.keys[key].held) continue;
        if (button < PAD_FIRST_ANALOG_BUTTON) {
            pad.buttons[button].held = true;
        } else {
            AxisDirection push = pad_analog_button(button);
            pad.raw_axes[push.axis] += push.sign;
        }
    }
    return pad;
}

static void send_pad(Controls *controls, bool with_axes)
{
    Pad wanted = wanted_pad(controls), *sent = &controls->sent;
    for (int button = 1; button < PAD_FIRST_ANALOG_BUTTON; button++) {
        bool held = wanted.buttons[button].held;
        if (held == sent->buttons[button].held) continue;
        sent->buttons[button].held = held;
        ARRAY_PUSH(controls->outbox,
                   (InputEvent){.kind = held ? INPUT_PAD_DOWN : INPUT_PAD_UP, .code = button});
    }
    for (int axis = PAD_LEFT_X; with_axes && axis < PAD_AXIS_COUNT; axis++) {
        float position = CLAMP(wanted.raw_axes[axis], -1, 1);
        if (position == sent->raw_axes[axis]) continue;
        sent->raw_axes[axis] = position;
        ARRAY_PUSH(controls->outbox, (InputEvent){INPUT_PAD_AXIS, axis, 0, {position, 0}});
    }
}

// The game itself applies the bindings of pads, and of the host's keyboard and mouse.
static bool holds_action(const Controls *controls, const Action *action)
{
    bool held = action->forced[0];
    for (int i = 0; !controls->shares_keyboard && i < action->bindings.count; i++) {
        Binding binding = action->bindings.items[i];
        held |=
            binding.device != BINDING_PAD && binding_button(&controls->devices, binding, 0).held;
    }
    return held;
}

static void send_actions(Controls *controls)
{
    for (size_t i = 0; i < controls->sent_actions.count; i++) {
        bool held = holds_action(controls, &controls->devices.actions->list.items[i]);
        if (held == controls->sent_actions.items[i]) continue;
        controls->sent_actions.items[i] = held;
        ARRAY_PUSH(
            controls->outbox,
            (InputEvent){.kind = held ? INPUT_ACTION_DOWN : INPUT_ACTION_UP, .code = (int)i});
    }
}

// The others are of a pad, which is sent as a whole, or of this player's own window.
static bool is_of_keyboard_or_mouse(InputEventKind kind)
{
    return !input_event_has_pad(kind) && kind < INPUT_FOCUS_LOST;
}

// Events are taken one at a time, so that a tap between two turns is not lost. But a real stick
// reports far more often than there are turns, so only its last position is sent.
static void read_devices(Controls *controls)
{
    Input *devices = &controls->devices;
    InputEvents events = devices->waiting;
    devices->waiting = (InputEvents){0};
    for (size_t i = 0; i < events.count; i++) {
        InputEvent event = events.items[i];
        if (controls->shares_keyboard && is_of_keyboard_or_mouse(event.kind))
            ARRAY_PUSH(controls->outbox, event);
        input_push(devices, event);
        input_begin_update(devices);
        send_pad(controls, event.kind == INPUT_KEY_DOWN || event.kind == INPUT_KEY_UP);
        send_actions(controls);
    }
    if (events.count > 0) send_pad(controls, true);
    ARRAY_FREE(events);
}

void controls_fill_turn(Controls *controls, Turn *turn)
{
    read_devices(controls);
    InputEvents *outbox = &controls->outbox;
    size_t count = MIN(outbox->count, MOST_TURN_EVENTS);
    turn->count = (int)count;
    if (count == 0) return;
    memcpy(turn->events, outbox->items, count * sizeof(InputEvent));
    outbox->count -= count;
    memmove(outbox->items, outbox->items + count, outbox->count * sizeof(InputEvent));
}

void controls_follow_game(Controls *controls, Input *game, int pad)
{
    Input *devices = &controls->devices;
    if (game->pads[pad].rumble_requested) {
        devices->pads[0].rumble = game->pads[pad].rumble;
        devices->pads[0].rumble_requested = true;
        game->pads[pad].rumble_requested = false;
    }
    if (!controls->shares_keyboard) return;
    devices->typing = game->typing;
    if (!game->copy_requested) return;
    devices->copied.count = 0;
    text_append(&devices->copied, text_string(&game->copied), game->copied.count);
    devices->copy_requested = true;
    game->copy_requested = false;
}
