// What the engine has to tell the player of a lockstep game, in a strip across the window.
#pragma once

#include "panel.h"

// Starts zeroed. Free its panel before the screen is closed.
typedef struct {
    char text[256];
    Panel panel;
} Notice;

// Comes before the game's picture is drawn. With an empty text nothing shows.
void notice_repaint(Notice *notice, Screen *screen, const Vfs *vfs, const char *text);
// Comes after it. `place` is from 0, the top of the window, to 1.
void notice_show(Notice *notice, float place);
