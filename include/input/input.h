// What the player is doing, as scripts see it.
//
// Events are the only way in, whether they come from devices or from a replay. They wait until the
// next update begins, so each edge is seen by exactly one update however updates and drawn frames
// interleave.
#pragma once

#include "base/array.h"
#include "base/geometry.h"
#include "input/key_names.h"
#include "input/pad.h"

// Mouse buttons count from 1: left, middle, right, then side buttons. Key 0 and button 0 are none,
// and are never pressed.
enum { MOUSE_BUTTON_COUNT = 16 };

typedef enum {
    INPUT_KEY_DOWN,
    INPUT_KEY_UP,
    INPUT_MOUSE_DOWN,
    INPUT_MOUSE_UP,
    INPUT_MOUSE_MOVE,
    INPUT_SCROLL,
    INPUT_TEXT,
    INPUT_PAD_CONNECT,
    INPUT_PAD_DISCONNECT,
    INPUT_PAD_DOWN,
    INPUT_PAD_UP,
    INPUT_PAD_AXIS,
    INPUT_ACTION_DOWN, // Holds an action whatever it is bound to. No device sends these.
    INPUT_ACTION_UP,
    INPUT_PASTE,     // One character from the clipboard.
    INPUT_KEY_LABEL, // The letter, a to z, that the player's layout has on the next key pressed.
    INPUT_FOCUS_LOST,
    INPUT_FOCUS_GAINED,
    INPUT_FULLSCREEN_ON, // Tells what the window has become, and does not change it.
    INPUT_FULLSCREEN_OFF,
} InputEventKind;

// Plain data, so that it can be stored or sent.
typedef struct {
    InputEventKind kind;
    int code; // The key, button, axis, index of an action, or Unicode character.
    int pad;
    // The mouse's position in the game's pixels. For a scroll, `y` is the amount; for an axis, `x`
    // is its position before any dead zone.
    Vec2 value;
} InputEvent;

typedef ARRAY(InputEvent) InputEvents;

// Whether an event of this kind belongs to one player's pad.
static inline bool input_event_has_pad(InputEventKind kind)
{
    return kind >= INPUT_PAD_CONNECT && kind <= INPUT_ACTION_UP;
}

// Whether the engine calls OnKeyDown and the like.
typedef enum { CALLBACKS_UNLESS_OWN, CALLBACKS_ALWAYS, CALLBACKS_NEVER } CallbackPolicy;

typedef enum { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_GAMEPAD } DeviceKind;

// Zeroed, nothing is pressed, and there are no actions or dead zones.
typedef struct {
    Button keys[KEY_COUNT];
    Button mouse_buttons[MOUSE_BUTTON_COUNT];
    Vec2 mouse_position;
    float scroll; // Summed over this update.
    Pad pads[PAD_COUNT];
    DeviceKind last_device;     // That had a press.
    int last_pad;               // Which, if that is a gamepad.
    bool unfocused, fullscreen; // The window.

    InputEvents waiting;
    InputEvents events; // This update's, in order. A mouse button's has the position filled in.

    bool typing; // A text field has the focus.
    Text copied; // For the clipboard, once `copy_requested` is set.
    bool copy_requested;

    // From input.config.
    struct Actions *actions;
    DeadZones dead_zones;
    bool raw_axes; // Scripts get a pad's axes in SDL's units.
    CallbackPolicy callbacks;
} Input;

void input_free(Input *input);

// An event that names no real key, button, axis or pad is dropped. Of several moves of the mouse in
// a row, the last is kept.
void input_push(Input *input, InputEvent event);
// One INPUT_TEXT event for each character.
void input_push_text(Input *input, const char *utf8);

// Queues an event for each of these that `input` has otherwise.
void input_push_window(Input *input, bool unfocused, bool fullscreen);

// For a restart: queues the events that tell `input` of the window and the mouse of `old`, and
// which pads are connected. Nothing is left held, so the key that caused the restart does not
// repeat it.
void input_push_surroundings(Input *input, const Input *old);

// Forgets the last update's edges, then applies the waiting events.
void input_begin_update(Input *input);
