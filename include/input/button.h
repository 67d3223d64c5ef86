// Anything that is either down or up: a key, a button or an action.
#pragma once

#include "base/base.h"

typedef struct {
    bool held;
    bool pressed, released; // In this update. Both can be true.
} Button;

// A tap within one update counts as down for that update.
static inline bool button_is_down(Button button)
{
    return button.held || button.pressed;
}

static inline void button_set(Button *button, bool down)
{
    button->held = down;
    *(down ? &button->pressed : &button->released) = true;
}

// Makes an edge only if the state changes.
static inline void button_follow(Button *button, bool down)
{
    if (button->held != down) button_set(button, down);
}

static inline void buttons_clear_edges(Button *buttons, size_t count)
{
    for (size_t i = 0; i < count; i++)
        buttons[i].pressed = buttons[i].released = false;
}
