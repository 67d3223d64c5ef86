// Turns the window's events into input events.
#pragma once

#include "input/gamepads.h"
#include "platform/window.h"

typedef struct {
    Window *window;
    // What the game has been told is down, so that it sees one release for each press.
    bool keys[KEY_COUNT], mouse_buttons[MOUSE_BUTTON_COUNT];
    Vec2 mouse_position;
    bool unfocused;
    Gamepads gamepads;
} Devices;

typedef struct {
    bool close;             // The player closed the window.
    bool redraw;            // It was resized or uncovered.
    bool profiler, restart; // Shift+F3 and Shift+F5. The game gets these keys too.
} WindowRequests;

void devices_open(Devices *devices, Window *window);
void devices_close(Devices *devices);

// The game has restarted with a fresh Input: tells it what is plugged in and where the mouse is.
// `input` may be NULL.
void devices_greet(Devices *devices, Input *input);

// Tells the game whether the window has the focus and is fullscreen. Call it before each update.
void devices_tell_of_window(const Devices *devices, Input *input);

// Handles every waiting event. With `input` NULL, as in a replay, the game is told nothing.
WindowRequests devices_poll(Devices *devices, const Letterbox *letterbox, Input *input);
