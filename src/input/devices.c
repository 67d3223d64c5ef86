#include "input/devices.h"

#include <SDL.h>

// Passes on changes only, which also drops the keyboard's auto-repeat.
static void set_key(Devices *devices, Input *input, int key, bool down)
{
    if (key >= KEY_COUNT || devices->keys[key] == down) return;
    devices->keys[key] = down;
    input_push(input, (InputEvent){.kind = down ? INPUT_KEY_DOWN : INPUT_KEY_UP, .code = key});
}

static void set_mouse_button(Devices *devices, Input *input, int button, bool down)
{
    if (button >= MOUSE_BUTTON_COUNT || devices->mouse_buttons[button] == down) return;
    devices->mouse_buttons[button] = down;
    input_push(input,
               (InputEvent){.kind = down ? INPUT_MOUSE_DOWN : INPUT_MOUSE_UP, .code = button});
}

static void move_mouse(Devices *devices, Input *input, const Letterbox *letterbox, int x, int y)
{
    devices->mouse_position = letterbox_to_game(letterbox, (Vec2){(float)x, (float)y});
    input_push(input, (InputEvent){.kind = INPUT_MOUSE_MOVE, .value = devices->mouse_position});
}

static void release_everything(Devices *devices, Input *input)
{
    for (int key = 0; key < KEY_COUNT; key++)
        set_key(devices, input, key, false);
    for (int button = 0; button < MOUSE_BUTTON_COUNT; button++)
        set_mouse_button(devices, input, button, false);
}

// The clipboard enters as events, so that a recording has it.
static void push_clipboard(Input *input)
{
    enum { MOST_CHARACTERS = 100000 };
    char *text = SDL_GetClipboardText();
    if (!text) return;
    const char *at = text, *end = text + strlen(text);
    for (int i = 0; at < end && i < MOST_CHARACTERS; i++)
        input_push(input, (InputEvent){.kind = INPUT_PASTE, .code = (int)utf8_next(&at, end)});
    SDL_free(text);
}

// Keys are known by their place, but a text field's shortcuts go by the letter that is on them.
static void explain_shortcut(Input *input, SDL_Keysym key)
{
    bool control = (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT);
    bool latin = key.sym >= SDLK_a && key.sym <= SDLK_z;
    int meant = latin ? SDL_SCANCODE_A + key.sym - SDLK_a : (int)key.scancode;
    if (control ? meant == SDL_SCANCODE_V : meant == SDL_SCANCODE_INSERT && (key.mod & KMOD_SHIFT))
        push_clipboard(input);
    if (control && meant != (int)key.scancode)
        input_push(input, (InputEvent){.kind = INPUT_KEY_LABEL, .code = key.sym});
}

static void tell_game(Devices *devices, const SDL_Event *event, const Letterbox *letterbox,
                      Input *input)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (event->key.repeat) break;
        if (input->typing && event->type == SDL_KEYDOWN) explain_shortcut(input, event->key.keysym);
        set_key(devices, input, (int)event->key.keysym.scancode, event->type == SDL_KEYDOWN);
        break;
    case SDL_TEXTINPUT: input_push_text(input, event->text.text); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        move_mouse(devices, input, letterbox, event->button.x, event->button.y);
        set_mouse_button(devices, input, event->button.button, event->type == SDL_MOUSEBUTTONDOWN);
        break;
    case SDL_MOUSEMOTION:
        move_mouse(devices, input, letterbox, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEWHEEL:
        input_push(input, (InputEvent){.kind = INPUT_SCROLL, .value.y = event->wheel.preciseY});
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) release_everything(devices, input);
        break;
    default: gamepads_handle(&devices->gamepads, event, input); break;
    }
}

static bool is_alt_enter(const SDL_Event *event)
{
    return event->type == SDL_KEYDOWN && event->key.keysym.scancode == SDL_SCANCODE_RETURN &&
           (event->key.keysym.mod & KMOD_ALT) && !event->key.repeat;
}

static bool is_shift_and(const SDL_Event *event, SDL_Scancode key)
{
    return event->type == SDL_KEYDOWN && event->key.keysym.scancode == key &&
           (event->key.keysym.mod & KMOD_SHIFT) && !event->key.repeat;
}

void devices_open(Devices *devices, Window *window)
{
    *devices = (Devices){.window = window};
    gamepads_open(&devices->gamepads);
}

void devices_close(Devices *devices)
{
    gamepads_close(&devices->gamepads);
    *devices = (Devices){0};
}

void devices_greet(Devices *devices, Input *input)
{
    if (!input) return;
    memset(devices->keys, 0, sizeof devices->keys);
    memset(devices->mouse_buttons, 0, sizeof devices->mouse_buttons);
    input_push(input, (InputEvent){.kind = INPUT_MOUSE_MOVE, .value = devices->mouse_position});
    gamepads_greet(&devices->gamepads, input);
}

void devices_tell_of_window(const Devices *devices, Input *input)
{
    input_push_window(input, devices->unfocused, window_is_fullscreen(devices->window));
}

static void follow_focus(Devices *devices, const SDL_Event *event)
{
    if (event->type != SDL_WINDOWEVENT) return;
    if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) devices->unfocused = true;
    if (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) devices->unfocused = false;
}

WindowRequests devices_poll(Devices *devices, const Letterbox *letterbox, Input *input)
{
    WindowRequests requests = {0};
    if (input && input->copy_requested) {
        SDL_SetClipboardText(text_string(&input->copied));
        input->copy_requested = false;
    }
    for (SDL_Event event; SDL_PollEvent(&event);) {
        requests.close |= event.type == SDL_QUIT;
        requests.redraw |= event.type == SDL_WINDOWEVENT;
        requests.profiler ^= is_shift_and(&event, SDL_SCANCODE_F3);
        requests.restart |= is_shift_and(&event, SDL_SCANCODE_F5);
        follow_focus(devices, &event);
        if (is_alt_enter(&event))
            window_set_fullscreen(devices->window, !window_is_fullscreen(devices->window));
        else if (input)
            tell_game(devices, &event, letterbox, input);
    }
    if (input) gamepads_update(&devices->gamepads, input);
    return requests;
}
