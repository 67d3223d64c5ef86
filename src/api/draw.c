#include "render/shapes.h"
#include "script/draw_options.h"
#include "tables.h"

#define NOT_GIVEN NAN // No option can be given as this.

// The options of all the calls, of which each takes some.
typedef struct {
    DrawOptions common;
    Rect region;
    Vec2 scale, size, pivot, position;
    float border[4], border_scale;
    float outline, radius, width;
    LineCap cap;
    bool flip_x, flip_y, smooth, closed;
} Options;

#define OPTION(field, option_kind)                                                                 \
    {                                                                                              \
        .name = #field, .kind = OPTION_##option_kind, .offset = offsetof(Options, field)           \
    }

static Options arg_call_options(lua_State *L, int index, const OptionField *own)
{
    Options options = {
        .common = DRAW_OPTIONS_DEFAULT,
        .region.w = NOT_GIVEN,
        .scale = {1, 1},
        .size.x = NOT_GIVEN,
        .pivot.x = NOT_GIVEN,
        .position.x = NOT_GIVEN,
        .border = {NOT_GIVEN},
        .border_scale = 1,
        .outline = NOT_GIVEN,
        .width = NOT_GIVEN,
        .smooth = true,
        .closed = true,
    };
    if (game_of(L)->renderer.queue.diversion.on) options.common.space = SPACE_UI;
    arg_draw_options(L, index, &options.common, own, &options);
    return options;
}

static Vec2 arg_place(lua_State *L, int first)
{
    float x = (float)arg_finite_number(L, first);
    return (Vec2){x, (float)arg_finite_number(L, first + 1)};
}

static DrawQueue *queue_of(lua_State *L)
{
    return &game_of(L)->renderer.queue;
}

static Layer layer_of(const Options *options)
{
    return draw_options_layer(&options->common);
}

static DrawRequest request_at(lua_State *L, const Options *options, Vec2 position)
{
    return draw_options_request(L, queue_of(L), &options->common, position,
                                game_draw_owner(game_of(L)));
}

static float pixels_per_unit(lua_State *L, const Options *options)
{
    return options->common.space != SPACE_SCENE ? 1 : game_of(L)->config->pixels_per_unit;
}

static ShapeStyle style_of(const Options *options)
{
    const DrawOptions *common = &options->common;
    return (ShapeStyle){.outline = isnan(options->outline) ? 0 : options->outline,
                        .degrees = common->rotation,
                        .lag = {1 - common->parallax.x, 1 - common->parallax.y},
                        .blend = common->blend_mode,
                        .hard_edges = !options->smooth};
}

// Relative to the pivot. A negative size reaches the other way.
static Rect box_of(const Options *options, Vec2 size)
{
    Vec2 pivot = isnan(options->pivot.x) ? (Vec2){0} : options->pivot;
    return (Rect){fminf(size.x, 0) - pivot.x * size.x, fminf(size.y, 0) - pivot.y * size.y,
                  fabsf(size.x), fabsf(size.y)};
}

static Region region_of(lua_State *L, const Image *image, const Options *options)
{
    Rect part = options->region;
    if (isnan(part.w)) return image->region;
    int x = truncate_to_int(part.x), y = truncate_to_int(part.y);
    int w = truncate_to_int(part.w), h = truncate_to_int(part.h);
    if (x < 0 || y < 0 || w > image->region.w - x || h > image->region.h - y)
        luaL_error(L, "the region {%d, %d, %d, %d} is not inside '%s', which is %dx%d pixels", x, y,
                   w, h, image->name, image->region.w, image->region.h);
    return image_part(image, x, y, w, h);
}

// A classic game cuts a size to whole pixels, so one that is meant to be whole must not fall short.
static float scale_to_fit(float pixels, int texels)
{
    if (fabsf(pixels - roundf(pixels)) < 1e-3F) pixels = roundf(pixels);
    float scale = pixels / (float)texels;
    return fabsf(scale * (float)texels) < fabsf(pixels) ? nextafterf(scale, 2 * scale) : scale;
}

