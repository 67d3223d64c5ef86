#include "face.h"

#include <SDL_ttf.h>

#include "base/text.h"
#include "render/surface.h"

enum {
    REMEMBERED_ADVANCES = 1 << 16,
    SPACES_PER_TAB = 4,
    // Latin, Greek and Cyrillic lie below this. Letters of later scripts may change shape beside
    // each other, and since we draw each one alone we measure it alone.
    FIRST_UNKERNED = 0x530,
};

bool face_open(Face *face, const void *file, size_t file_size, FaceShape shape)
{
    TTF_Font *ttf = TTF_OpenFontRW(SDL_RWFromConstMem(file, (int)file_size), true, shape.size);
    if (!ttf) return false;
    *face = (Face){
        .shape = shape,
        .ttf = ttf,
        .ascent = TTF_FontAscent(ttf),
        .height = TTF_FontHeight(ttf),
        .line_height = TTF_FontLineSkip(ttf),
    };
    if (shape.outline) TTF_SetFontOutline(ttf, shape.outline);
    return true;
}

void face_close(Face *face)
{
    if (face->ttf) TTF_CloseFont(face->ttf);
    map_free(&face->advances, free);
    face_forget_glyphs(face);
    *face = (Face){0};
}

void face_forget_glyphs(Face *face)
{
    map_free(&face->glyphs, free);
}

// The width of up to two characters set between bars, which hide any overhang at the ends.
static int barred_width(const Face *face, uint32_t first, uint32_t second)
{
    Text text = {0};
    text_append_utf8(&text, '|');
    if (first) text_append_utf8(&text, first);
    if (second) text_append_utf8(&text, second);
    text_append_utf8(&text, '|');
    int width = 0;
    TTF_SizeUTF8(face->ttf, text_string(&text), &width, NULL);
    ARRAY_FREE(text);
    return width;
}

int face_advance(Face *face, uint32_t character, uint32_t next)
{
    if (character == '\t') return SPACES_PER_TAB * face_advance(face, ' ', 0);
    if (character < ' ') return 0;
    if (next < ' ' || MAX(character, next) >= FIRST_UNKERNED) next = 0;

    uint64_t pair = (uint64_t)character << 32 | next;
    int *advance = map_get_id(&face->advances, pair);
    if (advance) return *advance;
    // SDL_ttf's own kerning call reads only a table that modern fonts lack; measuring finds all.
    if (face->advances.count >= REMEMBERED_ADVANCES) map_free(&face->advances, free);
    advance = mem_alloc(sizeof *advance);
    *advance = barred_width(face, character, next) - barred_width(face, 0, next);
    map_put_id(&face->advances, pair, advance);
    return *advance;
}

static SDL_Rect inked_area(const SDL_Surface *pixels)
{
    int left = pixels->w, right = 0, top = pixels->h, bottom = 0;
    for (int y = 0; y < pixels->h; y++) {
        const uint32_t *row = surface_row(pixels, y);
        for (int x = 0; x < pixels->w; x++) {
            if (row[x] >> 24 == 0) continue;
            left = MIN(left, x);
            right = MAX(right, x + 1);
            top = MIN(top, y);
            bottom = y + 1;
        }
    }
    return (SDL_Rect){left, top, right - left, bottom - top};
}

static Glyph render_glyph(const Face *face, uint32_t character, Atlas *atlas, bool smooth)
{
    SDL_Color white = {255, 255, 255, 255};
    SDL_Surface *rendered =
        (smooth ? TTF_RenderGlyph32_Blended : TTF_RenderGlyph32_Solid)(face->ttf, character, white);
    if (!rendered) return (Glyph){0};
    SDL_Surface *line = SDL_ConvertSurfaceFormat(rendered, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(rendered);
    if (!line) return (Glyph){0};

    Glyph glyph = {0};
    SDL_Rect ink = inked_area(line);
    if (ink.w > 0 && face->shape.filtered)
        ink = (SDL_Rect){ink.x - 1, ink.y - 1, ink.w + 2, ink.h + 2};
    SDL_Surface *pixels = ink.w > 0 ? argb_surface_create((Size){ink.w, ink.h}) : NULL;
    if (pixels) {
        SDL_SetSurfaceBlendMode(line, SDL_BLENDMODE_NONE);
        SDL_BlitSurface(line, &ink, pixels, NULL);
        // SDL_ttf shifts a glyph that would start left of the pen or above the line.
        int min_x = 0, max_y = 0;
        TTF_GlyphMetrics32(face->ttf, character, &min_x, NULL, NULL, &max_y, NULL);
        int outline = face->shape.outline;
        glyph = (Glyph){atlas_add(atlas, pixels), ink.x + MIN(min_x, 0) - outline,
                        ink.y - MAX(max_y - 2 * outline, face->ascent) - outline};
    }
    SDL_FreeSurface(line);
    return glyph;
}

const Glyph *face_glyph(Face *face, uint32_t character, Atlas *atlas, bool smooth)
{
    Glyph *glyph = map_get_id(&face->glyphs, character);
    if (glyph) return glyph;
    glyph = mem_alloc(sizeof *glyph);
    *glyph = render_glyph(face, character, atlas, smooth);
    map_put_id(&face->glyphs, character, glyph);
    return glyph;
}
