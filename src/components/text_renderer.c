// The TextRenderer component: a label that goes where its actor goes.
#include <string.h>

#include "anchor.h"
#include "components/components.h"
#include "property_parts.h"
#include "render/text_request.h"
#include "script/draw_options.h"
#include "world/game.h"

typedef struct {
    Native native;
    char *text, *font; // Owned; NULL for "".
    int32_t size, sorting_order;
    Space space;
    float color[4];
    Vec2 offset, parallax;
    TextStyle style;
    bool upright, has_outline_color, released;
} TextRenderer;

static TextRenderer *self_of(Native *native)
{
    return (TextRenderer *)native;
}

static const TextRenderer *const_self_of(const Native *native)
{
    return (const TextRenderer *)native;
}

static Color outline_color_of(const TextRenderer *self)
{
    return self->has_outline_color ? self->style.outline_color : TEXT_STYLE_PLAIN.outline_color;
}

static Label label_of(lua_State *L, const TextRenderer *self)
{
    Error error;
    const Font *font = fonts_get(game_of(L)->renderer.fonts, self->font ? self->font : "", &error);
    if (!font) script_raise(L, &error);
    const char *text = self->text ? self->text : "";
    return (Label){font, self->size, text, strlen(text)};
}

// Letters are never mirrored or squashed, so of a Transform's scale only the mean counts.
static Affine actor_frame(lua_State *L, const Actor *actor, TextStyle *style)
{
    const Anchor anchor = anchor_of(L, actor);
    const Affine matrix = anchor.matrix;
    style->scale *= (float)fmin(sqrt(fabs(matrix.a * matrix.d - matrix.b * matrix.c)), FLT_MAX);
    style->degrees = (float)fmod(anchor.pose.rotation, 360);
    return matrix;
}

static void late_update(lua_State *L, Native *native)
{
    const TextRenderer *self = self_of(native);
    if (!self->text) return;
    Label label = label_of(L, self);
    TextStyle style = self->style;
    style.outline_color = outline_color_of(self);
    Affine frame = actor_frame(L, native->component->actor, &style);
    if (self->upright) {
        frame = affine_trs((Point){frame.tx, frame.ty}, 0, (Point){1, 1});
        style.degrees = 0;
    }
    Game *game = game_of(L);
    DrawRequest request = {
        .order = self->sorting_order,
        .position = point_to_vec2(affine_apply(frame, (Point){self->offset.x, self->offset.y})),
        .color = color_of_channels(self->color),
        .owner = game_draw_owner(game),
    };
    Error error;
    if (!text_request_add(&game->renderer.queue, space_layer(self->space), request, &label, &style,
                          self->parallax, &error))
        script_raise(L, &error);
}

static void release(Native *native)
{
    TextRenderer *self = self_of(native);
    free(self->text);
    free(self->font);
    self->text = self->font = NULL;
    self->released = true;
}

// A script may go on writing to one that has been released, and nothing would free that.
static void keep_string(Native *native, char **field, const char *text)
{
    if (self_of(native)->released) return;
    free(*field);
    *field = *text ? mem_copy_string(text) : NULL;
}

static void get_text(lua_State *L, const Native *native)
{
    const char *text = const_self_of(native)->text;
    lua_pushstring(L, text ? text : "");
}

static bool set_text(lua_State *L, Native *native, int value, Error *error)
{
    const char *text = read_text(L, value, "a string", error);
    if (text) keep_string(native, &self_of(native)->text, text);
    return text;
}

static void get_font(lua_State *L, const Native *native)
{
    const char *name = const_self_of(native)->font;
    lua_pushstring(L, name ? name : "");
}

static bool set_font(lua_State *L, Native *native, int value, Error *error)
{
    const char *name = read_text(L, value, "a string", error);
    if (!name) return false;
    Error fault;
    if (!fonts_get(game_of(L)->renderer.fonts, name, &fault))
        return error_set(error, "cannot be used: %s", fault.message);
    keep_string(native, &self_of(native)->font, name);
    return true;
}

COLOR_ACCESSORS(TextRenderer)

