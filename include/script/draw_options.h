// The table of options that ends a drawing call. Reading one runs no script.
#pragma once

#include "base/affine.h"
#include "render/draw_queue.h"
#include "script/colors.h"

typedef enum {
    DRAW_OPTION_NUMBER, // float: finite.
    DRAW_OPTION_LENGTH, // float: finite and not negative.
    DRAW_OPTION_INT,    // int32_t: rounded toward zero.
    DRAW_OPTION_FLAG,   // bool
    DRAW_OPTION_STRING, // const char *, good while the table holds it.
    DRAW_OPTION_CHOICE, // An int-sized enum, spelled as one of `choices`.
    DRAW_OPTION_COLOR,  // Color
    DRAW_OPTION_PAIR,   // Vec2: a Vector2, {x, y}, {x =, y =}, or one number for both.
    DRAW_OPTION_RECT,   // Rect: {x, y, w, h} or {x =, y =, w =, h =}, with no negative size.
    DRAW_OPTION_EDGES,  // float[4]: {left, top, right, bottom}, so named or not, or one number.
} DrawOptionKind;

// A list of these ends with {0}.
typedef struct {
    const char *name;
    DrawOptionKind kind;
    size_t offset;              // In the caller's struct.
    const char *const *choices; // Ends with NULL.
} DrawOption;

// Reads one value. On failure it says what is wrong, as in "must be a number, not a string".
bool to_draw_option(lua_State *L, int index, const DrawOption *option, void *values, Error *error);

// Writes the options that the table at `index` has into `values`; nil is an empty table. Raises an
// error for a bad value, and one with a suggestion for an unknown key.
void arg_listed_options(lua_State *L, int index, const DrawOption *options, void *values);

// What every call that draws takes.
typedef struct {
    enum { SPACE_SCENE, SPACE_UI } space;
    Color color;
    int32_t order;
    Blend blend_mode;
    float rotation;
    Vec2 parallax;
    Rect clip; // In the picture's pixels. Its width is negative if none is given.
} DrawOptions;

#define DRAW_OPTIONS_DEFAULT                                                                       \
    ((DrawOptions){.color = COLOR_WHITE, .parallax = {1, 1}, .clip = {.w = -1}})

// As arg_listed_options, for those and the call's own, which may be NULL.
void arg_draw_options(lua_State *L, int index, DrawOptions *common, const DrawOption *own,
                      void *own_values);

static inline Layer draw_options_layer(const DrawOptions *options)
{
    return options->space == SPACE_UI ? LAYER_UI : LAYER_SCENE;
}

// A request with the options' colour, order and clip.
DrawRequest draw_options_request(lua_State *L, DrawQueue *queue, const DrawOptions *options,
                                 Vec2 position, DrawOwner owner);

// Pushes {x, y, w, h}, with those keys, for the rectangle between two corners.
void push_box(lua_State *L, Point low, Point high);
