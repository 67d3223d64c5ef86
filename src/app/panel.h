// A box of text that the engine shows over a game. It is drawn when its contents change, and only
// copied to the window in between.
#pragma once

#include "render/text_layout.h"

#define PANEL_TEXT ((Color){235, 238, 245, 255})
#define PANEL_FAINT ((Color){160, 168, 184, 255})

// Starts zeroed.
typedef struct {
    Screen *screen;
    Fonts *fonts;
    const Font *font;
    Texture *texture;
    Size size;
    Size window;         // In pixels, when it was last laid out.
    int font_size, line; // Pixels. They follow the window's size, not the game's resolution.
} Panel;

// Gets ready for laying out. Returns whether the window's size is new to it.
bool panel_fit(Panel *panel, Screen *screen, const Vfs *vfs);
// Before the screen is closed. It can be fitted again.
void panel_free(Panel *panel);

// Not while the screen is drawing anything else.
void panel_begin(Panel *panel, Size size, Color background);
void panel_fill(Panel *panel, Rect rect, Color color);
// Wraps within the box's width, for at most `lines`. Returns the height that it takes; with a
// transparent colour it only measures, and may come before panel_begin.
int panel_write(Panel *panel, const char *text, Rect box, int lines, TextAlign align, Color color);
void panel_end(Panel *panel);

void panel_show(Panel *panel, int x, int y);