static void get_outline_color(lua_State *L, const Native *native)
{
    push_color(L, outline_color_of(const_self_of(native)));
}

static bool set_outline_color(lua_State *L, Native *native, int value, Error *error)
{
    TextRenderer *self = self_of(native);
    if (!to_color(L, value, &self->style.outline_color, error)) return false;
    self->has_outline_color = true;
    return true;
}

PAIR_ACCESSORS(TextRenderer, pivot, style.pivot, FLT_MAX)
PAIR_ACCESSORS(TextRenderer, offset, offset, FLT_MAX)
PAIR_ACCESSORS(TextRenderer, parallax, parallax, LARGEST_PARALLAX)

static int measure(lua_State *L)
{
    const TextRenderer *self = arg_native(L, 1, &TEXT_RENDERER_TYPE);
    Label label = label_of(L, self);
    TextExtent extent = text_measure(game_of(L)->renderer.fonts, &label, &self->style);
    lua_pushinteger(L, truncate_to_int(ceilf(extent.size.x)));
    lua_pushinteger(L, truncate_to_int(ceilf(extent.size.y)));
    lua_pushinteger(L, extent.lines);
    return 3;
}

#define FIELD(field) .offset = offsetof(TextRenderer, field)
#define PARALLAX(field)                                                                            \
    PROPERTY_FLOAT, FIELD(field), .initial = 1, .low = -LARGEST_PARALLAX, .high = LARGEST_PARALLAX

static const Property PROPERTIES[] = {
    {"text", CUSTOM(text)},
    {"font", CUSTOM(font)},
    {"size", PROPERTY_INT, FIELD(size), .initial = 16, .low = 1, .high = LIMIT_FONT_SIZE},
    COLOR_PROPERTIES(TextRenderer),
    {"width", PROPERTY_FLOAT, FIELD(style.width), .high = FLT_MAX},
    {"max_lines", PROPERTY_INT, FIELD(style.max_lines), .high = INT32_MAX},
    {"align", PROPERTY_CHOICE, FIELD(style.align), .initial = TEXT_CENTER,
     .choices = TEXT_ALIGN_NAMES},
    {"line_spacing", PROPERTY_FLOAT, FIELD(style.line_spacing), .initial = 1,
     .high = LARGEST_LINE_SPACING},
    {"outline", PROPERTY_FLOAT, FIELD(style.outline), .high = LARGEST_TEXT_OUTLINE},
    {"outline_color", CUSTOM(outline_color)},
    {"pivot_x", PROPERTY_FLOAT, FIELD(style.pivot.x), .initial = 0.5},
    {"pivot_y", PROPERTY_FLOAT, FIELD(style.pivot.y), .initial = 0.5},
    {"pivot", CUSTOM(pivot)},
    {"offset_x", PROPERTY_FLOAT, FIELD(offset.x)},
    {"offset_y", PROPERTY_FLOAT, FIELD(offset.y)},
    {"offset", CUSTOM(offset)},
    {"parallax_x", PARALLAX(parallax.x)},
    {"parallax_y", PARALLAX(parallax.y)},
    {"parallax", CUSTOM(parallax)},
    {"scale", PROPERTY_FLOAT, FIELD(style.scale), .initial = 1, .high = FLT_MAX},
    {"upright", PROPERTY_BOOL, FIELD(upright)},
    {"space", PROPERTY_CHOICE, FIELD(space), .choices = SPACE_NAMES},
    {"sorting_order", PROPERTY_INT, FIELD(sorting_order)},
    {"blend_mode", PROPERTY_CHOICE, FIELD(style.blend), .choices = BLEND_NAMES},
    {0},
};

static const PropertyAlias ALIASES[] = {{"order", "sorting_order"}, {0}};

static const luaL_Reg METHODS[] = {{"Measure", measure}, {0}};

const NativeType TEXT_RENDERER_TYPE = {
    .name = "TextRenderer",
    .size = sizeof(TextRenderer),
    .properties = PROPERTIES,
    .aliases = ALIASES,
    .methods = METHODS,
    .late_update = late_update,
    .release = release,
};
