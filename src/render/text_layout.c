#include "render/text_layout.h"

#include "base/limits.h"
#include "font_faces.h"
#include "text_lines.h"

const char *const TEXT_ALIGN_NAMES[] = {"left", "center", "right", "justify", NULL};

// Up to this size, glyphs are made at exactly the size shown. Larger ones are made at a few sizes
// and shrunk, so that a zooming camera does not make them all again in each frame.
enum { LARGEST_EXACT_SIZE = 96, SIZES_PER_DOUBLING = 4 };

static float line_step(const Face *face, const TextStyle *style)
{
    return roundf((float)face->line_height * style->line_spacing);
}

TextExtent text_measure(Fonts *fonts, const Label *label, const TextStyle *style)
{
    Face *face = fonts_plain_face(fonts, label->font, label->size);
    if (!face) return (TextExtent){0};
    LineBreaker breaker = lines_of(face, label, style);
    float width = 0;
    for (TextLine line; lines_next(&breaker, &line);)
        width = fmaxf(width, line.width);
    float height = (float)(breaker.count - 1) * line_step(face, style) + (float)face->height;
    return (TextExtent){{width, height}, breaker.count};
}

float text_advance(Fonts *fonts, const Font *font, int size, uint32_t character, uint32_t next)
{
    Face *face = fonts_plain_face(fonts, font, size);
    return face ? (float)face_advance(face, character, next) : 0;
}

// Relative to the pivot, before scaling.
static Rect box_of(Fonts *fonts, const Label *label, const TextStyle *style)
{
    Vec2 size = text_measure(fonts, label, style).size;
    if (style->width > 0) size.x = style->width;
    return (Rect){-roundf(size.x * style->pivot.x), -roundf(size.y * style->pivot.y), size.x,
                  size.y};
}

static Rect placed_bounds(Rect box, float margin, const TextStyle *style, Vec2 origin)
{
    Rotation by = rotation_from_degrees(style->degrees);
    Vec2 half = {(box.w / 2 + margin) * style->scale, (box.h / 2 + margin) * style->scale};
    Vec2 centre = vec2_rotate(
        (Vec2){(box.x + box.w / 2) * style->scale, (box.y + box.h / 2) * style->scale}, by);
    Vec2 reach = {fabsf(half.x * by.cos) + fabsf(half.y * by.sin),
                  fabsf(half.x * by.sin) + fabsf(half.y * by.cos)};
    return (Rect){origin.x + centre.x - reach.x, origin.y + centre.y - reach.y, 2 * reach.x,
                  2 * reach.y};
}

Rect text_bounds(Fonts *fonts, const Label *label, const TextStyle *style, Vec2 origin)
{
    return placed_bounds(box_of(fonts, label, style), style->outline, style, origin);
}

typedef struct {
    Fonts *fonts;
    const TextStyle *style;
    Face *layout;  // At the label's size.
    Face *spacing; // Spaces the characters within a line.
    Face *ink;
    Rect box, view;
    Vec2 origin;
    Rotation rotation;
    float em;      // In the game's pixels, with the outline.
    float texel;   // The size of one of the ink's, likewise.
    float density; // Unless 0, glyphs are put on whole real pixels, this many to the game's one.
    Color color;
} Painter;

// `pen` is on the baseline, in the box's coordinates.
static void draw_character(const Painter *painter, uint32_t character, Vec2 pen)
{
    float scale = painter->style->scale, em = painter->em, texel = painter->texel;
    Vec2 offset = vec2_rotate((Vec2){pen.x * scale, pen.y * scale}, painter->rotation);
    Vec2 at = {painter->origin.x + offset.x, painter->origin.y + offset.y};
    Rect reach = {at.x - 3 * em, at.y - 3 * em, 6 * em, 6 * em};
    if (character <= ' ' || !rect_touches(reach, painter->view)) return;
    const Glyph *glyph = fonts_glyph(painter->fonts, painter->ink, character);
    Region region = glyph->region;
    if (!region.texture) return;
    if (painter->ink->shape.filtered) region.texture = texture_filtered(region.texture, true);
    if (painter->density > 0)
        at = (Vec2){floorf(at.x * painter->density + 0.5F) / painter->density,
                    floorf(at.y * painter->density + 0.5F) / painter->density};
    Quad quad = {.pivot = at,
                 .rect = {(float)glyph->left * texel, (float)glyph->top * texel,
                          (float)region.w * texel, (float)region.h * texel},
                 .degrees = painter->style->degrees,
                 .color = painter->color};
    screen_draw(fonts_screen(painter->fonts), &region, &quad, painter->style->blend);
}

