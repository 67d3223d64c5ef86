#include "tables.h"

static int submit(lua_State *L, Game *game, Layer layer, DrawRequest *request)
{
    request->owner = game_draw_owner(game);
    Error error;
    if (!draw_queue_add(&game->renderer.queue, layer, request, &error)) script_raise(L, &error);
    return 0;
}

// Argument 1 names the image.
static int submit_sprite(lua_State *L, Layer layer, DrawRequest *request)
{
    const char *name = arg_string(L, 1);
    if (!*name) return 0;
    Game *game = game_of(L);
    Error error;
    request->sprite.image = images_get(game->renderer.images, name, &error);
    if (!request->sprite.image) script_raise(L, &error);
    return submit(L, game, layer, request);
}

// Arguments 2 and 3 are the position.
static DrawRequest plain_sprite(lua_State *L, float pivot)
{
    return (DrawRequest){
        .kind = DRAW_SPRITE,
        .position = arg_xy(L, 2),
        .color = COLOR_WHITE,
        .sprite = {.scale = {1, 1}, .pivot = {pivot, pivot}},
    };
}

static int draw(lua_State *L)
{
    DrawRequest request = plain_sprite(L, 0.5F);
    return submit_sprite(L, LAYER_SCENE, &request);
}

static int draw_ex(lua_State *L)
{
    DrawRequest request = plain_sprite(L, 0.5F);
    request.sprite.degrees = arg_float(L, 4);
    request.sprite.scale = arg_xy(L, 5);
    request.sprite.pivot = arg_xy(L, 7);
    request.color = arg_color(L, 9);
    request.order = arg_int(L, 13);
    return submit_sprite(L, LAYER_SCENE, &request);
}

static int draw_ui(lua_State *L)
{
    DrawRequest request = plain_sprite(L, 0);
    return submit_sprite(L, LAYER_UI, &request);
}

static int draw_ui_ex(lua_State *L)
{
    DrawRequest request = plain_sprite(L, 0);
    request.color = arg_color(L, 4);
    request.order = arg_int(L, 8);
    return submit_sprite(L, LAYER_UI, &request);
}

static int draw_pixel(lua_State *L)
{
    DrawRequest request = {.kind = DRAW_PIXEL, .position = arg_xy(L, 1)};
    request.color = arg_color(L, 3);
    return submit(L, game_of(L), LAYER_PIXEL, &request);
}

static int get_size(lua_State *L)
{
    Error error;
    const Image *image = images_get(game_of(L)->renderer.images, arg_string(L, 1), &error);
    if (!image) script_raise(L, &error);
    lua_pushinteger(L, image->region.w);
    lua_pushinteger(L, image->region.h);
    return 2;
}

static const luaL_Reg FUNCTIONS[] = {
    {"Draw", draw},
    {"DrawEx", draw_ex},
    {"DrawUI", draw_ui},
    {"DrawUIEx", draw_ui_ex},
    {"DrawPixel", draw_pixel},
    {"GetSize", get_size},
    {0},
};

void api_push_image(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
