// Where the game's picture sits in a window of another shape or pixel density.
#pragma once

#include "base/geometry.h"

typedef struct {
    Size game;
    Rect box;               // In the window's pixels; whole numbers.
    float pixels_per_point; // Above 1 on a high-density display.
} Letterbox;

// The largest centred box of the game's shape. The system reports the window's size, and the
// mouse, in `points`; it has `pixels` to draw on.
Letterbox letterbox_fit(Size game, Size points, Size pixels);

// The same at a whole multiple of the game's size, for pixel art, unless the window is too small.
Letterbox letterbox_fit_whole(Size game, Size points, Size pixels);

// The game's pixel under a point of the window; over the bars, the nearest one.
Vec2 letterbox_to_game(const Letterbox *letterbox, Vec2 point);
