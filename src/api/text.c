#include "base/limits.h"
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

static int measure(lua_State *L)
{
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

static const luaL_Reg FUNCTIONS[] = {{"Draw", draw}, {"Measure", measure}, {0}};

void api_push_text(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
