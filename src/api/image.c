#include "tables.h"

// A sprite, as a call's arguments give it.
typedef struct {
    Vec2 position, scale, pivot;
    float degrees;
    Color color;
    int32_t order;
} Sprite;

// Argument 1 names the image.
static inline int submit(lua_State *L, Layer layer, Sprite sprite)
{
    const char *name = arg_string(L, 1);
    if (!*name) return 0;
    Game *game = game_of(L);
    Error error;
    const Image *image = images_get(game->renderer.images, name, &error);
    DrawRequest *request =
        image ? draw_queue_add_blank(&game->renderer.queue, layer, sprite.order, &error) : NULL;
    if (!request) script_raise(L, &error);
    request->kind = DRAW_SPRITE;
    request->position = sprite.position;
    request->color = sprite.color;
    request->owner = game_draw_owner(game);
    request->sprite = (SpriteDraw){image, sprite.scale, sprite.pivot, sprite.degrees, 0};
    return 0;
}

// Arguments 2 and 3 are the position.
static inline Sprite plain_sprite(lua_State *L, float pivot)
{
    return (Sprite){
        .position = arg_xy(L, 2), .scale = {1, 1}, .pivot = {pivot, pivot}, .color = COLOR_WHITE};
}

static int draw(lua_State *L)
{
    return submit(L, LAYER_SCENE, plain_sprite(L, 0.5F));
}

// Flattened, the arguments go from Lua to the queue with no copy in between.
__attribute__((flatten)) static int draw_ex(lua_State *L)
{
    Sprite sprite = plain_sprite(L, 0.5F);
    sprite.degrees = arg_float(L, 4);
    sprite.scale = arg_xy(L, 5);
    sprite.pivot = arg_xy(L, 7);
    sprite.color = arg_color(L, 9);
    sprite.order = arg_int(L, 13);
    return submit(L, LAYER_SCENE, sprite);
}

static int draw_ui(lua_State *L)
{
    return submit(L, LAYER_UI, plain_sprite(L, 0));
}

static int draw_ui_ex(lua_State *L)
{
    Sprite sprite = plain_sprite(L, 0);
    sprite.color = arg_color(L, 4);
    sprite.order = arg_int(L, 8);
    return submit(L, LAYER_UI, sprite);
}

static int draw_pixel(lua_State *L)
{
    Game *game = game_of(L);
    DrawRequest request = {
        .kind = DRAW_PIXEL, .position = arg_xy(L, 1), .owner = game_draw_owner(game)};
    request.color = arg_color(L, 3);
    Error error;
    if (!draw_queue_add(&game->renderer.queue, LAYER_PIXEL, &request, &error))
        script_raise(L, &error);
    return 0;
}

static int get_size(lua_State *L)
{
    const Image *image = api_image(L, arg_string(L, 1));
    lua_pushinteger(L, image->region.w);
    lua_pushinteger(L, image->region.h);
    return 2;
}

static int set_filter(lua_State *L)
{
    bool smooth = arg_choice(L, 2, (const char *const[]){"nearest", "linear", NULL});
    Error error;
    if (!images_set_smooth(game_of(L)->renderer.images, arg_string(L, 1), smooth, &error))
        script_raise(L, &error);
    return 0;
}

static const luaL_Reg FUNCTIONS[] = {
    {"Draw", draw},
    {"DrawEx", draw_ex},
    {"DrawUI", draw_ui},
    {"DrawUIEx", draw_ui_ex},
    {"DrawPixel", draw_pixel},
    {"GetSize", get_size},
    {"SetFilter", set_filter},
    {0},
};

void api_push_image(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