static int draw_image(lua_State *L)
{
    static const OptionField OWN[] = {OPTION(region, RECT),
                                      OPTION(scale, PAIR),
                                      OPTION(size, PAIR),
                                      OPTION(pivot, PAIR),
                                      OPTION(flip_x, FLAG),
                                      OPTION(flip_y, FLAG),
                                      {0}};
    const Image *image = api_image(L, luaL_checkstring(L, 1));
    Vec2 position = arg_place(L, 2);
    Options options = arg_call_options(L, 4, OWN);
    SpriteStyle style = {region_of(L, image, &options), options.common.parallax,
                         options.common.blend_mode};
    if (style.region.w == 0 || style.region.h == 0) return 0;

    Vec2 scale = options.scale;
    if (!isnan(options.size.x)) {
        scale.x *= scale_to_fit(options.size.x * pixels_per_unit(L, &options), style.region.w);
        scale.y *= scale_to_fit(options.size.y * pixels_per_unit(L, &options), style.region.h);
    }
    scale = (Vec2){options.flip_x ? -scale.x : scale.x, options.flip_y ? -scale.y : scale.y};
    float middle = options.common.space != SPACE_SCENE ? 0 : 0.5F;
    // A request is flipped where it stands, so mirroring about a pivot has to move that.
    Vec2 given = options.pivot;
    Vec2 pivot = {scale.x < 0 ? 1 - given.x : given.x, scale.y < 0 ? 1 - given.y : given.y};
    if (isnan(given.x)) pivot = (Vec2){middle, middle};
    DrawRequest request = request_at(L, &options, position);
    request.sprite = (SpriteDraw){
        .image = image, .scale = scale, .pivot = pivot, .degrees = options.common.rotation};
    Error error;
    if (!draw_queue_add_styled(queue_of(L), layer_of(&options), request, &style, &error))
        script_raise(L, &error);
    return 0;
}

static void set_borders(lua_State *L, NineSlice *slice, const float border[4])
{
    int w = slice->region.w, h = slice->region.h;
    bool given = !isnan(border[0]);
    slice->left = given ? truncate_to_int(border[0]) : w / 3;
    slice->top = given ? truncate_to_int(border[1]) : h / 3;
    slice->right = given ? truncate_to_int(border[2]) : w / 3;
    slice->bottom = given ? truncate_to_int(border[3]) : h / 3;
    if (slice->left >= w - slice->right || slice->top >= h - slice->bottom)
        luaL_error(L, "the border {%d, %d, %d, %d} leaves no middle in %dx%d pixels of '%s'",
                   slice->left, slice->top, slice->right, slice->bottom, w, h, slice->image->name);
}

static int draw_nine_slice(lua_State *L)
{
    static const OptionField OWN[] = {OPTION(border, EDGES),
                                      OPTION(border_scale, LENGTH),
                                      OPTION(region, RECT),
                                      OPTION(pivot, PAIR),
                                      {0}};
    NineSlice slice = {.image = api_image(L, luaL_checkstring(L, 1))};
    Vec2 position = arg_place(L, 2), size = arg_place(L, 4);
    Options options = arg_call_options(L, 6, OWN);
    slice.region = region_of(L, slice.image, &options);
    slice.rect = box_of(&options, size);
    slice.texel_size = options.border_scale / pixels_per_unit(L, &options);
    set_borders(L, &slice, options.border);
    Error error;
    if (!shapes_add_nine_slice(queue_of(L), layer_of(&options), request_at(L, &options, position),
                               &slice, style_of(&options), &error))
        script_raise(L, &error);
    return 0;
}

static int draw_line(lua_State *L)
{
    static const char *const CAPS[] = {
        [CAP_FLAT] = "flat", [CAP_SQUARE] = "square", [CAP_ROUND] = "round", NULL};
    static const OptionField OWN[] = {OPTION(width, LENGTH),
                                      OPTION(smooth, FLAG),
                                      {"cap", OPTION_CHOICE, offsetof(Options, cap), CAPS},
                                      {0}};
    Vec2 from = arg_place(L, 1), to = arg_place(L, 3);
    Options options = arg_call_options(L, 5, OWN);
    ShapeStyle style = style_of(&options);
    style.outline = isnan(options.width) ? 1 / pixels_per_unit(L, &options) : options.width;
    Error error;
    if (!shapes_add_line(queue_of(L), layer_of(&options), request_at(L, &options, from),
                         (Vec2){to.x - from.x, to.y - from.y}, options.cap, style, &error))
        script_raise(L, &error);
    return 0;
}

