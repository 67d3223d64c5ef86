#include "base/limits.h"
#include "render/text_request.h"
#include "script/draw_options.h"
#include "tables.h"

enum { DEFAULT_SIZE = 16 };

// Black or white, whichever stands out against the clear colour.
static float default_shade(const Config *config)
{
    Color clear = config->clear_color;
    int brightness = (299 * clear.r + 587 * clear.g + 114 * clear.b) / 1000;
    return brightness >= 128 ? 0 : 255;
}

static int arg_size(lua_State *L, int index)
{
    int size = truncate_to_int(arg_float_or(L, index, DEFAULT_SIZE));
    if (size > LIMIT_FONT_SIZE)
        luaL_argerror(L, index, lua_pushfstring(L, "the size must be at most %d", LIMIT_FONT_SIZE));
    return size;
}

static int draw(lua_State *L)
{
    Game *game = game_of(L);
    Label label = {0};
    label.bytes = arg_text(L, 1, &label.length);
    DrawRequest request = {.position = arg_xy(L, 2), .owner = game_draw_owner(game)};
    label.size = arg_size(L, 5);
    float shade = default_shade(game->config);
    request.color.r = color_channel(arg_float_or(L, 6, shade));
    request.color.g = color_channel(arg_float_or(L, 7, shade));
    request.color.b = color_channel(arg_float_or(L, 8, shade));
    request.color.a = color_channel(arg_float_or(L, 9, 255));
    if (label.length == 0 || label.size < 1) return 0;

    Error error;
    label.font = fonts_get(game->renderer.fonts, arg_string(L, 4), &error);
    if (!label.font || !draw_queue_add_text(&game->renderer.queue, request, &label, &error))
        script_raise(L, &error);
    return 0;
}

typedef struct {
    DrawOptions common;
    const char *font;
    int32_t size;
    TextStyle style;
} TextOptions;

#define STYLE(name, kind, field)                                                                   \
    {                                                                                              \
        name, OPTION_##kind, offsetof(TextOptions, style.field), NULL                              \
    }

static const OptionField TEXT_OPTIONS[] = {
    {"font", OPTION_STRING, offsetof(TextOptions, font), NULL},
    {"size", OPTION_INT, offsetof(TextOptions, size), NULL},
    {"align", OPTION_CHOICE, offsetof(TextOptions, style.align), TEXT_ALIGN_NAMES},
    STYLE("width", LENGTH, width),
    STYLE("max_lines", INT, max_lines),
    STYLE("line_spacing", LENGTH, line_spacing),
    STYLE("pivot", PAIR, pivot),
    STYLE("outline", LENGTH, outline),
    STYLE("outline_color", COLOR, outline_color),
    STYLE("scale", LENGTH, scale),
    {0},
};

static void check_at_most(lua_State *L, int index, const char *name, float value, int most)
{
    if (value > (float)most)
        luaL_argerror(L, index,
                      lua_pushfstring(L, "the option '%s' must be at most %d", name, most));
}

// Gives `label` its font and size.
static TextOptions arg_text_options(lua_State *L, int index, Label *label)
{
    Game *game = game_of(L);
    uint8_t shade = color_channel(default_shade(game->config));
    TextOptions options = {DRAW_OPTIONS_DEFAULT, "", DEFAULT_SIZE, TEXT_STYLE_PLAIN};
    TextStyle *style = &options.style;
    options.common.space = SPACE_UI;
    options.common.color = (Color){shade, shade, shade, 255};
    style->pivot.x = NAN;
    arg_draw_options(L, index, &options.common, TEXT_OPTIONS, &options);
    check_at_most(L, index, "size", (float)options.size, LIMIT_FONT_SIZE);
    check_at_most(L, index, "outline", style->outline, LARGEST_TEXT_OUTLINE);
    check_at_most(L, index, "line_spacing", style->line_spacing, LARGEST_LINE_SPACING);
    luaL_argcheck(L, style->max_lines >= 0, index, "the option 'max_lines' must not be negative");

    // With no box to be aligned in, text is aligned on its position.
    if (isnan(style->pivot.x))
        style->pivot.x =
            style->width > 0 || style->align == TEXT_JUSTIFY ? 0 : (float)style->align / 2;
    style->degrees = options.common.rotation;
    style->blend = options.common.blend_mode;
    Error error;
    label->size = options.size;
    label->font = fonts_get(game->renderer.fonts, options.font, &error);
    if (!label->font) script_raise(L, &error);
    return options;
}

static int draw_ex(lua_State *L)
{
    Game *game = game_of(L);
    Label label = {0};
    label.bytes = arg_text(L, 1, &label.length);
    Vec2 position = arg_xy(L, 2);
    TextOptions options = arg_text_options(L, 4, &label);
    if (label.length == 0 || label.size < 1) return 0;
    DrawQueue *queue = &game->renderer.queue;
    DrawRequest request =
        draw_options_request(L, queue, &options.common, position, game_draw_owner(game));
    Error error;
    if (!text_request_add(queue, draw_options_layer(&options.common), request, &label,
                          &options.style, options.common.parallax, &error))
        script_raise(L, &error);
    return 0;
}

static int measure_with_options(lua_State *L)
{
    Label label = {0};
    label.bytes = arg_text(L, 1, &label.length);
    TextStyle style = arg_text_options(L, 2, &label).style;
    TextExtent extent = {0};
    if (label.size >= 1) extent = text_measure(game_of(L)->renderer.fonts, &label, &style);
    lua_pushinteger(L, truncate_to_int(ceilf(extent.size.x * style.scale)));
    lua_pushinteger(L, truncate_to_int(ceilf(extent.size.y * style.scale)));
    lua_pushinteger(L, extent.lines);
    return 3;
}

static int measure(lua_State *L)
{
    if (lua_istable(L, 2) && lua_isnoneornil(L, 3)) return measure_with_options(L);
    Fonts *fonts = game_of(L)->renderer.fonts;
    Label label = {.size = arg_size(L, 3)};
    label.bytes = arg_text(L, 1, &label.length);
    Error error;
    label.font = fonts_get(fonts, arg_string(L, 2), &error);
    if (!label.font) script_raise(L, &error);
    Vec2 size = label.size < 1 ? (Vec2){0} : fonts_measure(fonts, &label);
    lua_pushinteger(L, truncate_to_int(size.x));
    lua_pushinteger(L, truncate_to_int(size.y));
    return 2;
}

static const luaL_Reg FUNCTIONS[] = {
    {"Draw", draw}, {"DrawEx", draw_ex}, {"Measure", measure}, {0}};

void api_push_text(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
