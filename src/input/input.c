#include "input/input.h"

void input_free(Input *input)
{
    ARRAY_FREE(input->waiting);
}

void input_push(Input *input, InputEvent event)
{
    ARRAY_PUSH(input->waiting, event);
}

static void clear_edges(Button *buttons, size_t count)
{
    for (size_t i = 0; i < count; i++)
        buttons[i].pressed = buttons[i].released = false;
}

static void set_button(Button *buttons, int count, int code, bool down)
{
    if (code <= 0 || code >= count) return;
    buttons[code].held = down;
    *(down ? &buttons[code].pressed : &buttons[code].released) = true;
}

static void apply(Input *input, InputEvent event)
{
    switch (event.kind) {
    case INPUT_KEY_DOWN:
    case INPUT_KEY_UP:
        set_button(input->keys, KEY_COUNT, event.code, event.kind == INPUT_KEY_DOWN);
        break;
    case INPUT_MOUSE_DOWN:
    case INPUT_MOUSE_UP:
        set_button(input->mouse_buttons, MOUSE_BUTTON_COUNT, event.code,
                   event.kind == INPUT_MOUSE_DOWN);
        break;
    case INPUT_MOUSE_MOVE: input->mouse_position = event.value; break;
    case INPUT_SCROLL: input->scroll += event.value.y; break;
    }
}

void input_begin_update(Input *input)
{
    clear_edges(input->keys, KEY_COUNT);
    clear_edges(input->mouse_buttons, MOUSE_BUTTON_COUNT);
    input->scroll = 0;
    for (size_t i = 0; i < input->waiting.count; i++)
        apply(input, input->waiting.items[i]);
    input->waiting.count = 0;
}
