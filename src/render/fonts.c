#include "render/fonts.h"

#include <SDL_ttf.h>

#include "base/limits.h"
#include "font_faces.h"

enum { OPEN_FACES = 64, PAGE_SIDE = 1024, ATLAS_TEXELS = 4 * PAGE_SIDE * PAGE_SIDE };

// Embedded at build time.
extern const unsigned char builtin_font[];
extern const size_t builtin_font_size;

struct Font {
    const void *file;
    size_t file_size;
    char *owned; // `file`, unless that is the built-in font.
    Fonts *fonts;
};

typedef struct {
    const Font *font;
    uint64_t last_used;
    Face face;
} OpenFace;

struct Fonts {
    AssetCache cache;
    Font builtin;
    bool has_own_default;
    bool smooth;
    Atlas atlas;
    OpenFace faces[OPEN_FACES];
    uint64_t uses;
};

static void forget_glyphs(Fonts *fonts)
{
    for (int i = 0; i < OPEN_FACES; i++)
        face_forget_glyphs(&fonts->faces[i].face);
    atlas_clear(&fonts->atlas);
}

static void discard_font(void *decoded)
{
    Font *font = decoded;
    free(font->owned);
    free(font);
}

static void release_font(void *asset)
{
    Font *font = asset;
    bool in_atlas = false;
    for (OpenFace *open = font->fonts->faces; open < font->fonts->faces + OPEN_FACES; open++) {
        if (open->font != font) continue;
        in_atlas |= open->face.glyphs.count > 0;
        face_close(&open->face);
        *open = (OpenFace){0};
    }
    if (in_atlas) forget_glyphs(font->fonts); // Those of other fonts come back as they are drawn.
    discard_font(font);
}

static void *read_font(const void *context, const AssetFile *file, Error *error)
{
    const Fonts *fonts = context;
    Bytes bytes;
    if (!asset_read_media(fonts->cache.vfs, ASSET_FONT, file->path, &bytes, error)) return NULL;
    Font *font = mem_alloc(sizeof *font);
    *font = (Font){.file = bytes.data, .file_size = bytes.size, .owned = bytes.data};
    return font;
}

// SDL_ttf may be used from one thread only.
static void *finish_font(void *context, const AssetFile *file, void *decoded, Error *error)
{
    (void)file;
    Font *font = decoded;
    Face trial;
    if (!face_open(&trial, font->file, font->file_size, (FaceShape){.size = 16})) {
        error_set(error, "this font is damaged: %s", SDL_GetError());
        discard_font(font);
        return NULL;
    }
    face_close(&trial);
    font->fonts = context;
    return font;
}

Fonts *fonts_create(Screen *screen, const Vfs *vfs, bool smooth)
{
    TTF_Init(); // Counted, so every engine can make its own call.
    Fonts *fonts = mem_alloc(sizeof *fonts);
    fonts->cache = (AssetCache){
        .vfs = vfs,
        .kind = ASSET_FONT,
        .context = fonts,
        .decode = read_font,
        .finish = finish_font,
        .discard = discard_font,
        .release = release_font,
    };
    fonts->builtin = (Font){.file = builtin_font, .file_size = builtin_font_size};
    AssetFile file;
    fonts->has_own_default = asset_find(vfs, ASSET_FONT, "default", &file, NULL);
    fonts->smooth = smooth;
    fonts->atlas = (Atlas){.screen = screen, .page_side = PAGE_SIDE};
    return fonts;
}

void fonts_destroy(Fonts *fonts)
{
    if (!fonts) return;
    for (int i = 0; i < OPEN_FACES; i++)
        face_close(&fonts->faces[i].face);
    atlas_clear(&fonts->atlas);
    asset_cache_free(&fonts->cache);
    free(fonts);
    TTF_Quit();
}

const Font *fonts_get(Fonts *fonts, const char *name, Error *error)
{
    if (fonts_is_builtin(fonts, name)) return &fonts->builtin;
    return asset_cache_get(&fonts->cache, name, error);
}

AssetCache *fonts_cache(Fonts *fonts)
{
    return &fonts->cache;
}

bool fonts_is_builtin(const Fonts *fonts, const char *name)
{
    return !*name || (!fonts->has_own_default && strcmp(name, "default") == 0);
}

