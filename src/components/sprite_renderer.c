// The SpriteRenderer component as scripts and scenes see it. components/sprites.h does the work.
#include "property_parts.h"
#include "script/fields.h"
#include "sprite_parts.h"
#include "world/saved_state.h"

static SpriteRenderer *self_of(Native *native)
{
    return (SpriteRenderer *)native;
}

static const SpriteRenderer *const_self_of(const Native *native)
{
    return (const SpriteRenderer *)native;
}

static void changed(lua_State *L, Native *native)
{
    (void)L;
    sprite_changed(self_of(native));
}

static void get_image(lua_State *L, const Native *native)
{
    const SpriteImage *image = const_self_of(native)->image;
    lua_pushstring(L, image ? image->name : "");
}

static bool set_image(lua_State *L, Native *native, int value, Error *error)
{
    const char *name = read_text(L, value, "an image's name", error);
    if (!name) return false;
    SpriteImage *image = *name ? sprite_image_named(L, name, error) : NULL;
    if (*name && !image) return blame_file(error);
    self_of(native)->image = image;
    return true;
}

static void get_region(lua_State *L, const Native *native)
{
    static const char *const NAMES[] = {"x", "y", "w", "h"};
    const SheetFrame *region = &const_self_of(native)->region;
    if (!const_self_of(native)->has_region) {
        lua_pushnil(L);
        return;
    }
    const int values[] = {region->x, region->y, region->w, region->h};
    lua_createtable(L, 0, 4);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        lua_pushinteger(L, values[i]);
        lua_setfield(L, -2, NAMES[i]);
    }
}

// Whether it fits the image is seen later, since the two are often changed together.
static bool set_region(lua_State *L, Native *native, int value, Error *error)
{
    Rect rect = {0};
    if (!lua_isnil(L, value) &&
        !to_option(L, value, &(OptionField){.kind = OPTION_RECT}, &rect, error))
        return false;
    if (fminf(rect.x, rect.y) < 0 || fmaxf(rect.x + rect.w, rect.y + rect.h) > LIMIT_IMAGE_SIDE)
        return error_set(error, "must lie between 0 and %d pixels", LIMIT_IMAGE_SIDE);
    int w = (int)rect.w, h = (int)rect.h;
    self_of(native)->region =
        (SheetFrame){(int)rect.x, (int)rect.y, w, h, .full_w = w, .full_h = h};
    self_of(native)->has_region = !lua_isnil(L, value);
    return true;
}

COLOR_ACCESSORS(SpriteRenderer)

PAIR_ACCESSORS(SpriteRenderer, pivot, pivot, FLT_MAX)
PAIR_ACCESSORS(SpriteRenderer, offset, offset, FLT_MAX)
PAIR_ACCESSORS(SpriteRenderer, scale, scale, FLT_MAX)
PAIR_ACCESSORS(SpriteRenderer, parallax, parallax, LARGEST_PARALLAX)

static int get_bounds(lua_State *L)
{
    Point corners[4];
    if (!sprite_world_corners(L, arg_native(L, 1, &SPRITE_RENDERER_TYPE), corners)) {
        lua_pushnil(L);
        return 1;
    }
    Point low = corners[0], high = corners[0];
    for (size_t i = 1; i < COUNT_OF(corners); i++) {
        low = (Point){fmin(low.x, corners[i].x), fmin(low.y, corners[i].y)};
        high = (Point){fmax(high.x, corners[i].x), fmax(high.y, corners[i].y)};
    }
    push_box(L, low, high);
    return 1;
}

static void attach(lua_State *L, Native *native)
{
    sprites_attach(L, self_of(native));
}

static void release(Native *native)
{
    sprites_detach(self_of(native));
}

static const char *find_conflict(lua_State *L, Native *native, Error *error)
{
    (void)L;
    return sprite_check_region(self_of(native), error) ? NULL : "region";
}

// Only scripts make canvases, so this one need not exist when a saved level is checked and built.
static bool shows_canvas(const Native *native)
{
    return const_self_of(native)->image && !const_self_of(native)->image->path[0];
}

static void save(lua_State *L, const Native *native)
{
    if (!shows_canvas(native)) return;
    const SpriteImage *image = const_self_of(native)->image;
    put_string(L, "canvas", image->name);
    put_integer(L, "width", image->width);
    put_integer(L, "height", image->height);
}

static void restore(lua_State *L, Native *native, int state)
{
    if (!state_has(L, state, "canvas")) return;
    Size size = {(int)state_integer(L, state, "width", 1, LIMIT_IMAGE_SIDE),
                 (int)state_integer(L, state, "height", 1, LIMIT_IMAGE_SIDE)};
    self_of(native)->image = sprite_image_expected(L, state_string(L, state, "canvas"), size);
    changed(L, native);
}

#define FIELD(field) .offset = offsetof(SpriteRenderer, field)
#define NUMBER(field, value) PROPERTY_FLOAT, FIELD(field), .initial = (value), .changed = changed
#define PARALLAX(field) NUMBER(field, 1), .low = -LARGEST_PARALLAX, .high = LARGEST_PARALLAX
#define LOOK(name) CUSTOM(name), .changed = changed

// Those with no `changed` are read afresh in each frame.
static const Property PROPERTIES[] = {
    {"image", LOOK(image), .saved_as_state = shows_canvas},
    {"region", LOOK(region)},
    COLOR_PROPERTIES(SpriteRenderer),
    {"flip_x", PROPERTY_BOOL, FIELD(flip_x), .changed = changed},
    {"flip_y", PROPERTY_BOOL, FIELD(flip_y), .changed = changed},
    {"pivot_x", NUMBER(pivot.x, 0.5)},
    {"pivot_y", NUMBER(pivot.y, 0.5)},
    {"pivot", LOOK(pivot)},
    {"offset_x", NUMBER(offset.x, 0)},
    {"offset_y", NUMBER(offset.y, 0)},
    {"offset", LOOK(offset)},
    {"scale_x", NUMBER(scale.x, 1)},
    {"scale_y", NUMBER(scale.y, 1)},
    {"scale", LOOK(scale)},
    {"parallax_x", PARALLAX(parallax.x)},
    {"parallax_y", PARALLAX(parallax.y)},
    {"parallax", LOOK(parallax)},
    {"sorting_order", PROPERTY_INT, FIELD(sorting_order)},
    {"blend_mode", PROPERTY_CHOICE, FIELD(blend), .choices = BLEND_NAMES},
    {0},
};

static const PropertyAlias ALIASES[] = {{"tint", "color"}, {"order", "sorting_order"}, {0}};

static const luaL_Reg METHODS[] = {{"GetBounds", get_bounds}, {0}};

const NativeType SPRITE_RENDERER_TYPE = {
    .name = "SpriteRenderer",
    .size = sizeof(SpriteRenderer),
    .properties = PROPERTIES,
    .aliases = ALIASES,
    .methods = METHODS,
    .attach = attach,
    .find_conflict = find_conflict,
    .release = release,
    .save = save,
    .restore = restore,
};
