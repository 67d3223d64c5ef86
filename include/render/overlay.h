// Pictures that the engine lays over a window, in the window's own pixels. They are no part of the
// game's picture, so no screenshot or draw log has them.
#pragma once

#include "render/screen.h"

// All of these are only for a screen with a window.
Size screen_window_pixels(Screen *screen);

// Enlarges a window that is smaller than this, by a whole factor.
void screen_make_room(Screen *screen, Size least);

// Between screen_end and screen_present. `texture` is a target that was filled with opaque colours.
void screen_overlay(Screen *screen, Texture *texture, int x, int y, uint8_t alpha);
