// A game's fonts, and text laid out from a glyph atlas.
//
// Memory is bounded however many strings and sizes are drawn: the least recently used sizes are
// closed, and the atlas starts afresh when it is full.
#pragma once

#include "assets/asset.h"
#include "render/screen.h"

typedef struct Fonts Fonts;
typedef struct Font Font;

// UTF-8 (bytes that are not are read as Latin-1), in which '\n' starts a new line.
typedef struct {
    const Font *font;
    int size; // From 1 to LIMIT_FONT_SIZE.
    const char *bytes;
    size_t length;
} Label;

Fonts *fonts_create(Screen *screen, const Vfs *vfs, bool smooth);
void fonts_destroy(Fonts *fonts); // Accepts NULL.

// Loads the font on first use. It can be unloaded, so look it up again in each frame.
const Font *fonts_get(Fonts *fonts, const char *name, Error *error);
AssetCache *fonts_cache(Fonts *fonts);

// The name "" is the built-in font, and so is "default" unless the game has a font of that name.
bool fonts_is_builtin(const Fonts *fonts, const char *name);

// The widest line, and the height of all lines, in the game's pixels.
Vec2 fonts_measure(Fonts *fonts, const Label *label);

// Draws with the top-left corner at `origin`, leaving out what is outside `view`.
void fonts_draw(Fonts *fonts, const Label *label, Vec2 origin, Color color, Rect view);