static float line_width(Face *face, const TextLine *line)
{
    int64_t width = line->ellipsis ? face_advance(face, ELLIPSIS, 0) : 0;
    for (const char *at = line->start; at < line->end;) {
        uint32_t character = utf8_next(&at, line->end);
        width += face_advance(face, character, peek_character(at, line->end));
    }
    return (float)width;
}

static float extra_per_space(const TextLine *line, float slack)
{
    int spaces = 0;
    for (const char *at = line->start; at < line->end; at++)
        spaces += *at == ' ';
    return spaces ? slack / (float)spaces : 0;
}

static void draw_line(const Painter *painter, const TextLine *line, float baseline)
{
    TextAlign align = painter->style->align;
    float slack = painter->box.w - line->width;
    float extra = align == TEXT_JUSTIFY && line->wrapped ? extra_per_space(line, slack) : 0;
    float indent = align == TEXT_CENTER ? floorf(slack / 2) : align == TEXT_RIGHT ? slack : 0;
    // Advances are whole pixels, and enlarging those would space the letters unevenly. So they come
    // from the size that is shown, stretched to the width that was measured.
    float stretch = painter->spacing == painter->layout
                        ? 1
                        : line->width / fmaxf(line_width(painter->spacing, line), 1);
    Vec2 pen = {painter->box.x + indent, baseline};
    for (const char *at = line->start; at < line->end;) {
        uint32_t character = utf8_next(&at, line->end), next = peek_character(at, line->end);
        draw_character(painter, character, pen);
        pen.x += (float)face_advance(painter->spacing, character, next) * stretch;
        if (character == ' ') pen.x += extra;
    }
    if (line->ellipsis) draw_character(painter, ELLIPSIS, pen);
}

static void draw_lines(const Painter *painter, const Label *label)
{
    if (!painter->ink || !painter->spacing || !painter->color.a) return;
    LineBreaker breaker = lines_of(painter->layout, label, painter->style);
    float baseline = painter->box.y + (float)painter->layout->ascent;
    for (TextLine line; lines_next(&breaker, &line);) {
        draw_line(painter, &line, baseline);
        baseline += line_step(painter->layout, painter->style);
    }
}

// `shown` is the font's size in real pixels.
static int ink_size(float shown)
{
    if (shown <= LARGEST_EXACT_SIZE) return MAX((int)lroundf(shown), 1);
    int step = LARGEST_EXACT_SIZE / 2 / SIZES_PER_DOUBLING, size = LARGEST_EXACT_SIZE;
    while ((float)size < shown && size < LIMIT_FONT_SIZE) {
        if (size >= 2 * step * SIZES_PER_DOUBLING) step *= 2;
        size += step;
    }
    return MIN(size, LIMIT_FONT_SIZE);
}

void text_draw(Fonts *fonts, const Label *label, const TextStyle *style, Vec2 origin, Color color,
               Rect view)
{
    float size = (float)label->size;
    Painter painter = {.fonts = fonts,
                       .style = style,
                       .layout = fonts_plain_face(fonts, label->font, label->size),
                       .box = box_of(fonts, label, style),
                       .view = view,
                       .origin = origin,
                       .rotation = rotation_from_degrees(style->degrees),
                       .em = (size + style->outline) * style->scale};
    Rect bounds = placed_bounds(painter.box, size + style->outline, style, origin);
    if (!painter.layout || !(style->scale > 0) || !isfinite(bounds.w + bounds.h) ||
        !rect_touches(bounds, view))
        return;

    // A font of hard pixels is enlarged like any pixel art.
    bool smooth = fonts_are_smooth(fonts), upright = style->degrees == 0;
    float density = (float)screen_density(fonts_screen(fonts));
    float shown = size * style->scale * density;
    FaceShape shape = {.size = smooth ? ink_size(shown) : label->size};
    if (smooth && style->scale == 1 && shown <= LIMIT_FONT_SIZE) shape.size = (int)shown;
    bool exact = smooth && fabsf((float)shape.size - shown) <= 0.5F;
    shape.filtered = smooth && !(exact && upright);
    painter.texel = exact ? 1 / density : size * style->scale / (float)shape.size;
    painter.density = exact && upright ? density : 0;
    painter.spacing =
        style->scale == 1 ? painter.layout : fonts_plain_face(fonts, label->font, shape.size);

    if (style->outline > 0) {
        FaceShape outlined = shape;
        float texels = style->outline * (float)shape.size / size;
        outlined.outline = (int)lroundf(CLAMP(texels, 1, LIMIT_FONT_SIZE / 4.0F));
        painter.ink = fonts_face(fonts, label->font, outlined);
        painter.color = style->outline_color;
        painter.color.a = (uint8_t)(painter.color.a * color.a / 255);
        draw_lines(&painter, label);
    }
    painter.ink = fonts_face(fonts, label->font, shape);
    painter.color = color;
    draw_lines(&painter, label);
}