static int draw_rect(lua_State *L)
{
    static const OptionField OWN[] = {OPTION(outline, LENGTH),
                                      OPTION(radius, LENGTH),
                                      OPTION(pivot, PAIR),
                                      OPTION(smooth, FLAG),
                                      {0}};
    Vec2 position = arg_place(L, 1), size = arg_place(L, 3);
    Options options = arg_call_options(L, 5, OWN);
    if (options.outline == 0) return 0;
    Error error;
    if (!shapes_add_rect(queue_of(L), layer_of(&options), request_at(L, &options, position),
                         box_of(&options, size), options.radius, style_of(&options), &error))
        script_raise(L, &error);
    return 0;
}

static int draw_circle(lua_State *L)
{
    static const OptionField OWN[] = {OPTION(outline, LENGTH), OPTION(smooth, FLAG), {0}};
    Vec2 centre = arg_place(L, 1);
    float radius = (float)arg_not_negative(L, 3);
    Options options = arg_call_options(L, 4, OWN);
    if (options.outline == 0) return 0;
    Error error;
    if (!shapes_add_circle(queue_of(L), layer_of(&options), request_at(L, &options, centre), radius,
                           style_of(&options), &error))
        script_raise(L, &error);
    return 0;
}

// Argument 1 is a list of points, or of their numbers one after the other. Returns the count.
static size_t arg_points(lua_State *L, Vec2 points[MOST_POLYGON_POINTS])
{
    luaL_checktype(L, 1, LUA_TTABLE);
    bool flat = lua_rawgeti(L, 1, 1) == LUA_TNUMBER;
    lua_pop(L, 1);
    size_t length = lua_rawlen(L, 1), count = flat ? length / 2 : length;
    luaL_argcheck(L, !flat || length % 2 == 0, 1, "the last point has no y");
    if (count > MOST_POLYGON_POINTS)
        luaL_argerror(L, 1,
                      lua_pushfstring(L, "too many points (the limit is %d)", MOST_POLYGON_POINTS));
    OptionField item = {.kind = flat ? OPTION_NUMBER : OPTION_PAIR};
    Error error;
    for (size_t i = 0; i < length; i++) {
        item.offset = i * (flat ? sizeof(float) : sizeof(Vec2));
        bool stray = lua_rawgeti(L, 1, (lua_Integer)i + 1) == LUA_TNUMBER && !flat;
        if (stray) error_set(&error, "must be a point, as the first is, not a number");
        if (stray || !to_option(L, -1, &item, points, &error))
            luaL_argerror(L, 1, lua_pushfstring(L, "item %d %s", (int)i + 1, error.message));
        lua_pop(L, 1);
    }
    return count;
}

static int draw_polygon(lua_State *L)
{
    static const OptionField OWN[] = {OPTION(outline, LENGTH), OPTION(closed, FLAG),
                                      OPTION(position, PAIR),  OPTION(scale, PAIR),
                                      OPTION(smooth, FLAG),    {0}};
    Vec2 points[MOST_POLYGON_POINTS] = {0};
    size_t count = arg_points(L, points);
    Options options = arg_call_options(L, 2, OWN);
    luaL_argcheck(L, options.closed || !isnan(options.outline), 2,
                  "a polygon that is not closed needs an 'outline'");
    if (options.outline == 0 || count == 0) return 0;

    // With no position it goes by its first point, which lets it move between updates.
    Vec2 position = options.position, origin = {0};
    if (isnan(position.x)) position = origin = points[0];
    for (size_t i = 0; i < count; i++)
        points[i] = (Vec2){(points[i].x - origin.x) * options.scale.x,
                           (points[i].y - origin.y) * options.scale.y};
    Error error;
    if (!shapes_add_polygon(queue_of(L), layer_of(&options), request_at(L, &options, position),
                            (Path){points, count, !options.closed}, style_of(&options), &error))
        script_raise(L, &error);
    return 0;
}

static const luaL_Reg FUNCTIONS[] = {
    {"Image", draw_image},
    {"NineSlice", draw_nine_slice},
    {"Line", draw_line},
    {"Rect", draw_rect},
    {"Circle", draw_circle},
    {"Polygon", draw_polygon},
    {0},
};

void api_push_draw(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
