#include "render/canvases.h"
#include "script/colors.h"
#include "script/options.h"
#include "tables.h"

// A finalizer could change the renderer's queue under the engine.
static Renderer *renderer_of(lua_State *L)
{
    script_forbid_in_finalizer(L);
    return &game_of(L)->renderer;
}

static Canvas *arg_canvas(lua_State *L)
{
    Error error;
    Canvas *canvas = canvas_find(renderer_of(L), luaL_checkstring(L, 1), &error);
    if (!canvas) script_raise(L, &error);
    return canvas;
}

static int create(lua_State *L)
{
    const char *name = luaL_checkstring(L, 1);
    Size size = game_of(L)->config->resolution;
    if (!lua_isnoneornil(L, 2) || !lua_isnoneornil(L, 3)) {
        size.width = arg_int(L, 2);
        size.height = arg_int(L, 3);
    }
    Error error;
    if (!canvas_create(renderer_of(L), name, size, &error)) script_raise(L, &error);
    return 0;
}

static int exists(lua_State *L)
{
    lua_pushboolean(L, canvas_find(&game_of(L)->renderer, luaL_checkstring(L, 1), NULL) != NULL);
    return 1;
}

static int destroy(lua_State *L)
{
    Canvas *canvas = canvas_find(renderer_of(L), luaL_checkstring(L, 1), NULL);
    if (canvas) canvas_destroy(renderer_of(L), canvas);
    return 0;
}

static int clear(lua_State *L)
{
    Canvas *canvas = arg_canvas(L);
    Color color = lua_isnoneornil(L, 2) ? (Color){0} : arg_color_value(L, 2);
    Error error;
    if (!canvas_clear(renderer_of(L), canvas, color, &error)) script_raise(L, &error);
    return 0;
}

static int set_camera(lua_State *L)
{
    Canvas *canvas = arg_canvas(L);
    if (lua_isnoneornil(L, 2)) {
        canvas_set_camera(canvas, NULL);
        return 0;
    }
    Camera camera = {.zoom = 1, .pixels_per_unit = game_of(L)->config->pixels_per_unit};
    camera.position.x = (float)arg_finite_number(L, 2);
    camera.position.y = (float)arg_finite_number(L, 3);
    if (!lua_isnoneornil(L, 4)) camera.zoom = (float)arg_finite_number(L, 4);
    luaL_argcheck(L, camera.zoom > 0, 4, "the zoom must be more than 0");
    if (!lua_isnoneornil(L, 5)) camera.rotation = (float)arg_finite_number(L, 5);
    canvas_set_camera(canvas, &camera);
    return 0;
}

static int draw(lua_State *L)
{
    Canvas *canvas = arg_canvas(L);
    luaL_checktype(L, 2, LUA_TFUNCTION);
    Renderer *renderer = renderer_of(L);
    Error error;
    CanvasPass *pass = canvas_begin_pass(renderer, canvas, &error);
    if (!pass) script_raise(L, &error);
    int status = lua_pcall(L, lua_gettop(L) - 2, 0, 0);
    canvas_end_pass(renderer, pass);
    return status == LUA_OK ? 0 : lua_error(L);
}

static int draw_scene(lua_State *L)
{
    static const OptionField OPTIONS[] = {
        {"clear_color", OPTION_COLOR, offsetof(SceneFilter, clear_color), NULL},
        {"min_order", OPTION_INT, offsetof(SceneFilter, min_order), NULL},
        {"max_order", OPTION_INT, offsetof(SceneFilter, max_order), NULL},
        {"lights", OPTION_FLAG, offsetof(SceneFilter, lights), NULL},
        {"ui", OPTION_FLAG, offsetof(SceneFilter, ui), NULL},
        {0},
    };
    Canvas *canvas = arg_canvas(L);
    SceneFilter filter = {game_of(L)->config->clear_color, INT32_MIN, INT32_MAX, .lights = true};
    arg_listed_options(L, 2, OPTIONS, &filter);
    Error error;
    if (!canvas_draw_scene(renderer_of(L), canvas, filter, &error)) script_raise(L, &error);
    return 0;
}

static const luaL_Reg FUNCTIONS[] = {
    {"Create", create},        {"Exists", exists}, {"Destroy", destroy},      {"Clear", clear},
    {"SetCamera", set_camera}, {"Draw", draw},     {"DrawScene", draw_scene}, {0},
};

void api_push_canvas(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
