// Text that is wrapped, aligned, outlined, turned or enlarged. Plain text needs only fonts.h.
//
// Lines are broken and measured at the label's own size, whatever size they are shown at, so a
// zooming camera never moves a word to another line.
#pragma once

#include "render/fonts.h"

typedef enum { TEXT_LEFT, TEXT_CENTER, TEXT_RIGHT, TEXT_JUSTIFY } TextAlign;
extern const char *const TEXT_ALIGN_NAMES[]; // Ends with NULL.

enum { LARGEST_TEXT_OUTLINE = 64, LARGEST_LINE_SPACING = 100 };

// Lengths are in pixels at the label's size.
typedef struct {
    float width;   // Of the box, at which lines wrap. With 0 the box is as wide as the text.
    int max_lines; // Unless 0, further text gives way to an ellipsis.
    TextAlign align;
    float line_spacing; // A multiple of the font's own.
    Vec2 pivot;         // A fraction of the box, from its top left.
    float outline;
    Color outline_color;
    float scale, degrees; // About the pivot.
    Blend blend;
} TextStyle;

#define TEXT_STYLE_PLAIN ((TextStyle){.line_spacing = 1, .outline_color.a = 255, .scale = 1})

typedef struct {
    Vec2 size; // The widest line and the height of all, before scaling and without the outline.
    int lines;
} TextExtent;

TextExtent text_measure(Fonts *fonts, const Label *label, const TextStyle *style);

// Both put the pivot at `origin`. It and `view` are in the game's pixels.
void text_draw(Fonts *fonts, const Label *label, const TextStyle *style, Vec2 origin, Color color,
               Rect view);
// An upright rectangle around the box and its outline.
Rect text_bounds(Fonts *fonts, const Label *label, const TextStyle *style, Vec2 origin);

// Pixels from one character to the next, which is 0 at the end of a line.
float text_advance(Fonts *fonts, const Font *font, int size, uint32_t character, uint32_t next);
