// What the drawing of styled text needs from fonts.c.
#pragma once

#include "face.h"
#include "render/fonts.h"

// Stays open until many others have been asked for. NULL if the font lacks that size.
Face *fonts_face(Fonts *fonts, const Font *font, FaceShape shape);
static inline Face *fonts_plain_face(Fonts *fonts, const Font *font, int size)
{
    return fonts_face(fonts, font, (FaceShape){.size = size});
}

// Valid until the next call.
const Glyph *fonts_glyph(Fonts *fonts, Face *face, uint32_t character);

bool fonts_are_smooth(const Fonts *fonts);
Screen *fonts_screen(const Fonts *fonts);
