// One font at one size: how far each character advances, and what it looks like.
#pragma once

#include "atlas.h"
#include "base/map.h"

typedef struct {
    Region region; // No texture if the glyph has no ink.
    int left, top; // From the pen on the baseline.
} Glyph;

typedef struct {
    int size;
    int outline;   // Unless 0, its glyphs are strokes that reach this far from each edge.
    bool filtered; // They will be drawn with linear filtering, so each has a clear margin.
} FaceShape;

typedef struct {
    FaceShape shape;
    struct _TTF_Font *ttf; // NOLINT(bugprone-reserved-identifier): SDL_ttf's name
    int ascent, height, line_height;
    Map advances; // By pair of characters.
    Map glyphs;
} Face;

// `file` must outlive the face. On failure SDL_GetError says why.
bool face_open(Face *face, const void *file, size_t file_size, FaceShape shape);
void face_close(Face *face);

// Pixels from `character` to `next`, kerning included. `next` is 0 at the end of a line.
int face_advance(Face *face, uint32_t character, uint32_t next);

// Draws the glyph into `atlas` on first use.
const Glyph *face_glyph(Face *face, uint32_t character, Atlas *atlas, bool smooth);

// Call this when the atlas is cleared.
void face_forget_glyphs(Face *face);