static bool is_face(const OpenFace *open, const Font *font, FaceShape shape)
{
    const FaceShape *own = &open->face.shape;
    return own->size == shape.size && open->font == font && own->outline == shape.outline &&
           own->filtered == shape.filtered;
}

Face *fonts_face(Fonts *fonts, const Font *font, FaceShape shape)
{
    OpenFace *open = fonts->faces, *oldest = open;
    for (; open < fonts->faces + OPEN_FACES && !is_face(open, font, shape); open++)
        if (open->last_used < oldest->last_used) oldest = open;
    if (open == fonts->faces + OPEN_FACES) {
        open = oldest;
        face_close(&open->face);
        face_open(&open->face, font->file, font->file_size, shape);
        open->font = font;
        open->face.shape = shape;
    }
    open->last_used = ++fonts->uses;
    return open->face.ttf ? &open->face : NULL;
}

const Glyph *fonts_glyph(Fonts *fonts, Face *face, uint32_t character)
{
    if (fonts->atlas.texels > ATLAS_TEXELS) forget_glyphs(fonts);
    return face_glyph(face, character, &fonts->atlas, fonts->smooth);
}

bool fonts_are_smooth(const Fonts *fonts)
{
    return fonts->smooth;
}

Screen *fonts_screen(const Fonts *fonts)
{
    return fonts->atlas.screen;
}

// Walks a label, giving each character's place relative to the label's top-left corner.
typedef struct {
    Face *face;
    const char *cursor, *end;
    uint32_t character, next;
    Vec2 position;
    float advance;
} Pen;

static uint32_t read_character(Pen *pen)
{
    if (pen->cursor == pen->end) return 0;
    uint32_t character = utf8_next(&pen->cursor, pen->end);
    return character ? character : '\r'; // Like a carriage return, a NUL takes no room.
}

static Pen pen_start(Face *face, const Label *label)
{
    Pen pen = {.face = face, .cursor = label->bytes, .end = label->bytes + label->length};
    pen.next = read_character(&pen);
    return pen;
}

static bool pen_step(Pen *pen)
{
    pen->position.x += pen->advance;
    if (pen->character == '\n')
        pen->position = (Vec2){0, pen->position.y + (float)pen->face->line_height};
    pen->character = pen->next;
    pen->next = read_character(pen);
    pen->advance = (float)face_advance(pen->face, pen->character, pen->next);
    return pen->character != 0;
}

Vec2 fonts_measure(Fonts *fonts, const Label *label)
{
    Face *face = fonts_plain_face(fonts, label->font, label->size);
    if (!face) return (Vec2){0};
    float width = 0;
    Pen pen = pen_start(face, label);
    while (pen_step(&pen))
        width = fmaxf(width, pen.position.x + pen.advance);
    return (Vec2){width, pen.position.y + (float)face->height};
}

void fonts_draw(Fonts *fonts, const Label *label, Vec2 origin, Color color, Rect view)
{
    // The layout is always that of the game's resolution. In a larger window only the glyphs are
    // finer.
    Screen *screen = fonts->atlas.screen;
    int density = fonts->smooth ? MIN(screen_density(screen), LIMIT_FONT_SIZE / label->size) : 1;
    Face *face = fonts_plain_face(fonts, label->font, label->size);
    Face *fine = density == 1 ? face : fonts_plain_face(fonts, label->font, label->size * density);
    if (!face || !fine) return;

    float texel = 1 / (float)density, em = (float)label->size;
    for (Pen pen = pen_start(face, label); pen_step(&pen);) {
        Vec2 baseline = {origin.x + pen.position.x,
                         origin.y + pen.position.y + (float)face->ascent};
        Rect reach = {baseline.x - em, baseline.y - 2 * em, 4 * em, 3 * em};
        if (pen.character <= ' ' || !rect_touches(reach, view)) continue;

        const Glyph *glyph = fonts_glyph(fonts, fine, pen.character);
        if (!glyph->region.texture) continue;
        Rect rect = {(float)glyph->left * texel, (float)glyph->top * texel,
                     (float)glyph->region.w * texel, (float)glyph->region.h * texel};
        Quad quad = {.pivot = baseline, .rect = rect, .color = color};
        screen_draw(screen, &glyph->region, &quad, BLEND_ALPHA);
    }
}
