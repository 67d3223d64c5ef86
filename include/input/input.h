// What the player is doing, as scripts see it.
//
// Events are the only way in, whether they come from devices or from a replay. They wait until the
// next update begins, so each edge is seen by exactly one update however updates and drawn frames
// interleave.
#pragma once

#include "base/array.h"
#include "base/geometry.h"
#include "base/map.h"

// Keys are SDL scancodes. Mouse buttons count from 1: left, middle, right, then side buttons.
// Code 0 is no key or button, and is never pressed.
enum { KEY_COUNT = 512, MOUSE_BUTTON_COUNT = 16 };

typedef enum {
    INPUT_KEY_DOWN,
    INPUT_KEY_UP,
    INPUT_MOUSE_DOWN,
    INPUT_MOUSE_UP,
    INPUT_MOUSE_MOVE,
    INPUT_SCROLL,
} InputEventKind;

typedef struct {
    InputEventKind kind;
    int code;   // The key or mouse button.
    Vec2 value; // The mouse's position in the game's pixels; for a scroll, `y` is the amount.
} InputEvent;

typedef struct {
    bool held;
    bool pressed, released; // In this update. Both can be true.
} Button;

// Zeroed, nothing is pressed.
typedef struct {
    Button keys[KEY_COUNT];
    Button mouse_buttons[MOUSE_BUTTON_COUNT];
    Vec2 mouse_position;
    float scroll; // Summed over this update.
    ARRAY(InputEvent) waiting;
} Input;

void input_free(Input *input);
void input_push(Input *input, InputEvent event);

// Forgets the last update's edges, then applies the waiting events.
void input_begin_update(Input *input);

// A tap within one update counts as down for that update.
static inline bool button_is_down(Button button)
{
    return button.held || button.pressed;
}

// Key names: those of the classic dialect and all of SDL's, in any letter case, with '_' allowed
// for a space.
typedef struct {
    Map keys;
} KeyNames;

void key_names_init(KeyNames *names);
void key_names_free(KeyNames *names);
// 0 for an unknown name.
int key_from_name(const KeyNames *names, const char *name);
