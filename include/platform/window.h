// The game's window. A headless run has none, so every function but window_open accepts NULL.
#pragma once

#include "base/error.h"
#include "platform/letterbox.h"

typedef struct SDL_Window Window;

// Resizable, and hidden until window_show, so that a game that cannot start flashes nothing.
Window *window_open(const char *title, Size size, Error *error);
void window_close(Window *window);

void window_show(Window *window);
void window_set_title(Window *window, const char *title);
void window_set_smallest(Window *window, Size size);
void window_set_fullscreen(Window *window, bool fullscreen);
bool window_is_fullscreen(Window *window);
void window_show_cursor(Window *window, bool shown);

typedef enum { CURSOR_ARROW, CURSOR_TEXT, CURSOR_LEFT_RIGHT, CURSOR_UP_DOWN } CursorShape;
void window_set_cursor(Window *window, CursorShape shape);

// Whether keys also type text. It is off at first: an input method would swallow the keys that
// steer the game.
void window_set_text_input(Window *window, bool on);
